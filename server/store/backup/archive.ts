import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { sql } from 'kysely';
import { FORMAT as ROOM_FORMAT } from '../format';
import { checkTables, copyRows, NEWER, rowsOf, type Database, type Slice, type Snapshot } from './rows';
import { readSqlite, writeSqlite } from './sqlite-file';

// A backup is an SQLite file with a data folder's tables, and one more that holds the host key and a digest of it all.

const FORMAT = 1;

const SQLITE = 'SQLite format 3\0';
/** "ShCl", as SQLite's `application_id`. */
const APPLICATION = 0x53_68_43_6c;
/** Where SQLite's header keeps `user_version` and `application_id`. */
const [FORMAT_AT, APPLICATION_AT, HEADER_BYTES] = [60, 68, 100];

const DAMAGED = 'the file is damaged, so use another backup';

/** SQLite checks a file's structure, and would not notice a changed letter. */
async function digestOf({ db, hostKey }: Snapshot): Promise<string> {
  const hash = createHash('sha256').update(hostKey);
  for await (const { table, rows } of rowsOf(db)) for (const row of rows) hash.update(table + JSON.stringify(row));
  return hash.digest('hex');
}

async function fill(db: Database, snapshot: Snapshot): Promise<void> {
  const { hostKey } = snapshot;
  await copyRows(snapshot, db);
  const digest = await digestOf({ db, hostKey });
  await sql`create table copy.backup (hostKey text not null, digest text not null)`.execute(db);
  await sql`insert into backup values (${hostKey}, ${digest})`.execute(db);
  await sql`PRAGMA copy.application_id = ${sql.lit(APPLICATION)}`.execute(db);
  await sql`PRAGMA copy.user_version = ${sql.lit(FORMAT)}`.execute(db);
}

export const writeArchive = (file: string, snapshot: Snapshot): Promise<void> =>
  writeSqlite(file, (db) => fill(db, snapshot));

/** Replaces a backup with the rows that `change` makes of it. */
export const rewriteArchive = (file: string, change: (db: Database) => AsyncIterable<Slice>): Promise<void> =>
  writeSqlite(file, (to) => readArchive(file, (old) => fill(to, { ...old, rows: change(old.db) })), { replace: true });

/** Read as bytes, since SQLite may write to a database, or beside it, just by opening it. */
async function checkHeader(file: string): Promise<void> {
  const header = await buffer(createReadStream(file, { end: HEADER_BYTES - 1 }));
  const isSqlite = header.length === HEADER_BYTES && header.toString('latin1').startsWith(SQLITE);
  if (!isSqlite || header.readUInt32BE(APPLICATION_AT) !== APPLICATION)
    throw new Error('it is not a file from showcaller backup');
  if (header.readUInt32BE(FORMAT_AT) > FORMAT) throw new Error(NEWER);
}

async function checked(db: Database): Promise<Snapshot> {
  await checkTables(db);
  const [noted] = (await sql<{ hostKey: string; digest: string }>`select * from backup`.execute(db)).rows;
  if (!noted || noted.digest !== (await digestOf({ db, hostKey: noted.hostKey }))) throw new Error(DAMAGED);
  // A room that was already damaged comes along as it is, and stops no other.
  const newer = sql<boolean>`case when json_valid(head) then head ->> 'format' > ${ROOM_FORMAT} end`;
  if (await db.selectFrom('rooms').select('code').where(newer).executeTakeFirst()) throw new Error(NEWER);
  return { db, hostKey: noted.hostKey };
}

/** `use` is called only for a file that has been read through, and found whole. */
export async function readArchive<T>(file: string, use: (snapshot: Snapshot) => Promise<T>): Promise<T> {
  await checkHeader(file);
  let whole = false;
  return readSqlite(file, async (db) => {
    const snapshot = await checked(db);
    whole = true;
    return use(snapshot);
  }).catch((cause: Error) => {
    throw whole || cause.message === NEWER ? cause : new Error(DAMAGED, { cause });
  });
}
