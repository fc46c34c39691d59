import { useEffect, useRef, useState } from 'react';
import { TUMBLE } from '@/lib/games/pig/cues';
import { prefersStill } from '../../_ui/motion';

/** The game as it was before a throw, until the dice lie still. Throws that come faster than that are not held up. */
export function useLanded<View extends { throws: number }>(game: View): View {
  const [landed, setLanded] = useState(game);
  const landsAt = useRef<number | null>(null);
  const tumbling = game.throws === landed.throws + 1 && !prefersStill();
  useEffect(() => {
    landsAt.current = tumbling ? (landsAt.current ?? performance.now() + TUMBLE * 1000) : null;
    const timer = setTimeout(setLanded, (landsAt.current ?? 0) - performance.now(), game);
    return () => clearTimeout(timer);
  }, [game, tumbling]);
  return tumbling ? landed : game;
}
