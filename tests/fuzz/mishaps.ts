import type { Database } from './database';
import type { Ledger } from './ledger';
import type { Venue } from './venue';

interface Victim {
  venue: Venue;
  database: Database;
  ledger: Ledger;
  /** Whoever has just pressed something, or now and then any screen. */
  screen;
  wire;
  /** A time from now, up to this many milliseconds away. */
  within: (most: number) => number;
}

const after = (time, act) => void setTimeout(act, time - Date.now());

const crash = ({ venue, wire, within }: Victim) =>
  venue.crash(wire.host, { downFor: within(1500) - Date.now(), reset: within(4) > Date.now() });

const crashAt = (point) => (victim: Victim) => {
  victim.wire.host.trap = {
    point,
    spring() {
      victim.venue.note(`killed ${point} a commit`);
      crash(victim);
    },
  };
};

/** Each strikes just after a press has left its screen. */
export const MISHAPS: Record<string, (victim: Victim) => void> = {
  drop: ({ wire, within }) =>
    after(within(60), () => {
      wire.cut();
      wire.closeServer();
      wire.closeClient();
    }),

  halfOpen: ({ wire }) => wire.cut(),

  // The press gets through, and nothing comes back.
  deaf({ wire, screen, within }) {
    wire.down.cut();
    after(within(4000), () => screen.link.wake());
  },

  outOfRange({ wire, screen, within }) {
    wire.cut();
    screen.offlineUntil = within(8000);
    after(screen.offlineUntil, () => screen.link.wake());
  },

  slowUp: ({ wire, within }) => void (wire.up.heldUntil = within(4000)),

  slowDown: ({ wire, within }) => void (wire.down.heldUntil = within(4000)),

  // The screen moves to a new socket, and what it sent on the old one turns up afterwards.
  overtaken({ wire, within }) {
    wire.up.heldUntil = within(2000) + 1500;
    wire.closeClient();
  },

  overtakenAndRefused(victim) {
    MISHAPS.overtaken(victim);
    victim.ledger.refusingUntil = Date.now() + 1400;
  },

  // It outlasts the 4 s for which one of several servers tries again.
  overtakenInOutage({ wire, database }) {
    // The copy that the last one held up has to find the disk working.
    if (Date.now() < database.fullUntil + 1000) return;
    database.fullUntil = Date.now() + 5200;
    wire.up.heldUntil = database.fullUntil + 300;
    wire.closeClient();
  },

  slowDisk: ({ database, within }) => void (database.slowUntil = within(3000)),

  fullDisk: ({ database, within }) => void (database.fullUntil = within(2000)),

  crash: (victim) => after(victim.within(200), () => crash(victim)),
  crashBeforeCommit: crashAt('before'),
  crashBeforeAck: crashAt('after'),
};

/** Screens reconnect while batch after batch fails. It would leave little of an ordinary night, so it has its own. */
export function longOutage(victim: Victim) {
  victim.database.fullUntil = Date.now() + 9000;
  MISHAPS.drop(victim);
}
