import { setImmediate as breathe } from 'node:timers/promises';
import { Refusal } from '@/lib/refusal';
import { precomputationOf } from '@/lib/engine/cast';
import type { Room } from '@/lib/room/room';
import type { LiveRoom } from './live-room';
import type { Services } from '../services';

/** Results are large, so only this many are kept for games that are not being played. */
const SPARE_RESULTS = 1;

/** Works out what games need, one precomputation at a time and in slices, so that no room waits on another's. */
export class Precomputer {
  private readonly precomputed = new Map<string, unknown>();
  private readonly begun = new Set<string>();
  private queue = Promise.resolve();
  private closed = false;

  constructor(
    private readonly services: Services,
    private readonly rooms: () => LiveRoom[],
    private readonly redraw: () => void,
  ) {
    services.site.precomputed = this.precomputed;
  }

  provideFor(room: Room): void {
    const precomputation = precomputationOf(room, this.services.site);
    if (!precomputation || this.begun.has(precomputation.key)) return;
    this.begun.add(precomputation.key);
    this.queue = this.queue
      .then(() => this.carryOut(precomputation.key, precomputation.run()))
      .catch((fault: unknown) => this.services.report(`The precomputation "${precomputation.key}" failed`, fault));
  }

  close(): void {
    this.closed = true;
  }

  private needing(key: string): LiveRoom[] {
    return this.rooms().filter(({ room }) => precomputationOf(room, this.services.site)?.key === key);
  }

  private async carryOut(key: string, work: Generator<void, unknown>): Promise<void> {
    if (this.needing(key).length === 0) return void this.begun.delete(key);
    let slice;
    do {
      await breathe();
      if (this.closed) return;
    } while (!(slice = work.next()).done);

    const spare = [...this.precomputed.keys()].filter((other) => this.needing(other).length === 0);
    for (const old of spare.slice(0, -SPARE_RESULTS)) {
      this.precomputed.delete(old);
      this.begun.delete(old);
    }
    this.precomputed.set(key, slice.value);
    // An empty change is enough to redraw a room's screens and set its bots going, unless it cannot be saved.
    for (const live of this.needing(key))
      void live
        .submit(null, (room) => ({ room: { ...room }, cues: [] }))
        .then((outcome) => outcome instanceof Refusal && this.redraw());
  }
}
