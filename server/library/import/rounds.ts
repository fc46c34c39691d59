import { isDeepStrictEqual } from 'node:util';
import type { Preview } from '@/lib/questions/import/preview';
import { LONGEST_PACK_NAME } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { roundsOf, type ImportedRounds } from '@/lib/shows/workbook';
import { shortened } from '@/lib/words';
import type { Services } from '../../services';
import type { PackLibrary } from '../packs';

const PROBLEMS_LISTED = 1000;

/** Leaves room for the number that tells two packs of one name apart. */
const packName = (file: string, round: string) =>
  file === round ? file : shortened(`${shortened(file, 30)}: ${round}`, LONGEST_PACK_NAME - 4);

/** Makes a pack of each of a file's rounds, all or none, and gives the rounds that play them. */
export async function importRounds(
  preview: Preview,
  name: string,
  library: PackLibrary,
  { site, clock }: Pick<Services, 'site' | 'clock'>,
): Promise<ImportedRounds | Refusal> {
  const read = roundsOf(preview, name, site.games);
  if (read instanceof Refusal) return read;
  await library.refresh();
  const items: ImportedRounds['items'] = [];
  const made: string[] = [];
  for (const { title, questions, round } of read.rounds) {
    // A host who mends one row and drops the file again gets one new pack, not a second of each.
    const same = library.packs.find((pack) => !pack.fromFile && isDeepStrictEqual(pack.questions, questions));
    const pack = same ?? (await library.create(packName(name, title), questions, clock.now()));
    if (pack instanceof Refusal) {
      for (const id of made) await library.remove(id);
      return pack;
    }
    if (!same) made.push(pack.id);
    items.push(round(pack.id));
  }
  const questions = read.rounds.reduce((sum, round) => sum + round.questions.length, 0);
  const total = { questions, problems: read.problems.length };
  return { items, problems: read.problems.slice(0, PROBLEMS_LISTED), total };
}
