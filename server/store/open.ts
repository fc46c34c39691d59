import { openPostgres } from './postgres/postgres';
import { openDataFolder } from './sqlite/data-folder';
import { systemClock, type Services } from '../services';

export interface StorageOptions {
  data: string;
  databaseUrl?: string;
}

export interface Storage extends Pick<Services, 'store' | 'cluster' | 'clock'> {
  hostKey: string;
  /** Where it is, in a form that can be printed. */
  place: string;
}

export async function openStorage({ data, databaseUrl }: StorageOptions): Promise<Storage> {
  if (databaseUrl) return openPostgres(databaseUrl);
  return { ...(await openDataFolder(data)), clock: systemClock, place: data };
}
