import type { Duration, Instant } from '@/lib/timing/time';
import type { Clock } from '../clock';

/** Ten heartbeats. A shorter silence is a busy machine, which must not stop a round. */
export const SUSPENDED_AFTER: Duration = 5000;

/** Notices that the process has not been running: its laptop slept, or it was stopped by a signal. */
export class Watchdog {
  private aliveAt: Instant;
  private slept: Duration;

  constructor(
    private readonly clock: Clock,
    private readonly onResumed: (aliveAt: Instant) => void,
  ) {
    this.aliveAt = clock.now();
    this.slept = clock.slept?.() ?? 0;
  }

  /** Call before acting on the time, since a press or an alarm can be the first thing to run afterwards. */
  check(): void {
    const before = this.aliveAt;
    this.aliveAt = this.clock.now();
    if (this.aliveAt - before > SUSPENDED_AFTER) this.onResumed(before);
  }

  /** Call at each heartbeat. It also finds a sleep that the clock did not count, which can have ended no round. */
  beat(): void {
    this.check();
    const before = this.slept;
    this.slept = this.clock.slept?.() ?? 0;
    if (this.slept - before > SUSPENDED_AFTER) this.onResumed(this.aliveAt);
  }
}
