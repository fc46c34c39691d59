import type { Duration } from '@/lib/timing/time';
import type { Clock } from '../clock';

/** Gives a function that has `act` done after a wait, and only once however often it is called meanwhile. */
export function soon(clock: Clock, wait: Duration, act: () => void): () => void {
  let due = false;
  function run() {
    due = false;
    act();
  }
  return () => {
    if (due) return;
    due = true;
    if (wait > 0) clock.after(wait, run);
    else setImmediate(run);
  };
}
