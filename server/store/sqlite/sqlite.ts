import { Kysely, sql, SqliteDialect } from 'kysely';
import type Database from 'libsql';
import { groupWrites } from './group-writes';
import { openDatabase } from './libsql';
import { purging } from './purge';
import { checkSpace } from '../../disk';
import { migrate } from '../schema';
import { outOfTurn, removeRoom, sqlStore } from '../sql-store';
import type { Commit, Store } from '../store';
import type { Tables } from '../tables';

/** How long to wait for another program, such as a backup, to let go of the file. It holds up every room. */
const BUSY_WAIT = 1000;

/** Enough for every query that recurs. Those with a varying number of values come and go. */
const STATEMENTS_KEPT = 200;

/** libsql frees a statement only when it is collected, and the collector cannot see how much that would free. */
export function preparing(database: Database.Database) {
  const statements = new Map<string, Database.Statement>();
  return (text: string) => {
    if (statements.size >= STATEMENTS_KEPT) statements.clear();
    const statement = statements.get(text) ?? database.prepare(text);
    statements.set(text, statement);
    return statement;
  };
}

/** False if it is out of turn. In plain SQL, since building queries took as long as the write, and every press waits for it. */
function quickCommit(prepare: ReturnType<typeof preparing>, code: string, commit: Commit): boolean {
  const { revision, head, at, put, remove, host } = commit;
  const { changes } = prepare(
    'update rooms set revision = ?, head = ?, updatedAt = ?, aliveAt = ? where code = ? and revision = ?',
  ).run([revision, head, at, at, code, revision - 1]);
  if (!changes) return false;
  for (const { kind, place } of remove)
    prepare('delete from parts where room = ? and kind = ? and place = ?').run([code, kind, place]);
  for (const { kind, place, json } of put)
    prepare(
      `insert into parts (room, kind, place, json, writtenAt) values (?, ?, ?, ?, ?)
       on conflict do update set json = excluded.json, writtenAt = excluded.writtenAt`,
    ).run([code, kind, place, json, at]);
  for (const { kind, id, json } of host?.entries ?? [])
    prepare('insert or replace into entries (kind, id, json) values (?, ?, ?)').run([kind, id, json]);
  for (const asked of host?.asked ?? [])
    prepare('insert or replace into asked (id, json, at) values (?, ?, ?)').run([asked.id, asked.json, asked.at]);
  for (const media of host?.media ?? [])
    prepare('insert or ignore into owners (room, media, since) values (?, ?, ?)').run([code, media, at]);
  return true;
}

export async function openSqlite(file: string): Promise<Store> {
  const database = openDatabase(file, BUSY_WAIT);
  const prepare = preparing(database);
  const db = new Kysely<Tables>({
    dialect: new SqliteDialect({ database: { prepare, close: () => database.close() } }),
  });
  try {
    // On macOS a plain fsync leaves the write in the drive's cache. Other systems ignore this.
    database.exec('PRAGMA fullfsync = ON');
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
    await migrate(db);
  } catch (fault) {
    database.close();
    throw fault;
  }
  async function close() {
    // libsql lets go of the file only when its statements are collected, so closing leaves rooms in the log beside it.
    await sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(db).finally(() => db.destroy());
  }
  // Taking the connection keeps these out of any other transaction, and every other query out of theirs.
  const inTurn = <T>(work: () => Promise<T> | T) => db.connection().execute(async () => work());
  const write = groupWrites(database, prepare, inTurn);
  const { owe, purge, isPurgeOwed } = purging(database, inTurn);
  let closing: Promise<void> | undefined;
  const shared = sqlStore(db);
  return {
    ...shared,
    async putBlob(id, bytes, toFollow = 0) {
      const { rows } = await sql<{ spare: number }>`select freelist_count * page_size as spare
        from pragma_freelist_count, pragma_page_size`.execute(db);
      // Blobs are kept as base64, and go first into pages that were freed.
      const growth = ((bytes.length + toFollow) * 4) / 3 - (rows[0]?.spare ?? 0);
      if (growth > 0 && !database.memory) await checkSpace(file, growth);
      await shared.putBlob(id, bytes);
    },
    async commit(code, commit) {
      if (!(await write(() => quickCommit(prepare, code, commit)))) throw outOfTurn(code);
    },
    remove: (code, revision) =>
      db.transaction().execute(async (within) => {
        const owned = await removeRoom(within, code, revision);
        if (owned) owe();
        return owned;
      }),
    purge,
    isPurgeOwed,
    async heartbeat(codes, at) {
      const beat = 'update rooms set aliveAt = ? where code in (select value from json_each(?))';
      await write(() => prepare(beat).run([at, JSON.stringify(codes)]));
    },
    close: () => (closing ??= close()),
  };
}
