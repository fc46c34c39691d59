import { addTrip, clockOffset, tripOf, type Trip } from '@/lib/timing/sync';
import type { Duration, Instant } from '@/lib/timing/time';

/** The server's time, read off this screen's own steady clock. */
export class ServerClock {
  private trips: Trip[] = [];
  /** Until the first trip, the wall clock is the best guess. */
  private offset = Date.now() - performance.now();
  private inStep = false;
  private lastPing: number | null = null;
  private lateness: Duration = 0;

  now(): Instant {
    return performance.now() + this.offset;
  }

  /** When an event with this `timeStamp` happened. Undefined while that would be a guess. */
  stamp(timeStamp: number): Instant | undefined {
    return this.inStep ? timeStamp + this.offset - this.lateness : undefined;
  }

  /** Someone who follows the show on this screen sees it this late, and their presses are dated back by as much. */
  runLate(lateness: Duration): void {
    this.lateness = lateness;
  }

  async measure(ask: () => Promise<Instant>): Promise<void> {
    const sent = performance.now();
    const server = await ask();
    this.learn({ sent, server, received: performance.now() });
  }

  /** Call as each of the server's pings arrives. */
  pinged(stamp: string | undefined): void {
    const before = this.lastPing;
    this.lastPing = performance.now();
    if (before === null || !stamp) return;
    this.learn(tripOf(before, stamp));
  }

  /** The next ping's stamp is of another connection, or of before a sleep. */
  forgetPing(): void {
    this.lastPing = null;
  }

  private learn(trip: Trip): void {
    this.trips = addTrip(this.trips, trip);
    this.offset = clockOffset(this.trips);
    this.inStep = true;
  }

  /** A sleeping phone's clock stands still. The next trip tells whether the earlier ones still hold. */
  doubt(): void {
    this.inStep = false;
  }
}
