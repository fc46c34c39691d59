import { isPhrase, msg, sentences } from '@/lib/language/words';
import { fileWanted, NO_MENDS } from '@/lib/questions/import/mends';
import { tidy } from '@/lib/questions/import/rows';
import { Refusal } from '@/lib/refusal';
import { LONGEST } from '@/lib/room/stage/state';
import type { ImportedRounds } from '@/lib/shows/workbook';
import { shortened } from '@/lib/words';
import { say, t } from '../_language/say';
import { previewSource, sendSource, type Source } from '../_packs/calls';
import { gather, type Dropped } from '../_packs/import/gather';
import { aboutFile, leftOff, matcher, upload } from '../_packs/import/matches';

export type Imported = ImportedRounds & { name: string };

/** A picture or clip that could not be had is listed as a problem, though its question is kept. */
async function importOne(source: Source, media: Dropped[]): Promise<Imported | Refusal> {
  const name = shortened(tidy(source.name.replace(/\.\w+$/, '')), LONGEST.title) || t('Questions');
  const preview = await previewSource(source, { sheet: 'all' });
  if (preview instanceof Refusal) return preview;
  const names = [...new Set([...preview.questions.flatMap((one) => fileWanted(one) ?? []), ...preview.moreFiles])];
  const sent = await upload(names, matcher(media, source, new Map()));
  if (sent instanceof Refusal) return sent;
  const read = await sendSource<ImportedRounds>('/shows/rounds', source, { name }, { ...NO_MENDS, files: sent.files });
  if (read instanceof Refusal) return read;
  const missing = names
    .map(matcher(media, source, sent.refused))
    .flatMap((why) =>
      isPhrase(why) ? { row: null, message: say(sentences(why, msg('Its question has no picture or clip.'))) } : [],
    );
  const spare = preview.questions.flatMap(({ files }) =>
    files?.[1] ? { row: null, message: say(leftOff(files[1])) } : [],
  );
  const total = { ...read.total, problems: read.total.problems + missing.length + spare.length };
  return { ...read, name, total, problems: [...missing, ...spare, ...read.problems] };
}

/** The rounds of each question file that was dropped, one after another. It ends at a refusal. `alone` is the only one. */
export async function* importRounds(
  files: Dropped[],
): AsyncGenerator<(Imported & { alone: boolean }) | Refusal, void, void> {
  const gathered = await gather(files);
  if (gathered instanceof Refusal) return yield gathered;
  const { sources, media } = gathered;
  if (sources.length === 0)
    yield new Refusal('bad-file', msg('Drop pictures and clips together with the workbook that names them.'));
  for (const source of sources) {
    const read = await importOne(source, media);
    if (read instanceof Refusal) return yield new Refusal(read.code, aboutFile(source.name, read.message));
    yield { ...read, alone: sources.length === 1 };
  }
}
