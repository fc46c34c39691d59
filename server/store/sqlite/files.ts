import { appendFile, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

// What a data folder holds.

export const FILES = { database: 'showcaller.db', hostKey: 'host-key', lock: 'lock' };

/** SQLite keeps these beside a database, under its name. */
export const LOGS = ['-wal', '-shm'];

export const DAILY = /^daily-(\d{4}-\d\d-\d\d)\.backup$/;
/** A database as it was found, before it was mended or replaced. */
export const DAMAGED = /^damaged-[\dTZ-]+\.db(-wal)?$/;
/** A database or daily backup that was being written when its process was killed. */
export const UNFINISHED = /^(showcaller\.db|daily-[\d-]+\.backup)\.[\da-f]{8}\.partial$/;

/** Their paths, in order of name. */
export const filesLike = async (folder: string, name: RegExp): Promise<string[]> =>
  (await readdir(folder))
    .filter((one) => name.test(one))
    .sort()
    .map((one) => join(folder, one));

export async function removeFiles(files: string[]): Promise<void> {
  for (const file of files) await rm(file, { force: true });
}

/** A folder that was already there may be open to others. SQLite gives its logs the mode of the database. */
export async function privateFile(folder: string, name: string): Promise<string> {
  const file = join(folder, name);
  await appendFile(file, '', { mode: 0o600 });
  return file;
}
