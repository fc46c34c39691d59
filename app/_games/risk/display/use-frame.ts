import { useEffect, useReducer } from 'react';
import type { Replay } from '@/lib/games/risk/state';
import { frameAt, framePace } from '@/lib/games/risk/story';
import { useLink } from '../../../_client/use-link';

/** The frame that a replay has reached, by the server's clock, so that all displays agree. */
export function useFrame(replay: Replay, turns: number): number {
  const { clock } = useLink();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const frame = frameAt(replay, turns, clock.now());
  const playing = replay.since !== null && frame < turns;
  useEffect(() => {
    const timer = playing ? setInterval(redraw, framePace(turns) / 4) : undefined;
    return () => clearInterval(timer);
  }, [playing, turns]);
  return frame;
}
