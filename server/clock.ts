import type { Duration, Instant } from '@/lib/timing/time';

export interface Clock {
  now(): Instant;
  /** Returns a function that cancels it. */
  after(delay: Duration, act: () => void): () => void;
}

export const systemClock: Clock = {
  // Unlike the wall clock this never jumps, so setting the laptop's time cannot end a round.
  now: () => performance.timeOrigin + performance.now(),
  after(delay, act) {
    const timer = setTimeout(act, Math.ceil(delay));
    return () => clearTimeout(timer);
  },
};
