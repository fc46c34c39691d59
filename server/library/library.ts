import type { Library } from '@/lib/questions/question';
import { Importer } from './import/importer';
import type { Archive, Store } from '../store/store';
import { MediaLibrary } from './media';
import { isAbandoned, removeUnnamed } from './pieces';
import { PackLibrary } from './packs';

export interface HostLibrary {
  packs: PackLibrary;
  media: MediaLibrary;
  importer: Importer;
}

/** Removes the pieces that a crash left unnamed. */
async function sweep(archive: Archive): Promise<void> {
  await removeUnnamed(archive, (await archive.blobIds()).filter(isAbandoned));
}

export async function openLibrary(
  store: Store,
  files: Omit<Library, 'lastAsked'>,
  quota?: number,
): Promise<HostLibrary> {
  await sweep(store);
  return {
    packs: await PackLibrary.open(store, files),
    media: new MediaLibrary(store, quota),
    importer: new Importer(),
  };
}
