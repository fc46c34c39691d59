import { setImmediate as breathe } from 'node:timers/promises';
import type { Say, Translator } from '@/lib/language/translator';
import { msg, type Words } from '@/lib/language/words';
import { ROOMS_A_PAGE } from '@/lib/limits';
import type { RoomListing, RoomPage } from '@/lib/protocol';
import { summaryOf, type Summary } from '@/lib/room/views/summary';
import type { Services } from '../services';
import { readRoom, readSummary } from '../store/format';
import { ifSound } from '../store/shapes';
import type { RoomStub } from '../store/store';
import { matcherOf } from '../words';
import { localeOf, type Language } from '@/lib/language/languages';

const UNKNOWN: Summary = {
  title: '',
  playedAt: null,
  winners: [],
  game: null,
  finished: false,
  people: 0,
  rehearsal: false,
};

/** "Friday 6 March 2026" and "2026-03-06", where the server is. */
const datesIn = (language: Language) => [
  new Intl.DateTimeFormat(localeOf(language), { dateStyle: 'full' }),
  new Intl.DateTimeFormat('sv'),
];

function wordsOf(
  { code, title, winners, game, rehearsal, playedAt, updatedAt }: RoomListing,
  formats: Intl.DateTimeFormat[],
  say: Say,
): string {
  const dates = formats.map((format) => format.format(playedAt ?? updatedAt));
  return [code, title, ...winners, game, rehearsal ? say(msg('Rehearsal')) : '', ...dates].join('\n');
}

/** In no language yet. */
type Listing = Omit<RoomListing, 'game' | 'winners'> & { game: Words | null; winners: Words[] };

/** The host's list of every room. It opens none of them. */
export class RoomList {
  /** By operator key, since a code can be used again. A room is read again only when it has changed. */
  private readonly known = new Map<string, { revision: number; listing: Listing }>();

  constructor(private readonly services: Services) {}

  /** The last used first. */
  async find(typed: string, offset: number, { language, say }: Translator): Promise<RoomPage> {
    const stubs = await this.services.store.list();
    const keys = new Set(stubs.map(({ operatorKey }) => operatorKey));
    for (const key of this.known.keys()) if (!keys.has(key)) this.known.delete(key);

    const matches = matcherOf(typed);
    const pageOf = <T>(all: T[]) => all.slice(offset, offset + ROOMS_A_PAGE);
    if (!matches) return { total: stubs.length, rooms: await this.listings(pageOf(stubs), say) };
    const formats = datesIn(language);
    const found = await this.listings(stubs, say, (room) => matches(wordsOf(room, formats, say)));
    return { total: found.length, rooms: pageOf(found) };
  }

  private async listings(stubs: RoomStub[], say: Say, wanted?: (room: RoomListing) => boolean): Promise<RoomListing[]> {
    const listings: RoomListing[] = [];
    for (const stub of stubs) {
      // SQLite never yields, and a show may be on.
      await breathe();
      const known = this.known.get(stub.operatorKey);
      const read = known?.revision === stub.revision ? known.listing : await this.read(stub);
      const listing = read && { ...read, game: read.game && say(read.game), winners: read.winners.map(say) };
      if (listing && (!wanted || wanted(listing))) listings.push(listing);
    }
    return listings;
  }

  /** Null if it has just been deleted. */
  private async read({ code, operatorKey, revision, updatedAt }: RoomStub): Promise<Listing | null> {
    const { store, site } = this.services;
    const head = await store.head(code);
    if (!head) return null;
    let summary = ifSound(() => readSummary(head));
    const whole = summary ? null : await store.load(code);
    if (whole) summary = ifSound(() => summaryOf(readRoom(whole, site)));
    const { title, playedAt, winners, tied, finished, people, rehearsal, game: playing } = summary ?? UNKNOWN;
    const game = site.games.find(({ id }) => id === playing)?.title ?? null;
    const unreadable = !summary || (playing !== null && game === null);
    const named = winners.map((one) => (typeof one === 'number' ? msg('Team {number}', { number: one }) : one));
    const said = { title, playedAt, winners: named, ...(tied && { tied }), finished, people, rehearsal, game };
    const listing: Listing = { code, operatorKey, updatedAt, ...said, ...(unreadable && { unreadable }) };
    this.known.set(operatorKey, { revision, listing });
    return listing;
  }
}
