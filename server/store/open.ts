import { openPostgres } from './postgres/postgres';
import { openDataFolder } from './sqlite/data-folder';
import { systemClock } from '../clock';
import { blameStore } from '../faults';
import { eachCall } from './each-call';
import type { Storage } from './storage';

export interface StorageOptions {
  data: string;
  databaseUrl?: string;
}

export async function openStorage({ data, databaseUrl }: StorageOptions): Promise<Storage> {
  const storage = databaseUrl
    ? await openPostgres(databaseUrl)
    : { ...(await openDataFolder(data)), clock: systemClock, place: data };
  return { ...storage, store: eachCall(storage.store, (call) => call().catch(blameStore)) };
}
