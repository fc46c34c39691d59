import { randomUUID } from 'node:crypto';
import { msg } from '@/lib/language/words';
import type { Instant } from '@/lib/timing/time';
import type { Library, Pack, Problem, Question } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { causeOf, explain } from '../faults';
import { askedKey } from '../store/host-rows';
import type { Store } from '../store/store';
import { CHANGED, digestOf, edited, locate, reordered, type Edit, type Target } from './pack-edits';
import { entryOf, PACK, readPack, rewriteQuestions, writeQuestions, type StoredPack } from './stored-pack';
import { piecesNamedIn, removePieces, removeUnnamed } from './pieces';

/** They are all held in memory. */
const MOST = { packs: 500, questions: 250_000 };

const FULL = msg(
  'The library holds up to {packs} packs and {questions, number} questions. Export and delete a pack first.',
  MOST,
);

const NO_PACK = new Refusal('unknown-pack', msg('There is no such pack. It may have been deleted.'));

/** The library as rooms see it, and the changes that a host makes to it. Each is in the store before it shows. */
export class PackLibrary implements Library {
  packs: readonly Pack[];
  readonly problems: Problem[];
  readonly lastAsked = new Map<string, Instant>();
  onChange = () => {};
  /** Hears of the changes that are made through this server. */
  onWrite = () => {};
  private readonly stored = new Map<string, StoredPack>();
  /** Each pack's entry, as it was last read or written. */
  private readonly seen = new Map<string, string>();
  private refreshing: Promise<unknown> | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly store: Store,
    files: Omit<Library, 'lastAsked'>,
  ) {
    this.packs = files.packs;
    this.problems = [...files.problems];
  }

  /** A pack that cannot be read becomes a problem, and stays in the store. */
  static async open(store: Store, files: Omit<Library, 'lastAsked'>): Promise<PackLibrary> {
    const library = new PackLibrary(store, files);
    for (const fault of await library.reread())
      library.problems.push({
        file: msg('A stored pack'),
        row: null,
        message: msg('It cannot be read: {cause}', { cause: causeOf(fault) }),
      });
    await library.recall(0);
    return library;
  }

  /** Takes in what other servers have done to the packs. Calls that wait their turn together share one reading. */
  refresh(): Promise<unknown> {
    return (this.refreshing ??= this.inTurn(() => Promise.resolve()));
  }

  /** Notes the questions that any room has asked since then. */
  async recall(since: Instant): Promise<void> {
    for (const { json, at } of await this.store.askedSince(since)) {
      const key = askedKey(json);
      if (key !== null) this.lastAsked.set(key, Math.max(at, this.lastAsked.get(key) ?? 0));
    }
  }

  find(id: string): Pack | Refusal {
    return this.packs.find((pack) => pack.id === id) ?? NO_PACK;
  }

  revisionOf(id: string): number {
    return this.stored.get(id)?.revision ?? 0;
  }

  noteAsked(keys: readonly string[], at: Instant): void {
    for (const key of keys) this.lastAsked.set(key, at);
  }

  create(name: string, questions: readonly Question[], now: Instant): Promise<Pack | Refusal> {
    return this.inTurn(async () => {
      if (this.stored.size >= MOST.packs || this.size + questions.length > MOST.questions)
        return new Refusal('too-large', FULL);
      const pieces = await writeQuestions(this.store, questions);
      return this.save({ id: randomUUID(), name: this.unused(name), revision: 0, createdAt: now, pieces });
    });
  }

  rename(id: string, name: string): Promise<Pack | Refusal> {
    return this.change(id, (pack) => this.save({ ...pack, name: this.unused(name, id) }, pack));
  }

  remove(id: string): Promise<object | Refusal> {
    return this.change(id, async ({ pieces }) => {
      await this.store.removeEntry(PACK, id);
      this.hide(id);
      this.onChange();
      this.onWrite();
      await this.discard(pieces);
      return {};
    });
  }

  edit(id: string, edit: Edit): Promise<Pack | Refusal> {
    const stale = ({ revision }: StoredPack) => (edit.revision ?? revision) !== revision;
    return this.rewrite(id, (questions, pack) => (stale(pack) ? CHANGED : edited(questions, edit)));
  }

  /** To another pack, it is added there before it is taken from here, so that a failure loses nothing. */
  async move(id: string, target: Target, to: { pack?: string; place?: number }): Promise<Pack | Refusal> {
    if ((to.pack ?? id) === id)
      return this.rewrite(id, (questions) => reordered(questions, target, to.place ?? Infinity));
    const question = await this.change(id, ({ pieces }) => {
      const questions = pieces.flatMap((piece) => piece.questions);
      const from = locate(questions, target);
      return Promise.resolve(from instanceof Refusal ? from : (questions[from] as Question));
    });
    if (question instanceof Refusal) return question;
    const added = await this.edit(to.pack ?? id, { question, before: to.place, once: true });
    return added instanceof Refusal
      ? added
      : this.edit(id, { place: target.place, was: digestOf(question), question: null });
  }

  private rewrite(
    id: string,
    change: (questions: readonly Question[], pack: StoredPack) => readonly Question[] | Refusal,
  ) {
    return this.change(id, async (pack) => {
      const before = pack.pieces.flatMap((piece) => piece.questions);
      const questions = change(before, pack);
      if (questions instanceof Refusal) return questions;
      if (questions === before) return this.find(id);
      if (questions.length > before.length && this.size >= MOST.questions) return new Refusal('too-large', FULL);
      const pieces = await rewriteQuestions(this.store, pack.pieces, questions);
      const saved = await this.save({ ...pack, revision: pack.revision + 1, pieces }, pack);
      const [kept, dropped] = saved instanceof Refusal ? [pack.pieces, pieces] : [pieces, pack.pieces];
      await this.discard(dropped.filter((piece) => !kept.includes(piece)));
      return saved;
    });
  }

  private get size(): number {
    return this.packs.reduce((sum, { fromFile, questions }) => sum + (fromFile ? 0 : questions.length), 0);
  }

  /** The name, with a number after it if another pack has it. */
  private unused(name: string, own?: string): string {
    const taken = new Set(this.packs.flatMap((pack) => (pack.id === own ? [] : [pack.name.toLowerCase()])));
    for (let number = 1; ; number++) {
      const tried = number === 1 ? name : `${name} ${number}`;
      if (!taken.has(tried.toLowerCase())) return tried;
    }
  }

  private inTurn<T>(work: () => Promise<T | Refusal>): Promise<T | Refusal> {
    const done = this.queue
      .then(() => {
        this.refreshing = null;
        return this.reread();
      })
      .then(work)
      .catch(
        (fault: unknown) =>
          new Refusal('not-saved', msg('That could not be saved: {cause}.', { cause: explain(fault) })),
      );
    this.queue = done;
    return done;
  }

  private change<T>(id: string, work: (pack: StoredPack) => Promise<T | Refusal>): Promise<T | Refusal> {
    return this.inTurn(async () => {
      const pack = this.stored.get(id);
      if (pack) return work(pack);
      return this.find(id) instanceof Refusal
        ? NO_PACK
        : new Refusal('not-allowed', msg('This pack is read from a file. Edit the file, or make a copy.'));
    });
  }

  /** Brings the library in line with the store, and gives the faults of the packs that could not be read. */
  private async reread(): Promise<unknown[]> {
    const entries = await this.store.entries(PACK);
    const changed = entries.filter(({ id, json }) => this.seen.get(id) !== json);
    const gone = [...this.stored.keys()].filter((id) => !entries.some((entry) => entry.id === id));
    const read: StoredPack[] = [];
    const faults: unknown[] = [];
    for (const entry of changed)
      await readPack(this.store, entry).then(
        (pack) => read.push(pack),
        (fault) => faults.push(fault),
      );
    for (const pack of read.sort((a, b) => a.createdAt - b.createdAt))
      this.show(pack, changed.find(({ id }) => id === pack.id)?.json ?? '');
    for (const id of gone) this.hide(id);
    if (read.length + gone.length > 0) this.onChange();
    return faults;
  }

  private async save(pack: StoredPack, replaced?: StoredPack): Promise<Pack | Refusal> {
    const entry = entryOf(pack);
    try {
      if (!replaced) await this.store.putEntry(entry);
      else if (!(await this.store.swapEntry(entry, this.seen.get(pack.id) ?? ''))) return CHANGED;
    } catch (fault) {
      await removeUnnamed(this.store, piecesNamedIn(entry.json)).catch(() => {});
      throw fault;
    }
    const shown = this.show(pack, entry.json);
    this.onChange();
    this.onWrite();
    return shown;
  }

  /** The change stands by now. What cannot be removed is swept up at the next start. */
  private discard(pieces: StoredPack['pieces']): Promise<void> {
    return removePieces(
      this.store,
      pieces.map(({ id }) => id),
    ).catch(() => {});
  }

  private hide(id: string): void {
    this.stored.delete(id);
    this.seen.delete(id);
    this.packs = this.packs.filter((pack) => pack.id !== id);
  }

  private show(stored: StoredPack, json: string): Pack {
    const { id, name, pieces } = stored;
    const pack = { id, name, fromFile: false, questions: pieces.flatMap(({ questions }) => questions) };
    this.packs = this.stored.has(id) ? this.packs.map((one) => (one.id === id ? pack : one)) : [...this.packs, pack];
    this.stored.set(id, stored);
    this.seen.set(id, json);
    return pack;
  }
}
