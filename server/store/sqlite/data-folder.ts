import { appendFile, mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf } from '../../faults';
import { newSecret } from '../../secrets';
import { loadLibsql } from './libsql';
import { takeLock } from './lock';
import { openSqlite } from './sqlite';
import type { Store } from '../store';

export const FILES = { database: 'showcaller.db', hostKey: 'host-key', lock: 'lock' };

async function keepHostKey(file: string): Promise<string> {
  // Opening it to append makes it if need be, and proves that the folder can be written to.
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

/** A folder that was already there may be open to others. SQLite gives its logs the mode of the database. */
export async function privateFile(folder: string, name: string): Promise<string> {
  const file = join(folder, name);
  await appendFile(file, '', { mode: 0o600 });
  return file;
}

/** The folder is this server's alone until the store is closed. */
export async function openDataFolder(folder: string): Promise<{ store: Store; hostKey: string }> {
  // First, so that the folder is not blamed.
  loadLibsql();
  let unlock: (() => void) | null = null;
  try {
    // The folder holds every room's key, so it is this user's alone.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    // The lock has a file of its own, so that a backup can still read the database.
    unlock = takeLock(await privateFile(folder, FILES.lock));
    if (unlock) {
      const hostKey = await keepHostKey(join(folder, FILES.hostKey));
      const store = await openSqlite(await privateFile(folder, FILES.database));
      return { hostKey, store: { ...store, close: () => store.close().finally(unlock) } };
    }
  } catch (fault) {
    unlock?.();
    throw new Error(`Cannot use the data folder ${folder} (${causeOf(fault)}). Choose another with --data.`, {
      cause: fault,
    });
  }
  throw new Error(`Another Showcaller is using the data folder ${folder}. Stop that, or choose another with --data.`);
}
