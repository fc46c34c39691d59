import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '@/lib/refusal';
import { mediaIn, readBundle, withMediaIds, withIds, type Bundle } from '@/lib/shows/bundle';
import { BUNDLED } from '@/lib/shows/bundled';
import type { PreparedShow } from '@/lib/shows/prepared';
import type { Services } from '../services';
import { addPacks } from './add-packs';
import type { HostLibrary } from './library';

type Setting = Pick<Services, 'site' | 'clock'>;

/** Puts a bundle's media and packs in the library, and gives its show as that library knows them. */
export async function unpack(
  bundle: Bundle,
  bytesOf: (media: string) => Promise<Buffer | Refusal>,
  library: HostLibrary,
  { clock }: Setting,
): Promise<PreparedShow | Refusal> {
  const media = new Map<string, string>();
  for (const id of mediaIn(bundle).keys()) {
    const bytes = await bytesOf(id);
    const added = bytes instanceof Refusal ? bytes : await library.media.add(bytes, clock.now());
    if (added instanceof Refusal) return added;
    media.set(id, added.id);
  }
  const packs = bundle.packs.map((pack) => ({ ...pack, questions: withMediaIds(pack.questions, media) }));
  const ids = await addPacks(library.packs, packs, clock.now(), { orFromFile: true });
  return ids instanceof Refusal
    ? ids
    : withIds(bundle.show, new Map(packs.map(({ id }, at) => [id, ids[at] ?? ''])), media);
}

/** `folder` holds the bundled shows. */
export async function unpackBundled(folder: string, id: string, library: HostLibrary, setting: Setting) {
  if (!BUNDLED.some((show) => show.id === id))
    return new Refusal('unknown-show', `The bundled shows are ${BUNDLED.map((show) => show.id).join(' and ')}.`);
  const read = (...path: string[]) => readFile(join(folder, id, ...path));
  const bundle = readBundle(JSON.parse(String(await read('show.json'))), setting.site.games);
  return bundle instanceof Refusal
    ? bundle
    : unpack(bundle, (media) => read('media', `${media}.png`), library, setting);
}
