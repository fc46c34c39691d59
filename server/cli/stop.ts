import { setImmediate as breathe } from 'node:timers/promises';
import type { Duration } from '@/lib/timing/time';
import type { Connections } from '../sockets/connections';
import type { Monitor } from '../monitor/monitor';
import type { Rooms } from '../rooms/rooms';

// Together these stay inside the 10 s that Docker allows before it kills.
/** Longer than a batch waits for a database that is restarting. */
const TO_FINISH: Duration = 5000;
const TO_HANG_UP: Duration = 500;
const TO_CLOSE_STORE: Duration = 2000;

/** npm passes on a Ctrl+C that the terminal has already delivered, so one press can come as two signals. */
const SAME_PRESS: Duration = 500;

/** False if the time ran out first. */
function within(time: Duration, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, time, false);
    void work.then(() => resolve(true), reject).finally(() => clearTimeout(timer));
  });
}

interface Running {
  connections: Connections;
  rooms: Rooms;
  monitor: Monitor;
  closeStore: () => Promise<void>;
}

/** Saves and answers what is under way, and then lets go of everything. No step can hold up the next for long. */
export async function stop({ connections, rooms, monitor, closeStore }: Running): Promise<void> {
  async function step(what: string, time: Duration, work: Promise<unknown>) {
    try {
      if (!(await within(time, work))) monitor.log.warn(`Gave up waiting to ${what}`);
    } catch (fault) {
      monitor.report(`Could not ${what}`, fault);
    }
  }
  connections.takeNoMore();
  // Screens are not kept waiting for somebody's upload. The pause lets the last answers reach their sockets.
  const saved = step('save the rooms', TO_FINISH, rooms.close()).then(() => breathe());
  await Promise.all([
    saved.then(() => connections.sendScreensOn()),
    step('answer requests', TO_FINISH, connections.answered()),
  ]);
  await breathe();
  await within(TO_HANG_UP, connections.hangUp());
  await connections.cut();
  await step('close the store', TO_CLOSE_STORE, closeStore());
}

/** The first signal stops the server cleanly. Another ends it at once, which like a crash loses nothing that was saved. */
export function stopOnSignals(close: () => Promise<void>): void {
  let first: number | undefined;
  function heard() {
    if (first !== undefined) return void (performance.now() - first > SAME_PRESS && process.exit(1));
    first = performance.now();
    void close().finally(() => process.exit(0));
  }
  process.on('SIGINT', heard).on('SIGTERM', heard);
}
