import { setImmediate as breathe } from 'node:timers/promises';
import type { Room } from '@/lib/room/room';
import { DAY, type Duration, type Instant } from '@/lib/timing/time';
import type { Rooms } from '../rooms/rooms';
import type { Services } from '../services';
import type { BackUpDaily } from '../store/backup/daily';
import { ifSound } from '../store/shapes';
import type { RoomStub } from '../store/store';
import type { Eraser } from './eraser';
import { keepDays } from './settings';

/** Screens that were open before a restart are back by then. */
export const FIRST_LOOK: Duration = 10_000;
export const LOOK_EVERY: Duration = 3_600_000;
/** A purge makes presses wait, so a look is put off by this much while a game's clock runs, for up to an hour. */
export const PUT_OFF: Duration = 60_000;

const REHEARSAL_DAYS = 1;

/** Deletes rooms that have been left for longer than the host keeps them, and media that nothing uses. Then it backs up. */
export class Retention {
  private cancel: () => void;
  private looking: Promise<void> = Promise.resolve();
  private readonly closing = new AbortController();
  /** The operator keys of the rooms known to be real shows, whose heads need not be read every hour. */
  private readonly shows = new Set<string>();

  constructor(
    private readonly services: Services,
    private readonly rooms: Rooms,
    private readonly eraser: Eraser,
    private readonly backUpDaily?: BackUpDaily,
  ) {
    this.cancel = this.lookIn(FIRST_LOOK);
  }

  close(): Promise<void> {
    this.closing.abort();
    this.cancel();
    return this.looking;
  }

  private lookIn(delay: Duration, putOffFor: Duration = 0): () => void {
    return this.services.clock.after(delay, () => {
      const playing = this.rooms.opened.some(({ live }) => live.ticking);
      if (playing && putOffFor < LOOK_EVERY) this.cancel = this.lookIn(PUT_OFF, putOffFor + PUT_OFF);
      else this.looking = this.look();
    });
  }

  private async look(): Promise<void> {
    const { clock, report } = this.services;
    await this.eraser
      .deleteRooms(this.expired(clock.now()))
      .catch((fault: unknown) => report('Old rooms and media could not be cleared away', fault));
    const { signal } = this.closing;
    await this.backUpDaily?.(clock.now(), signal).catch((fault: unknown) => report('The daily backup failed', fault));
    if (!signal.aborted) this.cancel = this.lookIn(LOOK_EVERY);
  }

  /** One at a time, so that each is found to have no screens just before it goes. */
  private async *expired(now: Instant): AsyncGenerator<RoomStub> {
    const { store } = this.services;
    const days = (await keepDays(store)) ?? Infinity;
    for (const room of await store.list()) {
      if (this.closing.signal.aborted) return;
      const age = (now - room.updatedAt) / DAY;
      const due = age >= days || (age >= REHEARSAL_DAYS && (await this.isRehearsal(room)));
      if (due && !(await this.isWatched(room.code))) yield room;
    }
  }

  private async isRehearsal({ code, operatorKey }: RoomStub): Promise<boolean> {
    if (this.shows.has(operatorKey)) return false;
    await breathe();
    const stored = await this.services.store.head(code);
    const rehearsal = stored !== null && ifSound(() => (JSON.parse(stored.head) as Partial<Room>).rehearsal) === true;
    if (!rehearsal) this.shows.add(operatorKey);
    return rehearsal;
  }

  private async isWatched(code: string): Promise<boolean> {
    const elsewhere = (await this.services.cluster?.company([code])) ?? [];
    return elsewhere.length > 0 || this.rooms.find(code)?.screens.watched === true;
  }
}
