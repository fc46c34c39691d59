import type { Duration, Instant } from './time';

/** One question to the server about its time. `sent` and `received` are on the screen's own clock. */
export interface Trip {
  sent: number;
  server: Instant;
  received: number;
}

/**
 * What to add to the screen's clock to get the server's. Jitter only ever adds delay, so the quickest trip out
 * and the quickest trip back are the truest, and they need not be the same trip.
 */
export function clockOffset(trips: readonly Trip[]): Duration {
  const out = Math.min(...trips.map((trip) => trip.server - trip.sent));
  const back = Math.min(...trips.map((trip) => trip.received - trip.server));
  return (out - back) / 2;
}

const TRIPS_KEPT = 32;

/** Adds a trip. Older ones are dropped if they contradict it, as they do once either clock has slept or jumped. */
export function addTrip(trips: readonly Trip[], trip: Trip): Trip[] {
  const agrees = (old: Trip) =>
    old.server - old.received <= trip.server - trip.sent + 1 &&
    trip.server - trip.received <= old.server - old.sent + 1;
  return [...trips.filter(agrees), trip].slice(-TRIPS_KEPT);
}
