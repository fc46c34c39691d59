import { setTimeout as sleep } from 'node:timers/promises';
import type { Duration } from '@/lib/timing/time';
import { hasCode } from '../../faults';

/** How long a write waits for another program to let go of the file. */
const PATIENCE: Duration = 1000;
const TRY_EVERY: Duration = 25;

/** Tries something that is all or nothing again while the file is locked. Between tries it holds up nobody. */
export async function patiently<T>(attempt: () => Promise<T>): Promise<T> {
  for (let until: number | undefined; ; await sleep(TRY_EVERY)) {
    try {
      return await attempt();
    } catch (fault) {
      if (!hasCode(fault, 'SQLITE_BUSY') || performance.now() > (until ??= performance.now() + PATIENCE)) throw fault;
    }
  }
}
