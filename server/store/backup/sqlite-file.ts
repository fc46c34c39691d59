import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { open, rename, writeFile } from 'node:fs/promises';
import { Kysely, sql, SqliteDialect } from 'kysely';
import { migrate } from '../schema';
import { openDatabase, preparing } from '../sqlite/libsql';
import type { Database } from './rows';

/** Longer than a server holds its file while it starts or stops. */
const BUSY_WAIT = 5000;

/** Files are attached to it, since libsql lets go of a main one only when its statements are collected. */
async function inMemory<T>(use: (db: Database) => Promise<T>): Promise<T> {
  const database = openDatabase(':memory:', BUSY_WAIT);
  const dialect = new SqliteDialect({ database: { prepare: preparing((text) => database.prepare(text)), close() {} } });
  return use(new Kysely({ dialect })).finally(() => database.close());
}

/**
 * To `use` the file is the attached database `source`. One transaction sees one moment, however long it takes and
 * whatever a server writes meanwhile.
 */
export const readSqlite = <T>(file: string, use: (db: Database) => Promise<T>): Promise<T> =>
  inMemory(async (db) => {
    const run = (text: string) => sql.raw(text).execute(db);
    // Without the first, SQLite refuses all of a file that has been cut short.
    for (const setting of ['writable_schema', 'query_only']) await run(`PRAGMA ${setting} = ON`);
    await sql`ATTACH ${file} AS source`.execute(db);
    try {
      await run('begin');
      await run('select count(*) from source.sqlite_master');
      return await use(db);
    } finally {
      // Some faults end the transaction themselves.
      await run('rollback').catch(() => {});
      await run('DETACH source');
    }
  });

const NEW_AND_PRIVATE = { flag: 'wx', mode: 0o600 };

/**
 * Makes a new file with our tables, which gets its name only once it is whole and on disk. To `fill` it is the attached
 * database `copy`.
 */
export async function writeSqlite(
  file: string,
  fill: (db: Database) => Promise<void>,
  { replace = false } = {},
): Promise<void> {
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  const discard = () => rmSync(partial, { force: true });
  process.once('exit', discard);
  try {
    await writeFile(partial, '', NEW_AND_PRIVATE);
    await inMemory(async (empty) => {
      await migrate(empty);
      await sql`VACUUM INTO ${partial}`.execute(empty);
    });
    await inMemory(async (db) => {
      await sql`ATTACH ${partial} AS copy`.execute(db);
      // A file that fails is thrown away, so it needs no journal.
      await sql`PRAGMA copy.journal_mode = OFF`.execute(db);
      await sql`PRAGMA copy.synchronous = OFF`.execute(db);
      await fill(db).finally(() => sql`DETACH copy`.execute(db));
    });
    const written = await open(partial, 'r+');
    await written.sync().finally(() => written.close());
    // A rename alone would overwrite, and a USB stick's file system has no links.
    if (!replace) await writeFile(file, '', NEW_AND_PRIVATE);
    await rename(partial, file);
  } finally {
    process.off('exit', discard);
    discard();
  }
}
