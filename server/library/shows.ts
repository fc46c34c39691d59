import { isDeepStrictEqual } from 'node:util';
import { MAX_SHOWS } from '@/lib/limits';
import type { Say } from '@/lib/language/translator';
import { Refusal } from '@/lib/refusal';
import { LONGEST } from '@/lib/room/stage/state';
import { prepareShow, type KeptShow, type PreparedShow, type ShowList } from '@/lib/shows/prepared';
import { shortened } from '@/lib/words';
import type { Services } from '../services';
import { Documents, type Kept } from './documents';

function asShow(kept: Kept<PreparedShow> | Refusal): KeptShow | Refusal {
  if (kept instanceof Refusal) return kept;
  const { value: show, ...rest } = kept;
  return { ...rest, show };
}

/** With a number after its name, if another show has that. */
function renamed(show: PreparedShow, taken: ReadonlySet<string | null>): PreparedShow {
  let { name } = show;
  for (let number = 2; taken.has(name); number++) name = `${shortened(show.name, LONGEST.title - 4)} ${number}`;
  return { ...show, name };
}

/** The host's shows. */
export class ShowLibrary {
  private readonly documents: Documents<PreparedShow>;

  private readonly games: Services['site']['games'];

  constructor(services: Pick<Services, 'store' | 'clock' | 'site'>) {
    this.games = services.site.games;
    this.documents = new Documents(services, {
      kind: 'show',
      format: 1,
      most: MAX_SHOWS,
      check: (written) => prepareShow(written, this.games, services.site.translator('en').say),
      renamed,
    });
  }

  async list(say?: Say): Promise<ShowList> {
    const { kept, unreadable } = await this.documents.list(say);
    const shows = kept.map(({ value: { name, items }, ...rest }) => ({
      ...rest,
      name,
      rounds: items.filter(({ kind }) => kind === 'round').length,
    }));
    return { shows: shows.sort((a, b) => b.updatedAt - a.updatedAt), unreadable };
  }

  /** Items with no title are given one through `say`, which `create` and `replace` would give in English. */
  prepare(written: unknown, say: Say): PreparedShow | Refusal {
    return prepareShow(written, this.games, say);
  }

  find(id: string): Promise<KeptShow | Refusal> {
    return this.documents.find(id).then(asShow);
  }

  create(written: unknown): Promise<KeptShow | Refusal> {
    return this.documents.create(written).then(asShow);
  }

  /** One that differs at most in its name is not kept twice. */
  async findOrCreate(show: PreparedShow): Promise<KeptShow | Refusal> {
    const { kept } = await this.documents.list();
    const same = kept.find(({ value }) => isDeepStrictEqual({ ...value, name: show.name }, show));
    return same ? asShow(same) : this.create(show);
  }

  /** `revision` is the one that the edit was made to. */
  replace(id: string, revision: number, written: unknown): Promise<KeptShow | Refusal> {
    return this.documents.replace(id, revision, written).then(asShow);
  }

  remove(id: string): Promise<object | Refusal> {
    return this.documents.remove(id);
  }
}
