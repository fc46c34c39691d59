import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { MAX_SHOWS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { prepareShow, type KeptShow, type PreparedShow, type ShowList } from '@/lib/shows/prepared';
import { causeOf } from '../faults';
import type { Services } from '../services';
import { tooNew } from '../store/format';
import { ifSound } from '../store/shapes';
import type { Entry } from '../store/store';

const SHOW = 'show';
const FORMAT = 1;

const stored = z.object({ format: z.literal(FORMAT), revision: z.int(), updatedAt: z.number(), show: z.unknown() });

const NO_SHOW = new Refusal('unknown-show', 'There is no such show. It may have been deleted.');
const CHANGED = new Refusal('too-late', 'This show has been changed somewhere else since it was opened here.');
const FULL = new Refusal('too-large', `The library holds up to ${MAX_SHOWS} shows. Delete one first.`);

/** Going by the text names even a show whose JSON is cut short. */
const nameIn = (json: string) =>
  ifSound(() => z.string().parse(JSON.parse(/"name": ?("(?:[^"\\]|\\.)*")/.exec(json)?.[1] ?? '')));

const entryOf = ({ id, ...kept }: KeptShow): Entry => ({
  kind: SHOW,
  id,
  json: JSON.stringify({ format: FORMAT, ...kept }),
});

const notSaved = (fault: unknown) => new Refusal('not-saved', `The show could not be saved: ${causeOf(fault)}.`);

/** The host's shows. Nothing is held in memory, so servers that share a store always agree. */
export class ShowLibrary {
  constructor(private readonly services: Pick<Services, 'store' | 'clock' | 'site'>) {}

  async list(): Promise<ShowList> {
    const list: ShowList = { shows: [], unreadable: [] };
    for (const entry of await this.services.store.entries(SHOW)) {
      const kept = this.read(entry);
      if (kept instanceof Refusal) {
        list.unreadable.push({ id: entry.id, name: nameIn(entry.json), message: kept.message });
      } else {
        const { show, ...rest } = kept;
        list.shows.push({ ...rest, name: show.name, rounds: show.items.filter(({ kind }) => kind === 'round').length });
      }
    }
    list.shows.sort((a, b) => b.updatedAt - a.updatedAt);
    return list;
  }

  async find(id: string): Promise<KeptShow | Refusal> {
    const entry = await this.entry(id);
    return entry ? this.read(entry) : NO_SHOW;
  }

  async create(written: unknown): Promise<KeptShow | Refusal> {
    const { store, clock } = this.services;
    const show = this.prepare(written);
    if (show instanceof Refusal) return show;
    if ((await store.entries(SHOW)).length >= MAX_SHOWS) return FULL;
    const kept = { id: randomUUID(), revision: 0, updatedAt: clock.now(), show };
    return store.putEntry(entryOf(kept)).then(() => kept, notSaved);
  }

  /** `revision` is the one that the edit was made to. */
  async replace(id: string, revision: number, written: unknown): Promise<KeptShow | Refusal> {
    const { store, clock } = this.services;
    const [show, entry] = [this.prepare(written), await this.entry(id)];
    if (show instanceof Refusal) return show;
    if (!entry) return NO_SHOW;
    const before = this.read(entry);
    // An edit that is sent again, because its answer was lost, is no conflict.
    if (before instanceof Refusal || isDeepStrictEqual(before.show, show)) return before;
    if (before.revision !== revision) return CHANGED;
    const kept = { id, revision: revision + 1, updatedAt: clock.now(), show };
    return store.swapEntry(entryOf(kept), entry.json).then((swapped) => (swapped ? kept : CHANGED), notSaved);
  }

  /** One that cannot be read can still be deleted. */
  async remove(id: string): Promise<object | Refusal> {
    if (!(await this.entry(id))) return NO_SHOW;
    return this.services.store.removeEntry(SHOW, id).then(() => ({}), notSaved);
  }

  /** PostgreSQL would fail on some characters, so an id that we cannot have given is not looked for. */
  private async entry(id: string): Promise<Entry | null> {
    return /^[\w-]{1,64}$/.test(id) ? this.services.store.entry(SHOW, id) : null;
  }

  private prepare(written: unknown): PreparedShow | Refusal {
    return prepareShow(written, this.services.site.games);
  }

  private read({ id, json }: Entry): KeptShow | Refusal {
    const unreadable = (say: (what: string) => string) => {
      const name = nameIn(json);
      return new Refusal('not-allowed', say(name === null ? 'A show' : `The show “${name}”`));
    };
    const parsed = ifSound(() => z.looseObject({ format: z.number() }).parse(JSON.parse(json)));
    if (parsed && parsed.format > FORMAT) return unreadable((what) => tooNew(what).message);
    const { data } = stored.safeParse(parsed);
    if (!data) return unreadable((what) => `${what} is damaged.`);
    const show = this.prepare(data.show);
    if (show instanceof Refusal) return unreadable((what) => `${what} cannot be read. ${show.message}`);
    return { id, revision: data.revision, updatedAt: data.updatedAt, show };
  }
}
