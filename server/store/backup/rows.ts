import { setImmediate as breathe } from 'node:timers/promises';
import { sql, type Kysely } from 'kysely';
import { unlessDamaged } from '../../faults';
import { carryOver } from '../carry-over';
import { HOST_KEY, SETTING, UP_SINCE } from '../postgres/settings';
import { clusterMigrations } from '../postgres/tables';
import { ARCHIVE_TABLES, HOST_TABLES, migrations, ROOM_TABLES } from '../schema';
import type { Tables } from '../tables';

export type Database = Kysely<Tables>;

export type Row = Record<string, string | number>;

export interface Slice {
  table: string;
  rows: Row[];
}

/** What an installation holds at one moment. */
export interface Snapshot {
  db: Database;
  hostKey: string;
  /** Copied in place of all its rows. */
  rows?: AsyncIterable<Slice>;
  /** Set if it is damaged. Once `rows` has been read, it names what was left out. */
  lost?: readonly string[];
}

/** A data folder or a database. */
export interface Installation {
  /** Its name, in a form that can be printed. */
  place: string;
  /** Changes nothing, and holds up no server. */
  read<T>(use: (snapshot: Snapshot) => Promise<T>): Promise<T>;
  /** All or nothing. Rejects unless it is empty and no server is using it. */
  fill(snapshot: Snapshot): Promise<void>;
}

/**
 * Each table's key, how many of its rows are held at once, and the migration that makes it.
 * A row comes after any that it refers to.
 */
export const TABLES: { [Name in keyof Tables]: { key: (keyof Tables[Name])[]; atOnce: number; since: string } } = {
  rooms: { key: ['code'], atOnce: 100, since: ROOM_TABLES },
  parts: { key: ['room', 'kind', 'place'], atOnce: 200, since: ROOM_TABLES },
  entries: { key: ['kind', 'id'], atOnce: 200, since: ARCHIVE_TABLES },
  blobs: { key: ['id'], atOnce: 2, since: ARCHIVE_TABLES },
  asked: { key: ['id'], atOnce: 200, since: HOST_TABLES },
  owners: { key: ['room', 'media'], atOnce: 200, since: HOST_TABLES },
};

/** The host key travels apart, since a data folder keeps it in a file, and a copy has had no server up. */
const staysBehind = ({ kind, id }: Row) => kind === SETTING && (id === HOST_KEY || id === UP_SINCE);

/** If their list is damaged, it is taken to have had them all. */
async function migrationsOf(db: Database): Promise<string[]> {
  const read = await unlessDamaged(() => sql<{ name: string }>`select name from kysely_migration`.execute(db));
  return read?.rows.map(({ name }) => name) ?? Object.keys(migrations);
}

export async function tablesOf(db: Database): Promise<(keyof Tables)[]> {
  const had = await migrationsOf(db);
  return (Object.keys(TABLES) as (keyof Tables)[]).filter((table) => had.includes(TABLES[table].since));
}

/** Every row of an installation, or of some of its tables, a slice at a time, in order of key. */
export async function* rowsOf(db: Database, tables?: (keyof Tables)[]): AsyncGenerator<Slice> {
  for (const table of tables ?? (await tablesOf(db))) {
    const { key, atOnce }: { key: string[]; atOnce: number } = TABLES[table];
    const columns = sql.join(key.map((column) => sql.ref(column)));
    for (let after = sql``; ;) {
      const slice = sql<Row>`select * from ${sql.table(table)} ${after} order by ${columns} limit ${sql.lit(atOnce)}`;
      // SQLite never yields, and a show may be on.
      await breathe();
      const { rows } = await slice.execute(db);
      const last = rows.at(-1);
      if (!last) break;
      const kept = rows.filter((row) => !staysBehind(row));
      if (kept.length > 0) yield { table, rows: kept };
      after = sql`where (${columns}) > (${sql.join(key.map((column) => last[column]))})`;
    }
  }
}

export async function copyRows({ db: from, rows: slices }: Pick<Snapshot, 'db' | 'rows'>, to: Database): Promise<void> {
  const anyTable = to.withTables<Record<string, Row>>();
  for await (const { table, rows } of slices ?? rowsOf(from))
    if (rows.length > 0) await anyTable.insertInto(table).values(rows).execute();
  // The copy was migrated while it was still empty.
  if (!(await migrationsOf(from)).includes(HOST_TABLES)) await carryOver(to);
}

export const NEWER = 'it was written by a newer Showcaller, so upgrade first';

/** Copying the tables that we know from a database that has others would lose data without a word. */
export async function checkTables(db: Database): Promise<void> {
  if ((await migrationsOf(db)).some((name) => !(name in migrations || name in clusterMigrations)))
    throw new Error(NEWER);
}
