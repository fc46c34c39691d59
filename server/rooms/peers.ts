import type { Instant } from '@/lib/timing/time';
import type { PackLibrary } from '../library/packs';
import type { Rooms } from './rooms';
import type { Services } from '../services';
import type { Cluster, Hint } from '../store/cluster';
import { SharedPresence } from './shared-presence';

const LOOK_EVERY = 1000;

/** Screens that come and go within this are told of together. */
const GATHER = 50;

/** Questions that were asked elsewhere are not urgent. A commit is stamped before it shows, so readings overlap. */
const RECALL_EVERY = 5000;

/** Keeps this server up with the others: at once on their hints, and every second in case one was lost. */
export class Peers {
  private stopLooking = () => {};
  private readonly presence: SharedPresence;
  /** The rooms whose screens have changed since the others were told. */
  private readonly untold = new Set<string>();
  private closed = false;
  private failing = false;
  private recalledAt: Instant;

  constructor(
    private readonly cluster: Cluster,
    private readonly services: Services,
    private readonly rooms: Rooms,
    private readonly library: PackLibrary,
  ) {
    this.presence = new SharedPresence(cluster);
    cluster.onHint = (hint) => void this.trying(() => this.follow(hint));
    rooms.onPresence = (code) => {
      if (this.untold.size === 0) services.clock.after(GATHER, () => void this.trying(() => this.tell()));
      this.untold.add(code);
    };
    rooms.onDeleted = (code) => void this.trying(() => cluster.hint({ topic: 'deleted', code }));
    library.onWrite = () => void this.trying(() => cluster.hint({ topic: 'packs' }));
    this.recalledAt = services.clock.now();
    void this.keepLooking();
  }

  close(): void {
    this.closed = true;
    this.stopLooking();
  }

  private async follow(hint: Hint): Promise<unknown> {
    if (hint.topic === 'packs') return this.library.refresh();
    const room = this.rooms.find(hint.code);
    if (room && hint.topic === 'deleted') return this.rooms.stillStored([room], this.cluster);
    return room && (hint.topic === 'room' ? room.live.submit(null, 'read') : this.presence.hear([room]));
  }

  /** It listens too, since a room's first screen here has to see those elsewhere. */
  private async tell(): Promise<void> {
    const rooms = [...this.untold].flatMap((code) => this.rooms.find(code) ?? []);
    this.untold.clear();
    await this.presence.tell(rooms);
    await this.presence.hear(rooms);
    for (const { live } of rooms) await this.cluster.hint({ topic: 'presence', code: live.room.code });
  }

  private async keepLooking(): Promise<void> {
    await this.trying(() => this.look());
    if (!this.closed) this.stopLooking = this.services.clock.after(LOOK_EVERY, () => void this.keepLooking());
  }

  private async look(): Promise<void> {
    const now = this.services.clock.now();
    for (const { room, revision } of await this.rooms.stillStored(this.rooms.opened, this.cluster))
      if (revision > room.live.room.revision) void room.live.submit(null, 'read');
    const { opened } = this.rooms;
    await this.presence.tell(opened.filter(({ screens }) => screens.watched));
    await this.presence.hear(opened);
    if (now > this.recalledAt + RECALL_EVERY) {
      await this.library.recall(this.recalledAt - RECALL_EVERY);
      this.recalledAt = now;
    }
    // Reading a large pack takes seconds, and rooms must not wait for it.
    void this.trying(() => this.library.refresh());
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
