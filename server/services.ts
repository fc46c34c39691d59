import type { Duration, Instant } from '@/lib/timing/time';
import type { Random } from '@/lib/random';
import { Refusal } from '@/lib/refusal';
import type { Site } from '@/lib/room/room';
import type { Cluster } from './store/cluster';
import type { Monitor } from './monitor/monitor';
import type { Store } from './store/store';

export interface Clock {
  now(): Instant;
  /** Returns a function that cancels it. */
  after(delay: Duration, act: () => void): () => void;
}

/** What live rooms are handed, so that tests can hand them others. */
export interface Services {
  store: Store;
  /** Set when other servers may share the store. */
  cluster?: Cluster;
  clock: Clock;
  random: Random;
  site: Site;
  /** For real faults. Refusals are expected, and are not reported. */
  report: (what: string, fault: unknown, room?: string) => void;
  monitor?: Monitor;
}

export const systemClock: Clock = {
  // Unlike the wall clock this never jumps, so setting the laptop's time cannot end a round.
  now: () => performance.timeOrigin + performance.now(),
  after(delay, act) {
    const timer = setTimeout(act, Math.ceil(delay));
    return () => clearTimeout(timer);
  },
};

/** SQLite's troubles, in words for someone who is running a show. A quota or a failing disk gives an I/O error. */
const PLAIN_WORDS = Object.entries({
  SQLITE_FULL: 'the server’s disk is full',
  SQLITE_IOERR: 'the server’s disk is full or failing',
  SQLITE_BUSY: 'another program is holding the server’s database',
});

export function causeOf(fault: unknown): string {
  if (!(fault instanceof Error)) return String(fault);
  const code = 'code' in fault ? String(fault.code) : '';
  return PLAIN_WORDS.find(([family]) => code.startsWith(family))?.[1] ?? fault.message;
}

export const notSaved = (fault: unknown): Refusal =>
  new Refusal('not-saved', `That could not be saved, so it did not happen: ${causeOf(fault)}.`);
