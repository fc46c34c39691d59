import { mkdir, open } from 'node:fs/promises';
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
    return { hostKey, store: await openSqlite(join(folder, 'showcaller.db')) };
  } catch (fault) {
    throw new Error(`Cannot use the data folder ${folder} (${causeOf(fault)}). Choose another with --data.`, {
      cause: fault,
    });
  }
}
