import { textSheet } from '@/lib/questions/import/1-formats/text';
import { refuseFile } from '@/lib/questions/import/rows';
import { readSheets } from '@/lib/questions/import/preview';
import { isPhrase } from '@/lib/language/words';
import { previewIn, problemsIn } from '@/lib/questions/import/said';
import { previewOf, readSource as read, sheetsOf } from '@/server/library/import/read';
import { english } from '../support/language';

// The importer, with what it finds put into English.

export const withText = (reading) => ({ ...reading, problems: problemsIn(english, reading.problems) });

export const previewSource = async (source, corrections?) =>
  previewIn(english, previewOf(await sheetsOf(source), corrections));

export const readSource = async (source) => withText(await read(source));

export function readCsv(text: string) {
  const sheet = textSheet(text);
  return withText(isPhrase(sheet) ? refuseFile(sheet) : readSheets([sheet]));
}
