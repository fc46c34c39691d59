import { msg } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import { notPurged, notSaved } from '../faults';
import type { MediaSweeper } from '../library/media-sweeper';
import { NO_ROOM, type Rooms } from '../rooms/rooms';
import type { Services } from '../services';
import type { Ownership } from '../store/store';

/** Deletes rooms, with their media and every trace of them in the store's files. */
export class Eraser {
  constructor(
    private readonly services: Services,
    private readonly rooms: Rooms,
    private readonly sweeper: MediaSweeper,
  ) {}

  /** It need not be readable. */
  async deleteRoom(code: string): Promise<Refusal | null> {
    const failed = (refusal: Refusal, fault: unknown) => {
      this.services.report(`Room ${code} could not be deleted`, fault, code);
      return refusal;
    };
    const owned = await this.remove(code).catch((fault: unknown) => failed(notSaved(fault), fault));
    if (owned === null || owned instanceof Refusal) return owned ?? NO_ROOM;
    return this.clearUp([code], owned).then(
      () => null,
      (fault: unknown) => failed(notPurged(msg('The room is deleted.'), fault), fault),
    );
  }

  /** Spares any that has changed since that revision. With no rooms, it only clears up. */
  async deleteRooms(expired: AsyncIterable<{ code: string; revision: number }>): Promise<void> {
    const codes: string[] = [];
    const released: Ownership[] = [];
    for await (const { code, revision } of expired) {
      const owned = await this.remove(code, revision);
      if (owned) codes.push(code);
      released.push(...(owned ?? []));
    }
    await this.clearUp(codes, released);
  }

  private async remove(code: string, revision?: number): Promise<Ownership[] | null> {
    const { store, monitor } = this.services;
    const owned = await store.remove(code, revision);
    if (!owned) return null;
    this.rooms.drop(code);
    this.rooms.onDeleted(code);
    monitor?.log.info({ room: code }, 'Room deleted');
    return owned;
  }

  private async clearUp(codes: string[], released: Ownership[]): Promise<void> {
    const { store, clock } = this.services;
    try {
      await this.sweeper.sweep(clock.now(), released);
    } finally {
      if (codes.length > 0 || (await store.isPurgeOwed())) await store.purge(codes);
    }
  }
}
