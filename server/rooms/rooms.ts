import { msg } from '@/lib/language/words';
import { NEW_ROOMS } from '@/lib/limits';
import type { Language } from '@/lib/language/languages';
import { Refusal } from '@/lib/refusal';

import { drawCode, isCode, tidyCode } from '@/lib/room/code';
import { newRoom, type Room } from '@/lib/room/room';
import { withShow, type Show } from '@/lib/room/rounds/show';
import { Allowance } from '../guard/allowance';
import { noNewRoom } from '../guard/new-rooms';
import { newlyAsked, withHostChanges } from '../host/changes';
import { hostPreferences } from '../host/settings';
import { newSecret } from '../secrets';
import { commitOf } from '../store/format';
import type { Cluster } from '../store/cluster';
import { HEARTBEAT, heartbeatSaver } from './heartbeat';
import { RoomWriter } from './writer';
import { LiveRoom, type Audience } from './live-room';
import { Screens } from '../broadcast/screens';
import { DELETED } from '../broadcast/viewer';
import { NO_DATABASE, notOpened, notPurged, notSaved } from '../faults';
import type { Services } from '../services';
import type { Transport } from '../broadcast/transport';
import { Precomputer } from './precomputer';
import { Verdicts } from './verdicts';
import { Watchdog } from './watchdog';

export interface OpenRoom {
  operatorKey: string;
  live: LiveRoom;
  screens: Screens;
  verdicts: Verdicts;
  /** Wipes the store's copies of what the room no longer holds. */
  purge(): Promise<Refusal | null>;
}

type NewRoom = { rehearsal?: boolean; language?: Language; show?: Show };

/** A room in memory, on its way there, or lately found to be unreadable. */
interface Slot {
  opening: Promise<OpenRoom | Refusal>;
  found?: OpenRoom | Refusal;
  /** Heartbeats since it was last used. Unlike time, they do not pass while a laptop sleeps. */
  idle: number;
  dropped?: true;
}

/** Longer than Node lets a request take, so none is left holding a room that has gone. */
export const IDLE_AFTER = 10 * 60_000;
/** A roomful of screens keep knocking at a damaged room, and must not have it read and reported each time. */
export const REREAD_AFTER = 10_000;
const CODE_ATTEMPTS = 100;

export const NO_ROOM = new Refusal(
  'unknown-room',
  msg('There is no room with that code. Check it against the big screen.'),
);

/** Creates rooms, and keeps those in use in memory. */
export class Rooms {
  /** Hears that screens have come or gone in a room. */
  onPresence: (code: string) => void = () => {};
  /** Hears that this server has deleted a room. */
  onDeleted: (code: string) => void = () => {};
  private readonly slots = new Map<string, Slot>();
  private readonly precomputer: Precomputer;
  private readonly newRooms: Allowance;
  /** Null with several servers, where the others keep the clocks going. */
  private readonly watchdog: Watchdog | null;
  private readonly saveHeartbeat: () => Promise<void>;
  private stopHeartbeat = () => {};
  private closed = false;

  constructor(
    private readonly services: Services,
    private readonly transport: Transport,
    /** Hears the keys of the questions that rooms draw, once they are saved. */
    private readonly onAsked: (keys: string[]) => void = () => {},
  ) {
    const liveRooms = () => this.opened.map(({ live }) => live);
    this.precomputer = new Precomputer(services, liveRooms, () => this.redraw());
    this.saveHeartbeat = heartbeatSaver(services, liveRooms);
    this.newRooms = new Allowance(NEW_ROOMS, services.clock);
    this.watchdog = services.cluster
      ? null
      : new Watchdog(services.clock, (aliveAt) => {
          services.monitor?.log.info('Resumed after being suspended');
          for (const { live } of this.opened) live.recover(aliveAt);
        });
    this.beat();
  }

  get opened(): OpenRoom[] {
    return [...this.slots.keys()].flatMap((code) => this.find(code) ?? []);
  }

  async create({ rehearsal = false, language = 'en', show }: NewRoom = {}): Promise<
    { code: string; operatorKey: string } | Refusal
  > {
    const { store, clock, random, report, monitor } = this.services;
    const operatorKey = newSecret();
    try {
      const refusal = noNewRoom(await store.count(), this.newRooms);
      if (refusal) return refusal;
      const preferences = await hostPreferences(store);
      for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
        const code = drawCode(random);
        const bare = { ...newRoom(code, preferences), rehearsal, language };
        const room = show ? withShow(bare, this.services.site, show) : bare;
        if (room instanceof Refusal) return room;
        const first = withHostChanges(commitOf(newRoom(code), room, clock.now()), room, room);
        if (!(await store.create(code, operatorKey, first))) continue;
        monitor?.log.info({ room: code }, 'Room created');
        return { code, operatorKey };
      }
    } catch (fault) {
      monitor?.notSaved();
      report('A new room could not be saved', fault);
      return notSaved(fault);
    }
    return new Refusal('room-full', msg('This server has run out of room codes.'));
  }

  open(typed: string): Promise<OpenRoom | Refusal> {
    const code = tidyCode(typed);
    const known = this.slots.get(code);
    if (known && !(known.found instanceof Refusal)) known.idle = 0;
    if (known) return this.services.cluster ? known.opening.then((room) => this.caughtUp(room)) : known.opening;
    const slot: Slot = { opening: this.load(code, () => slot.dropped === true), idle: 0 };
    this.slots.set(code, slot);
    void slot.opening.then((found) => {
      slot.found = found;
      if (!(found instanceof Refusal)) this.precomputer.provideFor(found.live.room);
      else if (found === NO_ROOM && this.slots.get(code) === slot) this.slots.delete(code);
    });
    return slot.opening;
  }

  /** Only if it is in memory, and without counting as a use. */
  find(code: string): OpenRoom | null {
    const found = this.slots.get(code)?.found;
    return !found || found instanceof Refusal ? null : found;
  }

  /** Lets go of a room that is no longer in the store, and sends its screens away. */
  drop(code: string): void {
    const slot = this.slots.get(code);
    if (!slot) return;
    slot.dropped = true;
    this.slots.delete(code);
    void slot.opening.then((room) => {
      if (room instanceof Refusal) return;
      room.screens.dismiss(DELETED);
      return room.live.close();
    });
  }

  /** Drops any of these that another server has deleted, and gives the rest with their latest revisions. */
  async stillStored(rooms: OpenRoom[], cluster: Cluster): Promise<{ room: OpenRoom; revision: number }[]> {
    const rows = await cluster.revisions(rooms.map(({ live }) => live.room.code));
    // A new room may have been given the code, but not the key.
    const revisions = new Map(rows.map(({ code, operatorKey, revision }) => [code + operatorKey, revision]));
    return rooms.flatMap((room) => {
      const { code } = room.live.room;
      const revision = revisions.get(code + room.operatorKey);
      if (revision === undefined && this.find(code) === room) this.drop(code);
      return revision === undefined ? [] : { room, revision };
    });
  }

  /** For when something outside the rooms has changed what they show. */
  redraw(): void {
    for (const { live, screens } of this.opened) screens.show(live.room);
  }

  /** Saves and answers the commands that are waiting, and notes where each running clock has got to. */
  async close(): Promise<void> {
    this.watchdog?.check();
    this.closed = true;
    this.stopHeartbeat();
    this.precomputer.close();
    await Promise.all(this.opened.map(({ live }) => live.close()));
    await this.saveHeartbeat();
  }

  /** Another server may have just answered a join or an action, and whoever asks next has to find it here. */
  private async caughtUp(room: OpenRoom | Refusal): Promise<OpenRoom | Refusal> {
    const { cluster } = this.services;
    if (room instanceof Refusal || !cluster) return room;
    const read = await room.live.submit(null, 'read');
    if (!(read instanceof Refusal)) return room;
    const left = await this.stillStored([room], cluster).catch(() => null);
    // The read may have shared a batch that was not saved. A screen gives up on `not-saved`, and tries again after this.
    return left?.length === 0 ? NO_ROOM : NO_DATABASE;
  }

  private async load(code: string, isDropped: () => boolean): Promise<OpenRoom | Refusal> {
    const { store, monitor } = this.services;
    // A press that was on its way as the room was deleted cannot be saved, and that is no fault.
    const report = (what: string, fault: unknown) => isDropped() || this.services.report(what, fault, code);
    const services = { ...this.services, report };
    let found = false;
    try {
      const stored = isCode(code) ? await store.load(code) : null;
      if (!stored) return NO_ROOM;
      found = true;
      const writer = new RoomWriter(stored, services);
      const screens = new Screens(writer.room, this.transport, services, () => this.onPresence(code));
      const live = new LiveRoom(writer, this.audienceOf(writer.room, screens), services, this.watchdog);
      if (this.closed) await live.close();
      monitor?.log.info({ room: code }, 'Room opened');
      const purge = () =>
        store.purge([code]).then(
          () => null,
          (fault: unknown) => {
            report(`Room ${code} could not be purged`, fault);
            return notPurged(msg('They are forgotten.'), fault);
          },
        );
      return {
        operatorKey: stored.operatorKey,
        live,
        screens,
        verdicts: new Verdicts(services.cluster !== undefined),
        purge,
      };
    } catch (fault) {
      report(`Room ${code} could not be opened`, fault);
      // Rooms that are open say the same, so an outage does not tell a guesser which codes are in use.
      if (services.cluster && !found) return NO_DATABASE;
      return notOpened(code, fault);
    }
  }

  private audienceOf(shown: Room, screens: Screens): Audience {
    return {
      reach: (sender) => screens.links.reach(sender),
      warn: (cause) => screens.warn(cause),
      show: ({ room, cues }) => {
        this.onAsked(newlyAsked(shown, room));
        shown = room;
        screens.show(room, cues);
        this.precomputer.provideFor(room);
      },
    };
  }

  private beat(): void {
    this.watchdog?.beat();
    void this.saveHeartbeat();
    this.putAwayIdle();
    this.stopHeartbeat = this.services.clock.after(HEARTBEAT, () => this.beat());
  }

  /**
   * A room goes in one step, with nothing left to save, so whoever opens it next reads all of it.
   * It comes back as from a crash: a clock or bots that nobody was watching have stopped where they were.
   */
  private putAwayIdle(): void {
    for (const [code, slot] of this.slots) {
      const { found } = slot;
      if (!found) continue;
      const idleFor = ++slot.idle * HEARTBEAT;
      if (found instanceof Refusal) {
        if (idleFor >= REREAD_AFTER) this.slots.delete(code);
      } else if (found.screens.watched) {
        slot.idle = 0;
      } else if (idleFor >= IDLE_AFTER && !found.live.busy) {
        this.slots.delete(code);
        void found.live.close();
        this.services.monitor?.log.info({ room: code }, 'Room put away');
      }
    }
  }
}
