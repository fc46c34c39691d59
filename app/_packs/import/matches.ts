import { isPhrase, msg, type Phrase, type Words } from '@/lib/language/words';
import { fileFinder } from '@/lib/questions/media-files';
import type { Media } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { shortened } from '@/lib/words';
import { addMedia, type Source } from '../calls';
import type { Dropped } from './gather';

/** The file that a sheet means by a name, or why there is none. */
export type Match = (name: string) => File | Phrase;

/** `refused` says why the server would not take a file. */
export function matcher(media: Dropped[], { path }: Source, refused: ReadonlyMap<File, Words>): Match {
  const find = fileFinder(media, path);
  return (name) => {
    const [found, rival] = find(name);
    const shown = shortened(name, 80);
    if (!found)
      return /^https?:/i.test(name)
        ? msg('“{file}” is on the web. Save it, and drop it here.', { file: shown })
        : msg('No file called “{file}” has been dropped.', { file: shown });
    if (rival)
      return msg('“{file}” could be {one} or {other}. Give its folder or its ending.', {
        file: shown,
        one: found.path,
        other: rival.path,
      });
    const why = refused.get(found.file);
    return why ? aboutFile(found.file.name, why) : found.file;
  };
}

export const leftOff = (name: string) =>
  msg('A question has one picture or clip, so “{file}” is left off.', { file: shortened(name, 80) });

/** Sends the files that the names match, one at a time. It stops only if the server cannot take any. */
export async function upload(names: string[], match: Match, onProgress?: (sent: number, of: number) => void) {
  const wanted = names.flatMap((name) => {
    const file = match(name);
    return isPhrase(file) ? [] : [[name, file] as const];
  });
  const [added, refused] = [new Map<File, Media>(), new Map<File, Words>()];
  const distinct = [...new Set(wanted.map(([, file]) => file))];
  for (const [sent, file] of distinct.entries()) {
    onProgress?.(sent, distinct.length);
    const media = await addMedia(file);
    if (!(media instanceof Refusal)) added.set(file, media);
    else if (media.code === 'bad-file' || media.code === 'too-large') refused.set(file, media.message);
    else return new Refusal(media.code, aboutFile(file.name, media.message));
  }
  const files = wanted.flatMap(([name, file]) => {
    const media = added.get(file);
    return media ? [[name, media] as const] : [];
  });
  return { files: Object.fromEntries(files), refused };
}

export const aboutFile = (name: string, message: Words): Phrase => msg('{name}: {message}', { name, message });
