import { unzipSync, type UnzipFileInfo } from 'fflate';
import { msg } from '@/lib/language/words';
import { MAX_DROPPED_FILES, MAX_FILE_BYTES, MAX_ZIP_BYTES, TOO_MANY_DROPPED, ZIP_TOO_LARGE } from '@/lib/limits';
import { kindOfFile } from '@/lib/questions/media-files';
import { Refusal } from '@/lib/refusal';
import type { Source } from '../calls';

// Sorts what the host dropped, folders and zips included, into question files and the media that they may name.

export interface Dropped {
  /** From the top of what was dropped. */
  path: string;
  file: File;
}

export interface Gathered {
  sources: Source[];
  media: Dropped[];
}

export const UNREADABLE = new Refusal(
  'bad-file',
  msg('That could not be opened. It may be damaged, or have been moved.'),
);

const QUESTION_FILE = /\.(csv|tsv|xlsx|json|txt|gift)$/i;
/** What a system or a download leaves in a folder. */
const CLUTTER = /(^|\/)(\.|~\$|__MACOSX|(read[ _-]?me|licen[cs]e|credits)\b[^/]*\.txt$)/i;

export const chosen = (files: Iterable<File>): Dropped[] =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

async function* walk(entry: FileSystemEntry): AsyncGenerator<Dropped, void, void> {
  const path = entry.fullPath.slice(1);
  if (CLUTTER.test(path)) return;
  if (entry.isFile)
    return yield { path, file: await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)) };
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed a hundred at a time.
  const more = () => new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
  for (let some = await more(); some.length > 0; some = await more()) for (const one of some) yield* walk(one);
}

/** Call it during the drop: the browser takes the items back afterwards. It stops just past the limit. */
export async function droppedIn({ items }: DataTransfer): Promise<Dropped[]> {
  const tops = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found: Dropped[] = [];
  for (const { entry, file } of tops) {
    if (!entry?.isDirectory) found.push(...chosen(file ? [file] : []));
    else for await (const one of walk(entry)) if (found.push(one) > MAX_DROPPED_FILES) return found;
  }
  return found;
}

export const isZip = ({ name }: File): boolean => /\.zip$/i.test(name);

/** Lists a zip without unpacking it. */
export function entriesOf(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  const note = (entry: UnzipFileInfo) => {
    entries.push(entry);
    return false;
  };
  unzipSync(zip, { filter: note });
  return entries;
}

/** A Mac writes names in UTF-8 without saying so. */
const filenameDecoder = (name: Uint8Array) => new TextDecoder().decode(name);

const isOfUse = (path: string) => !CLUTTER.test(path) && (QUESTION_FILE.test(path) || kindOfFile(path) !== undefined);

async function unzip({ path, file }: Dropped): Promise<Dropped[] | Refusal> {
  const tooLarge = new Refusal('too-large', ZIP_TOO_LARGE);
  if (file.size > MAX_ZIP_BYTES) return tooLarge;
  const zip = new Uint8Array(await file.arrayBuffer());
  const entries = entriesOf(zip).filter(({ name }) => isOfUse(name));
  // It may be a workbook under another name, and the server says so if it is not.
  if (!entries.some(({ name }) => !name.startsWith('xl/') && !name.startsWith('docProps/'))) return [{ path, file }];
  if (entries.length > MAX_DROPPED_FILES) return new Refusal('too-large', TOO_MANY_DROPPED);
  // No entry comes out larger than one of the two sizes that it claims.
  if (entries.reduce((sum, { size, originalSize }) => sum + Math.max(size, originalSize), 0) > MAX_ZIP_BYTES)
    return tooLarge;
  return Object.entries(unzipSync(zip, { filter: ({ name }) => isOfUse(name), filenameDecoder })).map(
    ([name, bytes]) => ({
      path: `${path}/${name}`.replaceAll('\\', '/'),
      file: new File([bytes], name.replace(/.*[\\/]/, '')),
    }),
  );
}

/** A copy, so that saving the file again, or pulling out its drive, cannot change what was previewed. */
async function sourceOf({ path, file }: Dropped): Promise<Source> {
  const bytes = file.size > MAX_FILE_BYTES ? file : new Blob([await file.arrayBuffer()]);
  return { name: file.name, path, bytes, pasted: false };
}

const inOrder = new Intl.Collator(undefined, { numeric: true });

async function sort(dropped: Dropped[]): Promise<Gathered | Refusal> {
  if (dropped.length > MAX_DROPPED_FILES) return new Refusal('too-large', TOO_MANY_DROPPED);
  if (dropped.some(({ path }) => /^[^/]*\.showcaller$/i.test(path)))
    return new Refusal('bad-file', msg('That is a show’s file. Open it under “Plan an evening” in the host’s menu.'));
  const files: Dropped[] = [];
  // A file that is dropped by itself is tried, whatever it is called.
  for (const one of dropped.filter(({ path }) => !path.includes('/') || isOfUse(path))) {
    const inside = isZip(one.file) ? await unzip(one) : [one];
    if (inside instanceof Refusal) return inside;
    files.push(...inside);
  }
  if (files.length === 0) return new Refusal('bad-file', msg('That folder has no questions, pictures or clips in it.'));
  const sheets = files.filter(({ path }) => !kindOfFile(path)).sort((a, b) => inOrder.compare(a.path, b.path));
  return { sources: await Promise.all(sheets.map(sourceOf)), media: files.filter(({ path }) => kindOfFile(path)) };
}

export const gather = (dropped: Dropped[] | Promise<Dropped[]>): Promise<Gathered | Refusal> =>
  Promise.resolve(dropped)
    .then(sort)
    .catch(() => UNREADABLE);
