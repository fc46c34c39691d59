import { Kysely } from 'kysely';
import { Connection, dialectOf } from './connection';
import { groupWrites } from './group-writes';
import { patiently } from './patience';
import { purging } from './purge';
import { checkSpace } from '../../disk';
import { eachCall } from '../each-call';
import { migrate } from '../schema';
import { outOfTurn, removeRoom, sqlStore } from '../sql-store';
import type { Commit, Store } from '../store';
import type { Tables } from '../tables';

/** False if it is out of turn. In plain SQL, since building queries took as long as the write, and every press waits for it. */
async function quickCommit(connection: Connection, code: string, commit: Commit): Promise<boolean> {
  const { revision, head, at, put, remove, host } = commit;
  const changed = await connection.run(
    'update rooms set revision = ?, head = ?, updatedAt = ?, aliveAt = ? where code = ? and revision = ?',
    [revision, head, at, at, code, revision - 1],
  );
  if (!changed) return false;
  for (const { kind, place } of remove)
    await connection.run('delete from parts where room = ? and kind = ? and place = ?', [code, kind, place]);
  for (const { kind, place, json } of put)
    await connection.run(
      `insert into parts (room, kind, place, json, writtenAt) values (?, ?, ?, ?, ?)
       on conflict do update set json = excluded.json, writtenAt = excluded.writtenAt`,
      [code, kind, place, json, at],
    );
  for (const { kind, id, json } of host?.entries ?? [])
    await connection.run('insert or replace into entries (kind, id, json) values (?, ?, ?)', [kind, id, json]);
  for (const { id, json, at } of host?.asked ?? [])
    await connection.run('insert or replace into asked (id, json, at) values (?, ?, ?)', [id, json, at]);
  for (const media of host?.media ?? [])
    await connection.run('insert or ignore into owners (room, media, since) values (?, ?, ?)', [code, media, at]);
  return true;
}

export async function openSqlite(file: string): Promise<Store> {
  const connection = new Connection(file);
  const db = new Kysely<Tables>({ dialect: dialectOf(connection) });
  try {
    await patiently(async () => {
      // On macOS a plain fsync leaves the write in the drive's cache. Other systems ignore this.
      await connection.exec('PRAGMA fullfsync = ON');
      await connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
      await migrate(db);
    });
  } catch (fault) {
    connection.close();
    throw fault;
  }
  // libsql lets go of the file only when its statements are collected, so closing leaves rooms in the log beside it.
  const close = () =>
    connection.inTurn(() => connection.exec('PRAGMA wal_checkpoint(TRUNCATE)')).finally(() => db.destroy());
  const spareBytes = async () => (await connection.pragma('freelist_count')) * (await connection.pragma('page_size'));
  const write = groupWrites(connection);
  const { owe, purge, isPurgeOwed } = purging(connection);
  let closing: Promise<void> | undefined;
  const shared = sqlStore(db);
  const store: Omit<Store, 'close'> = {
    ...shared,
    async putBlob(id, bytes, toFollow = 0) {
      // Blobs are kept as base64, and go first into pages that were freed.
      const growth = ((bytes.length + toFollow) * 4) / 3 - (await connection.inTurn(spareBytes));
      if (growth > 0 && file !== ':memory:') await checkSpace(file, growth);
      await shared.putBlob(id, bytes);
    },
    async commit(code, commit) {
      if (!(await write(() => quickCommit(connection, code, commit)))) throw outOfTurn(code);
    },
    remove: (code, revision) =>
      db.transaction().execute(async (within) => {
        const owned = await removeRoom(within, code, revision);
        if (owned) await owe();
        return owned;
      }),
    purge,
    isPurgeOwed,
    async heartbeat(codes, at) {
      const beat = 'update rooms set aliveAt = ? where code in (select value from json_each(?))';
      await write(() => connection.run(beat, [at, JSON.stringify(codes)]));
    },
  };
  return { ...eachCall(store, patiently), close: () => (closing ??= close()) };
}
