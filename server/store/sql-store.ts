import { Kysely, sql, SqliteDialect, type Transaction } from 'kysely';
import Database from 'libsql';
import { migrate, type Tables } from './schema';
import { sqlArchive } from './sql-archive';
import type { Commit, Store } from './store';

/** Well inside SQLite's limit on the values in one statement. */
const ROWS_AT_ONCE = 500;

async function writeParts(db: Transaction<Tables>, room: string, { put, remove, at }: Commit): Promise<void> {
  for (const { kind, place } of remove) {
    await db.deleteFrom('parts').where('room', '=', room).where('kind', '=', kind).where('place', '=', place).execute();
  }
  for (let from = 0; from < put.length; from += ROWS_AT_ONCE) {
    await db
      .insertInto('parts')
      .values(put.slice(from, from + ROWS_AT_ONCE).map((part) => ({ ...part, room, writtenAt: at })))
      .onConflict((conflict) =>
        conflict
          .columns(['room', 'kind', 'place'])
          .doUpdateSet((row) => ({ json: row.ref('excluded.json'), writtenAt: at })),
      )
      .execute();
  }
}

function sqlStore(db: Kysely<Tables>): Omit<Store, 'close'> {
  return {
    ...sqlArchive(db),

    create: (code, operatorKey, first) =>
      db.transaction().execute(async (within) => {
        const { revision, head, at } = first;
        const { numInsertedOrUpdatedRows: created } = await within
          .insertInto('rooms')
          .values({ code, operatorKey, revision, head, updatedAt: at, aliveAt: at })
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirstOrThrow();
        if (created) await writeParts(within, code, first);
        return Boolean(created);
      }),

    commit: (code, commit) =>
      db.transaction().execute(async (within) => {
        const { revision, head, at } = commit;
        const { numUpdatedRows } = await within
          .updateTable('rooms')
          .set({ revision, head, updatedAt: at, aliveAt: at })
          .where('code', '=', code)
          .where('revision', '=', revision - 1)
          .executeTakeFirstOrThrow();
        if (!numUpdatedRows) throw new Error(`another server has changed room ${code}`);
        await writeParts(within, code, commit);
      }),

    load: (code) =>
      db.transaction().execute(async (within) => {
        const room = await within.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
        if (!room) return null;
        const parts = within.selectFrom('parts').select(['kind', 'place', 'json']).where('room', '=', code);
        return { ...room, parts: await parts.orderBy('kind').orderBy('place').execute() };
      }),

    async count() {
      const { rooms } = await db.selectFrom('rooms').select(db.fn.countAll().as('rooms')).executeTakeFirstOrThrow();
      return Number(rooms);
    },

    list: (limit) => db.selectFrom('rooms').selectAll().orderBy('updatedAt', 'desc').limit(limit).execute(),

    partsEverywhere: (kind) =>
      db
        .selectFrom('parts')
        .select(({ fn }) => ['json', fn.max('writtenAt').as('writtenAt')])
        .where('kind', '=', kind)
        .groupBy('json')
        .execute(),

    async heartbeat(codes, at) {
      await db.updateTable('rooms').set({ aliveAt: at }).where('code', 'in', codes).execute();
    },
  };
}

/** How long to wait for another program, such as a backup, to let go of the file. It holds up every room. */
const BUSY_WAIT = 1000;

export async function openSqlite(file: string): Promise<Store> {
  const database = new Database(file, { timeout: BUSY_WAIT });
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  try {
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
  let closing: Promise<void> | undefined;
  return { ...sqlStore(db), close: () => (closing ??= close()) };
}
