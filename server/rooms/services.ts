import type { Duration, Instant } from '@/lib/clock/time';
import type { Random } from '@/lib/random';
import type { Site } from '@/lib/room/room';
import type { Store } from '../store/store';

export interface Clock {
  now(): Instant;
  /** Returns a function that cancels it. */
  after(delay: Duration, act: () => void): () => void;
}

/** What live rooms are handed, so that tests can hand them others. */
export interface Services {
  store: Store;
  clock: Clock;
  random: Random;
  site: Site;
  /** For real faults. Refusals are expected, and are not reported. */
  report: (what: string, fault: unknown) => void;
}

export const systemClock: Clock = {
  // Unlike the wall clock this never jumps, so setting the laptop's time cannot end a round.
  now: () => performance.timeOrigin + performance.now(),
  after(delay, act) {
    const timer = setTimeout(act, Math.ceil(delay));
    return () => clearTimeout(timer);
  },
};

export const causeOf = (fault: unknown): string => (fault instanceof Error ? fault.message : String(fault));
