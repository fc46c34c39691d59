import { fileFinder } from '@/lib/questions/media-files';
import type { Media } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { shortened } from '@/lib/words';
import { addMedia, type Source } from '../calls';
import type { Dropped } from './gather';

/** The file that a sheet means by a name, or why there is none. */
export type Match = (name: string) => File | string;

/** `refused` says why the server would not take a file. */
export function matcher(media: Dropped[], { path }: Source, refused: ReadonlyMap<File, string>): Match {
  const find = fileFinder(media, path);
  return (name) => {
    const [found, rival] = find(name);
    const shown = `“${shortened(name, 80)}”`;
    if (!found)
      return /^https?:/i.test(name)
        ? `${shown} is on the web. Save it, and drop it here.`
        : `No file called ${shown} has been dropped.`;
    if (rival) return `${shown} could be ${found.path} or ${rival.path}. Give its folder or its ending.`;
    return refused.has(found.file) ? `${found.file.name}: ${refused.get(found.file)}` : found.file;
  };
}

export const leftOff = (name: string) => `A question has one picture or clip, so “${shortened(name, 80)}” is left off.`;

/** Sends the files that the names match, one at a time. It stops only if the server cannot take any. */
export async function upload(names: string[], match: Match, onProgress?: (sent: number, of: number) => void) {
  const wanted = names.flatMap((name) => {
    const file = match(name);
    return typeof file === 'string' ? [] : [[name, file] as const];
  });
  const [added, refused] = [new Map<File, Media>(), new Map<File, string>()];
  const distinct = [...new Set(wanted.map(([, file]) => file))];
  for (const [sent, file] of distinct.entries()) {
    onProgress?.(sent, distinct.length);
    const media = await addMedia(file);
    if (!(media instanceof Refusal)) added.set(file, media);
    else if (media.code === 'bad-file' || media.code === 'too-large') refused.set(file, media.message);
    else return new Refusal(media.code, `${file.name}: ${media.message}`);
  }
  const files = wanted.flatMap(([name, file]) => {
    const media = added.get(file);
    return media ? [[name, media] as const] : [];
  });
  return { files: Object.fromEntries(files), refused };
}
