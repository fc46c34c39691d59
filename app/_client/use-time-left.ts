import { useEffect, useReducer } from 'react';
import { timeLeft, type Countdown } from '@/lib/timing/countdown';
import type { Duration } from '@/lib/timing/time';
import { useLink } from './use-link';

/** Short enough to follow the clock's synchronisation, which can move it. */
const LONGEST_WAIT = 250;

/** Redraws as each second turns. */
export function useTimeLeft(countdown: Countdown): Duration {
  const { clock } = useLink();
  const [tick, redraw] = useReducer((count: number) => count + 1, 0);
  const left = timeLeft(countdown, clock.now());
  useEffect(() => {
    if (!countdown.running || left === 0) return;
    const timer = setTimeout(redraw, Math.min(LONGEST_WAIT, (left % 1000) + 1));
    return () => clearTimeout(timer);
  }, [countdown, left, tick]);
  return left;
}
