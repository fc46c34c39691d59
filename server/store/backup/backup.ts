import { existsSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import { causeOf } from '../../faults';
import type { StorageOptions } from '../open';
import { sqlStore } from '../sql-store';
import { readArchive, writeArchive } from './archive';
import { inFolder } from './folder';
import { inPostgres } from './postgres';
import { checkTables, type Database, type Installation } from './rows';
import { describeLoss } from './salvage';
import { readSqlite } from './sqlite-file';

const installationOf = ({ data, databaseUrl }: StorageOptions): Installation =>
  databaseUrl ? inPostgres(databaseUrl) : inFolder(data);

async function contents(db: Database): Promise<string> {
  const rooms = await sqlStore(db).count();
  return `${rooms} ${rooms === 1 ? 'room' : 'rooms'}, with the packs, media and host key,`;
}

// Each gives the line to print, or rejects with it.

export async function backUp(options: StorageOptions, file: string): Promise<string> {
  const installation = installationOf(options);
  try {
    // Writing would find these out too, but only after the copy.
    if (existsSync(file)) throw new Error('that file exists, and is never overwritten');
    await access(dirname(file), constants.W_OK);
    return await installation.read(async (snapshot) => {
      await checkTables(snapshot.db);
      await writeArchive(file, snapshot);
      const done = `Backed up ${await readSqlite(file, contents)} from ${installation.place} to ${file}.`;
      return snapshot.lost ? `${done} The database is damaged. ${describeLoss(snapshot.lost)}` : done;
    });
  } catch (cause) {
    throw new Error(`Cannot back up ${installation.place} to ${file}: ${causeOf(cause)}.`, { cause });
  }
}

export async function restore(options: StorageOptions, file: string): Promise<string> {
  const installation = installationOf(options);
  try {
    return await readArchive(file, async (snapshot) => {
      await installation.fill(snapshot);
      return `Restored ${await contents(snapshot.db)} from ${file} to ${installation.place}.`;
    });
  } catch (cause) {
    throw new Error(`Cannot restore ${file} to ${installation.place}: ${causeOf(cause)}.`, { cause });
  }
}
