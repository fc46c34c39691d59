import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { msg, type Words } from '@/lib/language/words';
import type { Say } from '@/lib/language/translator';
import { Refusal } from '@/lib/refusal';
import type { Instant } from '@/lib/timing/time';
import { explain } from '../faults';
import type { Services } from '../services';
import { ifSound } from '../store/shapes';
import type { Entry } from '../store/store';
import { inEnglish } from '../translators';

interface Kind<T> {
  /** The entries' kind, the field that holds the value, and the word for one in a message. */
  kind: 'show' | 'league';
  format: number;
  most: number;
  /** Whatever is written or read passes through it. */
  check: (written: unknown) => T | Refusal;
  /** Gives a new one a name that is not taken. Left out, two may share a name. */
  renamed?: (value: T, taken: ReadonlySet<string | null>) => T;
}

export interface Kept<T> {
  id: string;
  revision: number;
  updatedAt: Instant;
  value: T;
}

const envelope = z.looseObject({ format: z.number(), revision: z.int(), updatedAt: z.number() });

/** Going by the text names even one whose JSON is cut short. */
const nameIn = (json: string) =>
  ifSound(() => z.string().parse(JSON.parse(/"name": ?("(?:[^"\\]|\\.)*")/.exec(json)?.[1] ?? '')));

/** Small named things of the host's, an entry each. Nothing is held in memory, so servers that share a store agree. */
export class Documents<T> {
  constructor(
    private readonly services: Pick<Services, 'store' | 'clock'>,
    private readonly of: Kind<T>,
  ) {}

  async list(say: Say = inEnglish) {
    const kept: Kept<T>[] = [];
    const unreadable: { id: string; name: string | null; message: string }[] = [];
    for (const entry of await this.services.store.entries(this.of.kind)) {
      const read = this.read(entry);
      if (read instanceof Refusal)
        unreadable.push({ id: entry.id, name: nameIn(entry.json), message: say(read.message) });
      else kept.push(read);
    }
    return { kept, unreadable };
  }

  async find(id: string): Promise<Kept<T> | Refusal> {
    const entry = await this.entry(id);
    return entry instanceof Refusal ? entry : this.read(entry);
  }

  async create(written: unknown): Promise<Kept<T> | Refusal> {
    const { store, clock } = this.services;
    const { kind, most, check, renamed } = this.of;
    const value = check(written);
    if (value instanceof Refusal) return value;
    const entries = await store.entries(kind);
    if (entries.length >= most)
      return new Refusal(
        'too-large',
        msg('The library holds up to {most} {kind, select, show {shows} other {leagues}}. Delete one first.', {
          most,
          kind,
        }),
      );
    const named = renamed?.(value, new Set(entries.map(({ json }) => nameIn(json)))) ?? value;
    const kept = { id: randomUUID(), revision: 0, updatedAt: clock.now(), value: named };
    return store.putEntry(this.entryOf(kept)).then(() => kept, this.notSaved);
  }

  /** `revision` is the one that the edit was made to. */
  async replace(id: string, revision: number, written: unknown): Promise<Kept<T> | Refusal> {
    const { store, clock } = this.services;
    const [value, entry] = [this.of.check(written), await this.entry(id)];
    if (value instanceof Refusal) return value;
    if (entry instanceof Refusal) return entry;
    const before = this.read(entry);
    // An edit that is sent again, because its answer was lost, is no conflict.
    if (before instanceof Refusal || isDeepStrictEqual(before.value, value)) return before;
    const changed = new Refusal(
      'too-late',
      msg('This {kind, select, show {show} other {league}} has been changed somewhere else since it was opened here.', {
        kind: this.of.kind,
      }),
    );
    if (before.revision !== revision) return changed;
    const kept = { id, revision: revision + 1, updatedAt: clock.now(), value };
    return store.swapEntry(this.entryOf(kept), entry.json).then((swapped) => (swapped ? kept : changed), this.notSaved);
  }

  /** One that cannot be read can still be deleted. */
  async remove(id: string): Promise<object | Refusal> {
    const entry = await this.entry(id);
    if (entry instanceof Refusal) return entry;
    return this.services.store.removeEntry(this.of.kind, id).then(() => ({}), this.notSaved);
  }

  private readonly notSaved = (fault: unknown) =>
    new Refusal(
      'not-saved',
      msg('The {kind, select, show {show} other {league}} could not be saved: {cause}.', {
        kind: this.of.kind,
        cause: explain(fault),
      }),
    );

  /** PostgreSQL would fail on some characters, so an id that we cannot have given is not looked for. */
  private async entry(id: string): Promise<Entry | Refusal> {
    const { kind } = this.of;
    const entry = /^[\w-]{1,64}$/.test(id) ? await this.services.store.entry(kind, id) : null;
    return (
      entry ??
      new Refusal(
        `unknown-${kind}`,
        msg('There is no such {kind, select, show {show} other {league}}. It may have been deleted.', { kind }),
      )
    );
  }

  private entryOf({ id, value, ...kept }: Kept<T>): Entry {
    const { kind, format } = this.of;
    return { kind, id, json: JSON.stringify({ format, ...kept, [kind]: value }) };
  }

  private read({ id, json }: Entry): Kept<T> | Refusal {
    const { kind, format, check } = this.of;
    const unreadable = (say: (what: Words) => Words) => {
      const name = nameIn(json);
      return new Refusal(
        'not-allowed',
        say(
          name === null
            ? msg('A {kind, select, show {show} other {league}}', { kind })
            : msg('The {kind, select, show {show} other {league}} “{name}”', { kind, name }),
        ),
      );
    };
    const parsed = ifSound(() => z.looseObject({ format: z.number() }).parse(JSON.parse(json)));
    if (parsed && parsed.format > format)
      return unreadable((what) => msg('{what} was saved by a newer Showcaller. Upgrade to open it.', { what }));
    const { data } = envelope.safeParse(parsed);
    if (data?.format !== format) return unreadable((what) => msg('{what} is damaged.', { what }));
    const value = check(data[kind]);
    if (value instanceof Refusal)
      return unreadable((what) => msg('{what} cannot be read. {why}', { what, why: value.message }));
    return { id, revision: data.revision, updatedAt: data.updatedAt, value };
  }
}
