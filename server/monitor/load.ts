import { performance } from 'node:perf_hooks';
import type { Duration } from '@/lib/timing/time';
import type { Clock } from '../clock';

const READ_EVERY: Duration = 1000;
const READINGS_KEPT = 10;

/** Gives a function that tells for what share of the time since it was last called the event loop was busy. */
function loopUtilisation(): () => number {
  let last = performance.eventLoopUtilization();
  return () => {
    const before = last;
    last = performance.eventLoopUtilization();
    return performance.eventLoopUtilization(last, before).utilization;
  };
}

/** How busy the server has lately been. One stall or sleep, however long, is only one reading. */
export class Load {
  private readings = Array<number>(READINGS_KEPT).fill(0);
  private cancel = () => {};

  constructor(
    private readonly clock: Clock,
    private readonly read = loopUtilisation(),
  ) {
    this.readLater();
  }

  /** From 0 to 1. More than half of the readings are at least this. */
  get sustained(): number {
    return [...this.readings].sort((a, b) => b - a)[READINGS_KEPT / 2] ?? 0;
  }

  stop(): void {
    this.cancel();
  }

  private readLater(): void {
    this.cancel = this.clock.after(READ_EVERY, () => {
      this.readings = [...this.readings.slice(1), this.read()];
      this.readLater();
    });
  }
}
