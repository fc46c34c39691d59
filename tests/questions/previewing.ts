import { textSheet } from '@/lib/questions/import/1-formats/text';
import { refuseFile } from '@/lib/questions/import/rows';
import { readSheets } from '@/lib/questions/import/preview';
import { previewOf, sheetsOf } from '@/server/library/import/read';

export const previewSource = async (source, corrections?) => previewOf(await sheetsOf(source), corrections);

export function readCsv(text: string) {
  const sheet = textSheet(text);
  return typeof sheet === 'string' ? refuseFile(sheet) : readSheets([sheet]);
}
