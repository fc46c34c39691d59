import { mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf } from '../../faults';
import { newSecret } from '../../secrets';
import { withDailyBackups } from '../backup/daily';
import { checkDatabase, LostDatabase } from '../backup/start-check';
import type { Storage } from '../storage';
import { FILES, privateFile } from './files';
import { loadLibsql } from './libsql';
import { takeLock } from './lock';
import { openSqlite } from './sqlite';

async function keepHostKey(file: string): Promise<string> {
  // Opening it to append makes it if need be.
  const handle = await open(file, 'a+', 0o600);
  try {
    const kept = (await handle.readFile('utf8')).trim();
    const key = kept || newSecret();
    if (!kept) await handle.write(`${key}\n`).then(() => handle.sync());
    return key;
  } finally {
    await handle.close();
  }
}

type Opened = Omit<Storage, 'clock' | 'place'>;

async function openLocked(folder: string): Promise<Opened> {
  const notices = await checkDatabase(folder);
  const store = await openSqlite(await privateFile(folder, FILES.database));
  // The key comes last, so a folder that has one has had a database.
  const hostKey = await keepHostKey(join(folder, FILES.hostKey)).catch(async (fault: unknown) => {
    await store.close();
    throw fault;
  });
  return { ...withDailyBackups(store, folder, hostKey), hostKey, notices };
}

/** The folder is this server's alone until the store is closed. */
export async function openDataFolder(folder: string): Promise<Opened> {
  // First, so that the folder is not blamed.
  loadLibsql();
  let unlock: (() => void) | null = null;
  try {
    // The folder holds every room's key, so it is this user's alone.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    // The lock has a file of its own, so that a backup can still read the database.
    unlock = takeLock(await privateFile(folder, FILES.lock));
    if (unlock) {
      const { store, ...rest } = await openLocked(folder);
      return { ...rest, store: { ...store, close: () => store.close().finally(unlock) } };
    }
  } catch (fault) {
    unlock?.();
    const advice = fault instanceof LostDatabase ? fault.advice : 'Choose another with --data.';
    throw new Error(`Cannot use the data folder ${folder} (${causeOf(fault)}). ${advice}`, { cause: fault });
  }
  throw new Error(`Another Showcaller is using the data folder ${folder}. Stop that, or choose another with --data.`);
}
