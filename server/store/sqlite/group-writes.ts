import type Database from 'libsql';
import { loadLibsql } from './libsql';

interface Waiting {
  write: () => unknown;
  resolve: (result: unknown) => void;
  reject: (fault: unknown) => void;
}

/**
 * Runs SQL on one of libsql's own threads. Its two classes wrap the same handle, but Kysely can use only the one that
 * blocks. That is not a documented use, so the package's version is fixed.
 */
export const execApart = (database: Database.Database, sql: string) =>
  loadLibsql().AsyncDatabase.prototype.exec.call(database, sql) as Promise<void>;

/**
 * Gives a function that makes a write, and resolves once it is on disk. The server carries on while the disk works, and
 * the writes that gather meanwhile share the next transaction: they stand or fall together.
 */
export function groupWrites(
  database: Database.Database,
  prepare: (sql: string) => Database.Statement,
  inTurn: (work: () => Promise<void>) => Promise<void>,
) {
  let gathering: Waiting[] | null = null;

  async function transact(group: Waiting[]): Promise<void> {
    gathering = null;
    try {
      prepare('begin').run([]);
      const results = group.map(({ write }) => write());
      await (database.memory ? database.exec('commit') : execApart(database, 'commit'));
      group.forEach(({ resolve }, place) => resolve(results[place]));
    } catch (fault) {
      // A full disk rolls back by itself.
      if (database.inTransaction) database.exec('rollback');
      throw fault;
    }
  }

  function gather(): Waiting[] {
    const group: Waiting[] = [];
    inTurn(() => transact(group)).catch((fault: unknown) => {
      if (gathering === group) gathering = null;
      for (const { reject } of group) reject(fault);
    });
    return group;
  }

  return <T>(write: () => T) =>
    new Promise<T>((resolve, reject) => {
      (gathering ??= gather()).push({ write, resolve: resolve as Waiting['resolve'], reject });
    });
}
