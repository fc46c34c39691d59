import { isDeepStrictEqual } from 'node:util';
import type { Question } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import type { Instant } from '@/lib/timing/time';
import type { PackLibrary } from './packs';

/**
 * Adds all of them or none, and gives their ids. A pack that is there already is used in place of a new one, if it can be
 * edited or `orFromFile` is set.
 */
export async function addPacks(
  library: PackLibrary,
  packs: { name: string; questions: Question[] }[],
  now: Instant,
  { orFromFile = false } = {},
): Promise<string[] | Refusal> {
  await library.refresh();
  const [ids, made]: [string[], string[]] = [[], []];
  for (const { name, questions } of packs) {
    const same = library.packs.find(
      (pack) => (orFromFile || !pack.fromFile) && isDeepStrictEqual(pack.questions, questions),
    );
    const pack = same ?? (await library.create(name, questions, now));
    if (pack instanceof Refusal) {
      for (const id of made) await library.remove(id);
      return pack;
    }
    if (!same) made.push(pack.id);
    ids.push(pack.id);
  }
  return ids;
}
