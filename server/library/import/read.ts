import { isPhrase, type Phrase } from '@/lib/language/words';
import type { Corrections } from '@/lib/questions/import/corrections';
import { previewSheets, readSheets, refusal, type Preview } from '@/lib/questions/import/preview';
import { textSheet } from '@/lib/questions/import/1-formats/text';
import { previewRounds } from '@/lib/questions/import/rounds';
import { refuseFile, type Reading, type Sheet } from '@/lib/questions/import/rows';
import { decodeText } from './text';
import { jsonSheets, looksLikeJson } from './json/json';
import { MAX_FILE_BYTES, TOO_LARGE } from '@/lib/limits';
import { OTHER_KIND, workbookSheets } from './xlsx/workbook';

/** A file's bytes, or pasted text. The content tells the kind, so a wrong name does no harm. */
export type Source = Uint8Array | string;

/** How a zip begins, and how .xls files, locked workbooks and PDFs do. */
const ZIP = /^504b0304/;
const UNREADABLE = /^(d0cf11e0|25504446)/;

/** Text copied from a chat or a web page comes between Markdown's fences. */
const FENCE = /^```\w*$/gm;

export const isZip = (bytes: Buffer): boolean => ZIP.test(bytes.toString('hex', 0, 4));

export const isTooLarge = (source: Source): boolean => Buffer.byteLength(source) > MAX_FILE_BYTES;

/** With the host's corrections, or whole and with each question's round. */
export type Manner = Corrections | 'rounds';

export function previewOf(sheets: Sheet[] | Phrase, manner?: Manner): Preview {
  if (isPhrase(sheets)) return refusal(sheets);
  return manner === 'rounds' ? previewRounds(sheets) : previewSheets(sheets, manner);
}

export async function readSource(source: Source): Promise<Reading> {
  const sheets = await sheetsOf(source);
  return isPhrase(sheets) ? refuseFile(sheets) : readSheets(sheets);
}

/** Or why there are none. It blocks its thread, so a running server uses an `Importer`. */
export async function sheetsOf(source: Source): Promise<Sheet[] | Phrase> {
  if (isTooLarge(source)) return TOO_LARGE;
  if (typeof source === 'string') return textSheets(source);
  const bytes = Buffer.from(source.buffer, source.byteOffset, source.length);
  if (isZip(bytes)) return workbookSheets(bytes);
  if (UNREADABLE.test(bytes.toString('hex', 0, 4))) return OTHER_KIND;
  return textSheets(await decodeText(bytes));
}

function textSheets(text: string): Sheet[] | Phrase {
  // One NUL can be a stray. Several mean a picture or the like.
  if (text.slice(0, 1000).split('\0').length > 3) return OTHER_KIND;
  const bare = text.replace(FENCE, '');
  if (looksLikeJson(bare)) return jsonSheets(bare);
  const sheet = textSheet(bare);
  return isPhrase(sheet) ? sheet : [sheet];
}
