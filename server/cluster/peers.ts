import type { Instant } from '@/lib/clock/time';
import type { Shelf } from '../packs/shelf';
import type { Rooms } from '../rooms/rooms';
import type { Services } from '../rooms/services';
import type { Cluster } from './cluster';

const LOOK_EVERY = 1000;

/** Questions that were asked elsewhere are not urgent. A commit is stamped before it shows, so readings overlap. */
const RECALL_EVERY = 5000;

/** Keeps this server up with the others: at once on their hints, and every second in case one was lost. */
export class Peers {
  private stopLooking = () => {};
  private closed = false;
  private failing = false;
  private recalledAt: Instant;

  constructor(
    private readonly cluster: Cluster,
    private readonly services: Services,
    private readonly rooms: Rooms,
    private readonly shelf: Shelf,
  ) {
    cluster.onHint = (hint) => {
      if (hint.topic === 'packs') void this.trying(() => shelf.refresh());
      else if (hint.topic === 'room') void rooms.find(hint.code)?.live.submit(null, 'read');
    };
    shelf.onWrite = () => void this.trying(() => cluster.hint({ topic: 'packs' }));
    this.recalledAt = services.clock.now();
    void this.keepLooking();
  }

  close(): void {
    this.closed = true;
    this.stopLooking();
  }

  private async keepLooking(): Promise<void> {
    await this.trying(() => this.look());
    if (!this.closed) this.stopLooking = this.services.clock.after(LOOK_EVERY, () => void this.keepLooking());
  }

  private async look(): Promise<void> {
    const now = this.services.clock.now();
    const codes = this.rooms.opened.map(({ live }) => live.room.code);
    for (const { code, revision } of await this.cluster.revisions(codes)) {
      const live = this.rooms.find(code)?.live;
      if (live && revision > live.room.revision) void live.submit(null, 'read');
    }
    if (now > this.recalledAt + RECALL_EVERY) {
      await this.shelf.recall(this.recalledAt - RECALL_EVERY);
      this.recalledAt = now;
    }
    // Reading a large pack takes seconds, and rooms must not wait for it.
    void this.trying(() => this.shelf.refresh());
  }

  /** An outage is reported once. */
  private async trying(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
      this.failing = false;
    } catch (fault) {
      if (!this.failing && !this.closed) this.services.report('The other servers cannot be followed', fault);
      this.failing = true;
    }
  }
}
