import { addTrip, clockOffset, TRIPS_KEPT, type Trip } from '@/lib/timing/sync';
import type { Instant } from '@/lib/timing/time';
import { systemClock, type Clock } from '../../clock';

const TRIP_EVERY = 1000;

/** The database's time, kept as a phone keeps its server's, so that servers agree whatever their own clocks say. */
export async function sharedClock(ask: () => Promise<Instant>): Promise<Clock & { stop: () => void }> {
  let trips: Trip[] = [];
  let offset = 0;
  async function measure() {
    const sent = performance.now();
    const server = await ask();
    trips = addTrip(trips, { sent, server, received: performance.now() });
    offset = clockOffset(trips);
  }
  for (let trip = 0; trip < TRIPS_KEPT; trip++) await measure();
  // While the database is away, the last offset stands.
  const timer = setInterval(() => void measure().catch(() => {}), TRIP_EVERY);
  return { ...systemClock, now: () => performance.now() + offset, stop: () => clearInterval(timer) };
}
