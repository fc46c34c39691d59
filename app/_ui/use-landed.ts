import { useEffect, useRef, useState } from 'react';
import { prefersStill } from './motion';

/** The game as it was before a throw, for the `seconds` that the dice take to lie still. */
export function useLanded<View>(game: View, threw: (before: View, now: View) => boolean, seconds: number): View {
  const [landed, setLanded] = useState(game);
  const landsAt = useRef<number | null>(null);
  const tumbling = threw(landed, game) && !prefersStill();
  useEffect(() => {
    landsAt.current = tumbling ? (landsAt.current ?? performance.now() + seconds * 1000) : null;
    const land = () => {
      landsAt.current = null;
      setLanded(game);
    };
    const timer = setTimeout(land, (landsAt.current ?? 0) - performance.now());
    return () => clearTimeout(timer);
  }, [game, tumbling, seconds]);
  return tumbling ? landed : game;
}
