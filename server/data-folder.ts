import { appendFile, mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf } from './rooms/services';
import { newSecret } from './secrets';
import { openSqlite } from './store/sql-store';
import type { Store } from './store/store';

async function keepHostKey(file: string): Promise<string> {
  // Opening it to append makes it if need be, and proves that the folder can be written to.
  const handle = await open(file, 'a+', 0o600);
  try {
    const kept = (await handle.readFile('utf8')).trim();
    const key = kept || newSecret();
    if (!kept) await handle.write(`${key}\n`);
    return key;
  } finally {
    await handle.close();
  }
}

export async function openDataFolder(folder: string): Promise<{ store: Store; hostKey: string }> {
  try {
    // The folder holds every room's key, so it is this user's alone.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const hostKey = await keepHostKey(join(folder, 'host-key'));
    const database = join(folder, 'showcaller.db');
    // A folder that was already there may be open to others. SQLite gives its logs the mode of this file.
    await appendFile(database, '', { mode: 0o600 });
    return { hostKey, store: await openSqlite(database) };
  } catch (fault) {
    throw new Error(`Cannot use the data folder ${folder} (${causeOf(fault)}). Choose another with --data.`, {
      cause: fault,
    });
  }
}
