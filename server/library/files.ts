import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { msg } from '@/lib/language/words';
import type { Library } from '@/lib/questions/question';
import { refuseFile, type Reading } from '@/lib/questions/import/rows';
import { MAX_FILE_BYTES, TOO_LARGE } from '@/lib/limits';
import { readingOf } from '@/lib/questions/import/preview';
import { Importer } from './import/importer';
import { isZip, readSource } from './import/read';

/** With spreadsheets that cannot be read, so that they are reported and not passed over. */
const QUESTION_FILE = /\.([ct]sv|txt|gift|json|xls[xmb]?|ods|numbers)$/i;
/** Office keeps a "~$" lock file beside each open document. */
const HIDDEN = /^(\.|~\$)/;

/** What a text file's bytes are given to the reader as. */
type Decode = (bytes: Buffer) => string;

/** For the bundled packs. Their encoding is known, and the detector's tables would take 40 MB. */
export const asUtf8: Decode = (bytes) => bytes.toString();

/** Reads one question file, or those in a folder. It throws only when `path` itself cannot be read. */
export async function loadLibrary(path: string, decode?: Decode): Promise<Omit<Library, 'lastAsked'>> {
  const readings = await readPath(path, decode).catch((error: unknown) => {
    throw new Error(`Cannot read questions from ${path}: ${causeOf(error)}`, { cause: error });
  });

  return {
    packs: readings.flatMap(([name, { questions }]) =>
      questions.length > 0 ? [{ id: `file:${name}`, name, fromFile: true, questions }] : [],
    ),
    problems: readings.flatMap(([file, { problems }]) => problems.map((problem) => ({ file, ...problem }))),
  };
}

async function readPath(path: string, decode?: Decode): Promise<[file: string, Reading][]> {
  if (!(await stat(path)).isDirectory()) return [[basename(path), await readPack(path, decode)]];

  const names = (await readdir(path)).filter((name) => !HIDDEN.test(name) && QUESTION_FILE.test(name));
  if (names.length === 0)
    return [[basename(path), refuseFile(msg('The folder has no .csv, .tsv, .xlsx, .json, .txt or .gift files.'))]];

  const readings: [string, Reading][] = [];
  for (const name of names.sort(new Intl.Collator('en', { numeric: true }).compare)) {
    readings.push([name, await readQuestionFile(join(path, name), decode)]);
  }
  return readings;
}

/** A file that cannot be opened is a problem like any other. */
export function readQuestionFile(path: string, decode?: Decode): Promise<Reading> {
  return readPack(path, decode).catch((error: unknown) =>
    refuseFile(msg('The file cannot be read: {cause}.', { cause: causeOf(error) })),
  );
}

async function readPack(path: string, decode?: Decode): Promise<Reading> {
  const stats = await stat(path);
  // Reading a pipe or a device could wait for ever.
  if (!stats.isFile()) throw new Error('not a regular file');
  if (stats.size > MAX_FILE_BYTES) return refuseFile(TOO_LARGE);
  const bytes = await readFile(path);
  return isZip(bytes) ? readWorkbook(bytes) : readSource(decode?.(bytes) ?? bytes);
}

/** A small workbook can ask for any amount of work, and only a thread's memory and time can be capped. */
async function readWorkbook(bytes: Buffer): Promise<Reading> {
  const importer = new Importer();
  try {
    return readingOf(await importer.preview(bytes, { sheet: 'all' }));
  } finally {
    await importer.close();
  }
}

/** "no such file or directory", without Node's error code and its repeat of the path. */
function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
