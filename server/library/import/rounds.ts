import { PREVIEWED } from '@/lib/questions/import/found';
import type { Preview } from '@/lib/questions/import/preview';
import { LONGEST_PACK_NAME } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { roundsOf, type ImportedRounds } from '@/lib/shows/workbook';
import { shortened } from '@/lib/words';
import type { Say } from '@/lib/language/translator';
import type { Services } from '../../services';
import { addPacks } from '../add-packs';
import type { PackLibrary } from '../packs';

/** Leaves room for the number that tells two packs of one name apart. */
const packName = (file: string, round: string) =>
  file === round ? file : shortened(`${shortened(file, 30)}: ${round}`, LONGEST_PACK_NAME - 4);

/** Makes a pack of each of a file's rounds, all or none, and gives the rounds that play them. */
export async function importRounds(
  preview: Preview,
  name: string,
  library: PackLibrary,
  { site, clock }: Pick<Services, 'site' | 'clock'>,
  say: Say,
): Promise<ImportedRounds | Refusal> {
  const read = roundsOf(preview, name, site.games, say);
  if (read instanceof Refusal) return read;
  const packs = read.rounds.map(({ title, questions }) => ({ name: packName(name, title), questions }));
  const ids = await addPacks(library, packs, clock.now());
  if (ids instanceof Refusal) return ids;
  const items = read.rounds.map(({ round }, at) => round(ids[at] ?? ''));
  const questions = read.rounds.reduce((sum, round) => sum + round.questions.length, 0);
  const total = { questions, problems: read.problems.length };
  const problems = read.problems
    .slice(0, PREVIEWED)
    .map(({ row, message, text }) => ({ row, message: say(message), text }));
  return { items, problems, total };
}
