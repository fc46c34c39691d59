import { mkdtemp, rm, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { msg } from '@/lib/language/words';
import { Explained } from './faults';

/**
 * Left for rooms: SQLite's log grows to 4 MB, and is then copied into the database. On a disk that is full to the last
 * byte it cannot even delete, so the space could not be had back.
 */
const RESERVE = 10 * 2 ** 20;

/** Throws unless the disk that holds `path` can take so many more bytes. */
export async function checkSpace(path: string, bytes: number): Promise<void> {
  const { bavail, bsize, blocks } = await statfs(path);
  const short = bytes + RESERVE - bavail * bsize;
  // Some network and virtual disks give no size.
  if (short > 0 && blocks > 0)
    throw new Explained(
      msg('the disk is nearly full, and needs another {megabytes} MB', { megabytes: Math.ceil(short / 2 ** 20) }),
    );
}

/** Hands over the path of a file that is yet to be written, and is gone afterwards. */
export async function withTempFile<T>(use: (path: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'showcaller-upload-'));
  try {
    return await use(join(folder, 'body'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
