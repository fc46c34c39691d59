import { setTimeout as sleep } from 'node:timers/promises';
import type Database from 'libsql';
import type { Duration } from '@/lib/timing/time';
import { execApart } from './group-writes';

/** The log cannot be emptied while another program, such as a backup, is reading from it. */
const PATIENCE: Duration = 10_000;
const TRY_EVERY: Duration = 100;

/**
 * Rids the database's files of deleted text. `secure_delete` is not enough: it misses the copies that a row leaves
 * behind when it moves between pages, and whatever was deleted without it. So the file is written afresh.
 */
export function purging(database: Database.Database, inTurn: <T>(work: () => Promise<T> | T) => Promise<T>) {
  const read = (pragma: string) => Object.values(database.prepare(`PRAGMA ${pragma}`).all()[0] ?? {})[0] as number;

  // The header's spare number counts the purges that are owed, so that one which a crash cut short is made up.
  const owed = () => read('user_version');
  const owe = () => void database.exec(`PRAGMA user_version = ${owed() + 1}`);

  /** False while it is being read. Waiting here for the reader would hold up every room. */
  async function emptyLog(): Promise<boolean> {
    const wait = read('busy_timeout');
    database.exec('PRAGMA busy_timeout = 0');
    try {
      await execApart(database, 'PRAGMA wal_checkpoint(TRUNCATE)');
      // Only a statement on this thread gives the result, and by now it has nothing left to do.
      return read('wal_checkpoint(TRUNCATE)') === 0;
    } finally {
      database.exec(`PRAGMA busy_timeout = ${wait}`);
    }
  }

  async function purge(): Promise<void> {
    const covered = await inTurn(async () => {
      owe();
      // libsql would otherwise build the copy in memory, clips and all.
      database.exec('PRAGMA temp_store = FILE');
      await execApart(database, 'VACUUM').finally(() => database.exec('PRAGMA temp_store = DEFAULT'));
      return owed();
    });
    for (const until = performance.now() + PATIENCE; !(await inTurn(emptyLog)); await sleep(TRY_EVERY))
      if (performance.now() > until) throw new Error('another program is reading the server’s database');
    await inTurn(() => owed() === covered && database.exec('PRAGMA user_version = 0'));
  }

  return { owe, purge, isPurgeOwed: () => inTurn(() => owed() > 0) };
}
