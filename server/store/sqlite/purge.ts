import { setTimeout as sleep } from 'node:timers/promises';
import { msg } from '@/lib/language/words';
import type { Duration } from '@/lib/timing/time';
import { Explained } from '../../faults';
import type { Connection } from './connection';

/** The log cannot be emptied while another program, such as a backup, is reading from it. */
const PATIENCE: Duration = 10_000;
const TRY_EVERY: Duration = 100;

/**
 * Rids the database's files of deleted text. `secure_delete` is not enough: it misses the copies that a row leaves
 * behind when it moves between pages, and whatever was deleted without it. So the file is written afresh.
 */
export function purging(connection: Connection) {
  const { inTurn } = connection;

  // The header's spare number counts the purges that are owed, so that one which a crash cut short is made up.
  const owed = () => connection.pragma('user_version');
  /** Belongs inside a transaction. */
  const owe = async () => connection.exec(`PRAGMA user_version = ${(await owed()) + 1}`);

  /** False while it is being read. */
  const emptyLog = async () => (await connection.pragma('wal_checkpoint(TRUNCATE)')) === 0;

  async function purge(): Promise<void> {
    const covered = await inTurn(async () => {
      await connection.transact(owe);
      // libsql would otherwise build the copy in memory, clips and all.
      await connection.exec('PRAGMA temp_store = FILE');
      await connection.exec('VACUUM').finally(() => connection.exec('PRAGMA temp_store = DEFAULT'));
      return owed();
    });
    for (const until = performance.now() + PATIENCE; !(await inTurn(emptyLog)); await sleep(TRY_EVERY))
      if (performance.now() > until) throw new Explained(msg('another program is reading the server’s database'));
    await inTurn(async () => (await owed()) === covered && connection.exec('PRAGMA user_version = 0'));
  }

  return { owe, purge, isPurgeOwed: () => inTurn(async () => (await owed()) > 0) };
}
