import type { Duration, Instant } from './time';

/** One question to the server about its time. `sent` and `received` are on the screen's own clock. */
export interface Trip {
  sent: number;
  server: Instant;
  received: number;
}

/** How fast a phone's clock may run against the laptop's. */
const DRIFT = 50e-6;

/**
 * What to add to the screen's clock to get the server's. Jitter only ever adds delay, so the quickest trip out
 * and the quickest trip back are the truest, and they need not be the same trip. An old trip counts as slower by
 * what the clocks may have drifted since, so that on a steady link the new ones win.
 */
export function clockOffset(trips: readonly Trip[]): Duration {
  const latest = trips.at(-1)?.sent ?? 0;
  const least = (leg: (trip: Trip) => Duration) =>
    Math.min(...trips.map((trip) => leg(trip) + (latest - trip.sent) * DRIFT));
  const out = least((trip) => trip.server - trip.sent);
  const back = least((trip) => trip.received - trip.server);
  return (out - back) / 2;
}

export const TRIPS_KEPT = 32;

/** Adds a trip. Older ones are dropped if they contradict it, as they do once either clock has slept or jumped. */
export function addTrip(trips: readonly Trip[], trip: Trip): Trip[] {
  const agrees = (old: Trip) =>
    old.server - old.received <= trip.server - trip.sent + 1 &&
    trip.server - trip.received <= old.server - old.sent + 1;
  return [...trips.filter(agrees), trip].slice(-TRIPS_KEPT);
}

/** What a ping says of the one before: when its answer reached the server, and how long after it was sent. */
export const stampOf = (answered: Instant, roundTrip: Duration): string =>
  `${answered.toFixed(2)} ${roundTrip.toFixed(2)}`;

/** A ping goes back and then out. This is the trip with the same two legs, for a ping that arrived at `pinged`. */
export function tripOf(pinged: number, stamp: string): Trip {
  const [server = NaN, roundTrip = NaN] = stamp.split(' ').map(Number);
  return { sent: pinged, server, received: pinged + roundTrip };
}
