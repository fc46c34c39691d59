import type { Media } from './question';

// Matching the names in a sheet's Picture and Audio columns to the files that came with it.

const ENDINGS: [Media['kind'], RegExp][] = [
  ['picture', /\.(png|jpe?g|jfif|gif|webp|avif|heic|bmp|svg|tiff?)$/i],
  ['sound', /\.(mp3|wav|ogg|oga|opus|flac|aac|m4a|3gp|wma)$/i],
  ['video', /\.(mp4|m4v|webm|mov|avi|mkv|wmv)$/i],
];

/** By its ending. Some of these cannot be played, which the upload then says. */
export const kindOfFile = (name: string): Media['kind'] | undefined => ENDINGS.find(([, end]) => end.test(name))?.[0];

/** A cell may hold a bare name, a Windows path or a web address. A Mac spells accents apart from their letters. */
function partsOf(path: string): string[] {
  const bare = /^\w+:\/\//.test(path) ? path.replace(/[?#].*/, '').replaceAll('%20', ' ') : path;
  return bare.normalize('NFC').toLowerCase().split(/[\\/]/);
}

const stemOf = (name: string) => (kindOfFile(name) ? name.replace(/\.\w+$/, '') : name);

function inCommon(one: string[], other: string[]): number {
  const differ = one.findIndex((part, at) => part !== other[at]);
  return differ < 0 ? one.length : differ;
}

function best<T>(items: T[], score: (item: T) => number): T[] {
  const top = Math.max(...items.map(score));
  return items.filter((item) => score(item) === top);
}

/**
 * The files that a cell can mean, which should be one. Its ending may be left off, or be another of the same kind. Of
 * several with the name, it prefers the folders that the cell gives, and then those nearest the sheet.
 */
export function fileFinder<T extends { path: string }>(files: T[], sheet: string): (cell: string) => T[] {
  const known = files.map((file) => {
    const folders = partsOf(file.path);
    const name = folders.pop() ?? '';
    return { file, folders, name, stem: stemOf(name), kind: kindOfFile(name) };
  });
  const home = partsOf(sheet).slice(0, -1);
  return (cell) => {
    const [name = '', ...upwards] = partsOf(cell).toReversed();
    const [stem, kind] = [stemOf(name), kindOfFile(name)];
    const named = known.filter((one) => one.stem === stem && (!kind || one.kind === kind));
    const inFolder = best(named, ({ folders }) => inCommon(folders.toReversed(), upwards));
    const nearest = best(inFolder, ({ folders }) => inCommon(folders, home));
    return best(nearest, (one) => Number(one.name === name)).map(({ file }) => file);
  };
}
