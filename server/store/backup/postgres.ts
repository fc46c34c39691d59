import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { RUNNING } from '../postgres/listener';
import { databaseName } from '../postgres/postgres';
import { HOST_KEY, SETTING } from '../postgres/settings';
import { clusterMigrations } from '../postgres/tables';
import { migrate } from '../schema';
import { sqlArchive } from '../sql-archive';
import { copyRows, rowsOf, type Database, type Installation } from './rows';

/** A server's other timeouts would end a long copy. One connection that stays open also keeps its lock. */
const CONNECTION = { application_name: 'showcaller backup', connectionTimeoutMillis: 10_000, max: 1, min: 1 };

async function connected<T>(url: string, use: (db: Database) => Promise<T>): Promise<T> {
  const pool = new pg.Pool({ ...CONNECTION, connectionString: url, keepAlive: true });
  // Whatever was using the connection fails too, and says why.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const db: Database = new Kysely({ dialect: new PostgresDialect({ pool }) });
  return use(db).finally(() => db.destroy());
}

async function tablesIn(db: Database): Promise<string[]> {
  const own = sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`;
  return (await own.execute(db)).rows.map(({ name }) => name);
}

const hostKeyIn = async (db: Database) =>
  (await tablesIn(db)).includes('entries') ? sqlArchive(db).entry(SETTING, HOST_KEY) : null;

/** A database that a server has only been started on, or that a restore failed in, has our tables and no rows. */
async function isEmpty(db: Database): Promise<boolean> {
  // The list of migrations is made ahead of the transaction that makes the rest.
  const tables = (await tablesIn(db)).filter((name) => !name.startsWith('kysely_migration'));
  return tables.length === 0 || (tables.includes('blobs') && (await rowsOf(db).next()).done === true);
}

export const inPostgres = (url: string): Installation => ({
  place: databaseName(url),

  read: (use) =>
    connected(url, (whole) =>
      whole
        .transaction()
        .setIsolationLevel('repeatable read')
        .setAccessMode('read only')
        .execute(async (db) => {
          const kept = await hostKeyIn(db);
          if (!kept) throw new Error('it has no Showcaller data, so check --database-url');
          return use({ db, hostKey: JSON.parse(kept.json) as string });
        }),
    ),

  fill: (snapshot) =>
    connected(url, async (db) => {
      const lock = sql<{ alone: boolean }>`select pg_try_advisory_lock(${sql.lit(RUNNING)}) as alone`;
      if (!(await lock.execute(db)).rows[0]?.alone) throw new Error('a running Showcaller is using that database');
      if (!(await isEmpty(db))) throw new Error('that database is not empty, so choose another with --database-url');
      await migrate(db, clusterMigrations);
      await db.transaction().execute(async (within) => {
        await copyRows(snapshot, within);
        await sqlArchive(within).putEntry({ kind: SETTING, id: HOST_KEY, json: JSON.stringify(snapshot.hostKey) });
      });
    }),
});
