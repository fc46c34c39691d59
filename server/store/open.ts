import { openPostgres } from './postgres/postgres';
import { openDataFolder } from './sqlite/data-folder';
import { systemClock } from '../clock';
import type { Storage } from './storage';

export interface StorageOptions {
  data: string;
  databaseUrl?: string;
}

export async function openStorage({ data, databaseUrl }: StorageOptions): Promise<Storage> {
  if (databaseUrl) return openPostgres(databaseUrl);
  return { ...(await openDataFolder(data)), clock: systemClock, place: data };
}
