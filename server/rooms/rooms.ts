import type { RoomListing } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import type { Change } from '@/lib/room/apply';
import { CODE_LENGTH, drawCode, tidyCode } from '@/lib/room/code';
import { newRoom, type Preferences } from '@/lib/room/room';
import { recoverRoom } from '@/lib/room/wake';
import { newSecret } from '../secrets';
import { commitOf, PREFERENCES, readHead, readRoom } from '../store/format';
import { LiveRoom } from './live-room';
import { Receipts } from './receipts';
import { Screens, type Outlet } from './screens';
import { causeOf, type Services } from './services';
import { Studies } from './studies';

export interface OpenRoom {
  operatorKey: string;
  live: LiveRoom;
  screens: Screens;
}

/** A clock comes back from a crash within this much of where it was. */
const HEARTBEAT = 500;
const ROOMS_LISTED = 50;
const CODE_ATTEMPTS = 100;

/** Creates rooms, and keeps the open ones in memory. */
export class Rooms {
  private readonly opening = new Map<string, Promise<OpenRoom | Refusal>>();
  private readonly opened = new Set<OpenRoom>();
  private readonly studies: Studies;
  private stopHeartbeat = () => {};

  constructor(
    private readonly services: Services,
    private readonly outlet: Outlet,
    /** Hears the keys of the questions that rooms draw, once they are saved. */
    private readonly onAsked: (keys: string[]) => void = () => {},
  ) {
    this.studies = new Studies(services, () => [...this.opened].map(({ live }) => live));
    this.beat();
  }

  async create({ rehearsal = false } = {}): Promise<{ code: string; operatorKey: string } | Refusal> {
    const { store, clock, random } = this.services;
    const inherited = await store.latestPart(PREFERENCES);
    const operatorKey = newSecret();
    for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
      const code = drawCode(random);
      const preferences = inherited === null ? undefined : (JSON.parse(inherited) as Preferences);
      const room = { ...newRoom(code, preferences), rehearsal };
      if (await store.create(code, operatorKey, commitOf(newRoom(code), room, clock.now())))
        return { code, operatorKey };
    }
    return new Refusal('room-full', 'This server has run out of room codes.');
  }

  open(typed: string): Promise<OpenRoom | Refusal> {
    const code = tidyCode(typed);
    let room = this.opening.get(code);
    if (!room) {
      room = this.load(code);
      this.opening.set(code, room);
      void room.then((found) => found instanceof Refusal && this.opening.delete(code));
    }
    return room;
  }

  async list(): Promise<RoomListing[]> {
    const { store, site } = this.services;
    return (await store.list(ROOMS_LISTED)).map((stored) => {
      const { headcount, play, rehearsal = false } = readHead(stored);
      const game = site.games.find(({ id }) => id === play?.game)?.title ?? null;
      return {
        code: stored.code,
        operatorKey: stored.operatorKey,
        updatedAt: stored.updatedAt,
        people: headcount,
        game,
        rehearsal,
      };
    });
  }

  /** For when something outside the rooms has changed what they show. */
  redraw(): void {
    for (const { live, screens } of this.opened) screens.show(live.room);
  }

  async close(): Promise<void> {
    this.stopHeartbeat();
    this.studies.close();
    await Promise.all([...this.opened].map(({ live }) => live.close()));
  }

  private async load(code: string): Promise<OpenRoom | Refusal> {
    const { store, site, report } = this.services;
    try {
      const stored = code.length === CODE_LENGTH ? await store.load(code) : null;
      if (!stored)
        return new Refusal('unknown-room', 'There is no room with that code. Check it against the big screen.');
      // Stopping its clocks needs no commit: until the next one, loading it again gives the same.
      const room = recoverRoom(readRoom(stored, site), stored.aliveAt, site);
      const screens = new Screens(room, this.outlet, this.services);
      let noted = room.asked.length;
      const publish = (change: Change) => {
        if (!room.rehearsal) this.onAsked(change.room.asked.slice(noted));
        noted = change.room.asked.length;
        screens.show(change.room, change.cues);
        this.studies.provideFor(change.room);
      };
      const reach = (sender: string) => screens.links.reach(sender);
      const live = new LiveRoom(room, new Receipts(stored.parts), this.services, publish, reach);
      const open = { operatorKey: stored.operatorKey, live, screens };
      this.opened.add(open);
      this.studies.provideFor(room);
      return open;
    } catch (fault) {
      report(`Room ${code} could not be opened`, fault);
      return new Refusal('fault', `Room ${code} could not be opened: ${causeOf(fault)}`);
    }
  }

  private beat(): void {
    const { store, clock, report } = this.services;
    const codes = [...this.opened].filter(({ live }) => live.ticking).map(({ live }) => live.room.code);
    if (codes.length > 0)
      store.heartbeat(codes, clock.now()).catch((fault: unknown) => report('The heartbeat could not be saved', fault));
    this.stopHeartbeat = clock.after(HEARTBEAT, () => this.beat());
  }
}
