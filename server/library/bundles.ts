import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listOf, msg } from '@/lib/language/words';
import type { Media } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { mediaIn, readBundle, withMediaIds, withIds, type Bundle } from '@/lib/shows/bundle';
import { BUNDLED } from '@/lib/shows/bundled';
import type { PreparedShow } from '@/lib/shows/prepared';
import type { Services } from '../services';
import type { Entry } from '../store/store';
import { addPacks } from './add-packs';
import type { HostLibrary } from './library';

type Setting = Pick<Services, 'site' | 'clock'>;

/** Lends the file of one of a bundle's pictures or clips, for as long as `add` takes. */
export type Lend = (id: string, add: (file: Blob | Buffer) => Promise<Media | Refusal>) => Promise<Media | Refusal>;

/** Puts a bundle's media and packs in the library, or none of them, and gives its show as that library knows them. */
export async function unpack(
  bundle: Bundle,
  lend: Lend,
  library: HostLibrary,
  { clock }: Setting,
): Promise<PreparedShow | Refusal> {
  const made: Entry[] = [];
  const refuse = (refusal: Refusal) => library.media.takeBack(made).then(() => refusal);
  const media = new Map<string, string>();
  for (const [id, use] of mediaIn(bundle)) {
    const added = await lend(id, async (file) => {
      const one = await library.media.add(file, clock.now(), { made });
      return one instanceof Refusal
        ? new Refusal(one.code, msg('The picture or clip of {use}: {why}', { use, why: one.message }))
        : one;
    });
    if (added instanceof Refusal) return refuse(added);
    media.set(id, added.id);
  }
  const packs = bundle.packs.map((pack) => ({ ...pack, questions: withMediaIds(pack.questions, media) }));
  const ids = await addPacks(library.packs, packs, clock.now(), { orFromFile: true });
  return ids instanceof Refusal
    ? refuse(ids)
    : withIds(bundle.show, new Map(packs.map(({ id }, at) => [id, ids[at] ?? ''])), media);
}

/** `folder` holds the bundled shows. */
export async function unpackBundled(folder: string, id: string, library: HostLibrary, setting: Setting) {
  if (!BUNDLED.some((show) => show.id === id))
    return new Refusal(
      'unknown-show',
      msg('The bundled shows are {ids}.', { ids: listOf(BUNDLED.map((show) => show.id)) }),
    );
  const read = (...path: string[]) => readFile(join(folder, id, ...path));
  const bundle = readBundle(
    JSON.parse(String(await read('show.json'))),
    setting.site.games,
    setting.site.translator('en').say,
  );
  return bundle instanceof Refusal
    ? bundle
    : unpack(bundle, (media, add) => read('media', `${media}.png`).then(add), library, setting);
}
