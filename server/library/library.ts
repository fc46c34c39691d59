import type { Library } from '@/lib/questions/question';
import { Importer } from './import/importer';
import type { Archive, Store } from '../store/store';
import { MEDIA, MediaLibrary } from './media';
import { isAbandoned, removePieces } from './pieces';
import { PackLibrary } from './packs';
import { PACK } from './stored-pack';

export interface HostLibrary {
  packs: PackLibrary;
  media: MediaLibrary;
  importer: Importer;
}

/** Removes the pieces that a crash left unnamed. */
async function sweep(archive: Archive): Promise<void> {
  const entries = [...(await archive.entries(PACK)), ...(await archive.entries(MEDIA))];
  // Going by the text keeps the pieces of an entry that is damaged, or in a newer format.
  const named = new Set(entries.flatMap(({ json }) => json.match(/\d+_[\da-f-]{36}/g) ?? []));
  await removePieces(
    archive,
    (await archive.blobIds()).filter((id) => !named.has(id) && isAbandoned(id)),
  );
}

export async function openLibrary(store: Store, files: Omit<Library, 'lastAsked'>): Promise<HostLibrary> {
  await sweep(store);
  return { packs: await PackLibrary.open(store, files), media: new MediaLibrary(store), importer: new Importer() };
}
