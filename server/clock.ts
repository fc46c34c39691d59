import { uptime } from 'node:os';
import type { Duration, Instant } from '@/lib/timing/time';

export interface Clock {
  now(): Instant;
  /** Returns a function that cancels it. */
  after(delay: Duration, act: () => void): () => void;
  /** Grows by the length of each sleep of the machine that `now` stood still through, as it does on Linux. */
  slept?(): Duration;
}

export const systemClock: Clock = {
  // Unlike the wall clock this never jumps, so setting the laptop's time cannot end a round.
  now: () => performance.timeOrigin + performance.now(),
  slept: () => uptime() * 1000 - performance.now(),
  after(delay, act) {
    const timer = setTimeout(act, Math.ceil(delay));
    return () => clearTimeout(timer);
  },
};
