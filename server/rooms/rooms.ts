import { NEW_ROOMS } from '@/lib/limits';
import type { RoomListing } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import type { Change } from '@/lib/engine/apply';
import { drawCode, isCode, tidyCode } from '@/lib/room/code';
import { newRoom, type Preferences } from '@/lib/room/room';
import { Allowance } from '../guard/allowance';
import { noNewRoom } from '../guard/new-rooms';
import { newSecret } from '../secrets';
import { readEverywhere } from '../store/everywhere';
import { commitOf, isOutdated, PREFERENCES, readRoom, readSummary } from '../store/format';
import { ifSound } from '../store/shapes';
import { RoomWriter } from './writer';
import { LiveRoom } from './live-room';
import { Screens } from '../broadcast/screens';
import { causeOf, notSaved } from '../faults';
import type { Services } from '../services';
import type { Transport } from '../broadcast/showing';
import { Precomputer } from './precomputer';
import { Verdicts } from './verdicts';
import { summaryOf } from '@/lib/room/views/summary';

export interface OpenRoom {
  operatorKey: string;
  live: LiveRoom;
  screens: Screens;
  verdicts: Verdicts;
}

/** A room in memory, on its way there, or lately found to be unreadable. */
interface Slot {
  opening: Promise<OpenRoom | Refusal>;
  found?: OpenRoom | Refusal;
  /** Heartbeats since it was last used. Unlike time, they do not pass while a laptop sleeps. */
  idle: number;
}

/** A clock comes back from a crash within this much of where it was. */
const HEARTBEAT = 500;
/** Longer than Node lets a request take, so none is left holding a room that has gone. */
export const IDLE_AFTER = 10 * 60_000;
/** A roomful of screens keep knocking at a damaged room, and must not have it read and reported each time. */
export const REREAD_AFTER = 10_000;
const ROOMS_LISTED = 50;
const CODE_ATTEMPTS = 100;

/** Another server may have just answered a join or an action, and whoever asks next has to find it here. */
async function caughtUp(room: OpenRoom | Refusal): Promise<OpenRoom | Refusal> {
  const read = room instanceof Refusal ? room : await room.live.submit(null, 'read');
  return read instanceof Refusal ? read : room;
}

/** Creates rooms, and keeps those in use in memory. */
export class Rooms {
  /** Hears that screens have come or gone in a room. */
  onPresence: (code: string) => void = () => {};
  private readonly slots = new Map<string, Slot>();
  private readonly precomputer: Precomputer;
  private readonly newRooms: Allowance;
  private stopHeartbeat = () => {};
  private heartbeatFailing = false;
  private closed = false;

  constructor(
    private readonly services: Services,
    private readonly transport: Transport,
    /** Hears the keys of the questions that rooms draw, once they are saved. */
    private readonly onAsked: (keys: string[]) => void = () => {},
  ) {
    this.precomputer = new Precomputer(
      services,
      () => this.opened.map(({ live }) => live),
      () => this.redraw(),
    );
    this.newRooms = new Allowance(NEW_ROOMS, services.clock);
    this.beat();
  }

  get opened(): OpenRoom[] {
    return [...this.slots.keys()].flatMap((code) => this.find(code) ?? []);
  }

  async create({ rehearsal = false } = {}): Promise<{ code: string; operatorKey: string } | Refusal> {
    const { store, clock, random, report, monitor } = this.services;
    const operatorKey = newSecret();
    try {
      const refusal = noNewRoom(await store.count(), this.newRooms);
      if (refusal) return refusal;
      const [inherited] = await readEverywhere<Preferences>(store, PREFERENCES);
      for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
        const code = drawCode(random);
        const first = commitOf(newRoom(code), { ...newRoom(code, inherited?.value), rehearsal }, clock.now());
        if (!(await store.create(code, operatorKey, first))) continue;
        monitor?.log.info({ room: code }, 'Room created');
        return { code, operatorKey };
      }
    } catch (fault) {
      monitor?.notSaved();
      report('A new room could not be saved', fault);
      return notSaved(fault);
    }
    return new Refusal('room-full', 'This server has run out of room codes.');
  }

  open(typed: string): Promise<OpenRoom | Refusal> {
    const code = tidyCode(typed);
    const known = this.slots.get(code);
    if (known && !(known.found instanceof Refusal)) known.idle = 0;
    if (known) return this.services.cluster ? known.opening.then(caughtUp) : known.opening;
    const slot: Slot = { opening: this.load(code), idle: 0 };
    this.slots.set(code, slot);
    void slot.opening.then((found) => {
      slot.found = found;
      if (!(found instanceof Refusal)) this.precomputer.provideFor(found.live.room);
      else if (found.code === 'unknown-room') this.slots.delete(code);
    });
    return slot.opening;
  }

  /** Only if it is in memory, and without counting as a use. */
  find(code: string): OpenRoom | null {
    const found = this.slots.get(code)?.found;
    return !found || found instanceof Refusal ? null : found;
  }

  async list(): Promise<RoomListing[]> {
    const { store, site } = this.services;
    const listings: RoomListing[] = [];
    for (const stored of await store.list(ROOMS_LISTED)) {
      const older = ifSound(() => isOutdated(stored)) && (await store.load(stored.code));
      const summary = ifSound(() => (older ? summaryOf(readRoom(older, site)) : readSummary(stored)));
      const game = site.games.find(({ id }) => id === summary?.game)?.title ?? null;
      const unreadable = !summary || (summary.game !== null && game === null);
      listings.push({
        code: stored.code,
        operatorKey: stored.operatorKey,
        updatedAt: stored.updatedAt,
        people: summary?.people ?? 0,
        game,
        rehearsal: summary?.rehearsal ?? false,
        ...(unreadable && { unreadable }),
      });
    }
    return listings;
  }

  /** For when something outside the rooms has changed what they show. */
  redraw(): void {
    for (const { live, screens } of this.opened) screens.show(live.room);
  }

  /** Saves and answers the commands that are waiting, and notes where each running clock has got to. */
  async close(): Promise<void> {
    this.closed = true;
    this.stopHeartbeat();
    this.precomputer.close();
    await Promise.all(this.opened.map(({ live }) => live.close()));
    await this.saveHeartbeat();
  }

  private async load(code: string): Promise<OpenRoom | Refusal> {
    const { store, monitor } = this.services;
    const report = (what: string, fault: unknown) => this.services.report(what, fault, code);
    const services = { ...this.services, report };
    try {
      const stored = isCode(code) ? await store.load(code) : null;
      if (!stored)
        return new Refusal('unknown-room', 'There is no room with that code. Check it against the big screen.');
      const publish = (change: Change) => {
        if (!room.rehearsal) this.onAsked(change.room.asked.slice(noted));
        noted = change.room.asked.length;
        screens.show(change.room, change.cues);
        this.precomputer.provideFor(change.room);
      };
      const warn = (fault: unknown) => screens.warn(fault === null ? null : causeOf(fault));
      const expect = (change: Change) => screens.expect(change.room, change.cues);
      const writer = new RoomWriter(stored, services, { expect, publish, warn });
      const { room } = writer;
      let noted = room.asked.length;
      const screens = new Screens(room, this.transport, services, () => this.onPresence(code));
      const live = new LiveRoom(writer, services, (sender) => screens.links.reach(sender));
      if (this.closed) await live.close();
      monitor?.log.info({ room: code }, 'Room opened');
      return { operatorKey: stored.operatorKey, live, screens, verdicts: new Verdicts() };
    } catch (fault) {
      report(`Room ${code} could not be opened`, fault);
      return new Refusal('fault', `Room ${code} could not be opened. ${causeOf(fault)}`);
    }
  }

  private beat(): void {
    void this.saveHeartbeat();
    this.putAwayIdle();
    this.stopHeartbeat = this.services.clock.after(HEARTBEAT, () => this.beat());
  }

  private async saveHeartbeat(): Promise<void> {
    const { store, clock, report } = this.services;
    const codes = this.opened.filter(({ live }) => live.ticking).map(({ live }) => live.room.code);
    if (codes.length > 0)
      await store.heartbeat(codes, clock.now()).then(
        () => (this.heartbeatFailing = false),
        (fault: unknown) => {
          if (!this.heartbeatFailing) report('The heartbeat could not be saved', fault);
          this.heartbeatFailing = true;
        },
      );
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
