import { setImmediate as breathe } from 'node:timers/promises';
import { sql, type Kysely } from 'kysely';
import { carryOver } from '../carry-over';
import { HOST_KEY, SETTING, UP_SINCE } from '../postgres/settings';
import { clusterMigrations } from '../postgres/tables';
import { HOST_TABLES, migrations } from '../schema';
import type { Tables } from '../tables';

export type Database = Kysely<Tables>;

/** What an installation holds at one moment. */
export interface Snapshot {
  db: Database;
  hostKey: string;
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
 * Each table's key, how many of its rows are held at once, and its migration if a backup can be older than that.
 * A row comes after any that it refers to.
 */
const TABLES: { [Name in keyof Tables]: { key: (keyof Tables[Name])[]; atOnce: number; since?: string } } = {
  rooms: { key: ['code'], atOnce: 100 },
  parts: { key: ['room', 'kind', 'place'], atOnce: 200 },
  entries: { key: ['kind', 'id'], atOnce: 200 },
  blobs: { key: ['id'], atOnce: 8 },
  asked: { key: ['id'], atOnce: 200, since: HOST_TABLES },
  owners: { key: ['room', 'media'], atOnce: 200, since: HOST_TABLES },
};

type Row = Record<string, string | number>;

/** The host key travels apart, since a data folder keeps it in a file, and a copy has had no server up. */
const staysBehind = ({ kind, id }: Row) => kind === SETTING && (id === HOST_KEY || id === UP_SINCE);

async function migrationsOf(db: Database): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}

/** Every row of an installation, a slice at a time, in order of key. */
export async function* rowsOf(db: Database): AsyncGenerator<{ table: string; rows: Row[] }> {
  const had = await migrationsOf(db);
  for (const [table, { key, atOnce, since }] of Object.entries(TABLES)) {
    if (since && !had.includes(since)) continue;
    const columns = sql.join(key.map((column) => sql.ref(column)));
    for (let after = sql``; ;) {
      const slice = sql<Row>`select * from ${sql.table(table)} ${after} order by ${columns} limit ${sql.lit(atOnce)}`;
      // SQLite never yields, and Ctrl+C has to be heard.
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

export async function copyRows(from: Database, to: Database): Promise<void> {
  const anyTable = to.withTables<Record<string, Row>>();
  for await (const { table, rows } of rowsOf(from)) await anyTable.insertInto(table).values(rows).execute();
  // The copy was migrated while it was still empty.
  if (!(await migrationsOf(from)).includes(HOST_TABLES)) await carryOver(to);
}

export const NEWER = 'it was written by a newer Showcaller, so upgrade first';

/** Copying the tables that we know from a database that has others would lose data without a word. */
export async function checkTables(db: Database): Promise<void> {
  if ((await migrationsOf(db)).some((name) => !(name in migrations || name in clusterMigrations)))
    throw new Error(NEWER);
}
