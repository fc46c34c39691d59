import { randomUUID } from 'node:crypto';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { causeOf } from '../../faults';
import { newSecret } from '../../secrets';
import type { Storage } from '../storage';
import { migrate } from '../schema';
import { removeRoom, sqlStore } from '../sql-store';
import type { Store } from '../store';
import type { Hint } from '../cluster';
import { writeCommit } from './commit';
import { listen } from './listener';
import { HOST_KEY, SETTING, UP_SINCE } from './settings';
import { sharedClock } from './shared-clock';
import { sqlCluster } from './sql-cluster';
import { clusterMigrations, type ClusterTables } from './tables';

const TIMEOUTS = {
  connectionTimeoutMillis: 3000,
  query_timeout: 10_000,
  keepAlive: true,
};

/**
 * The database ends the transaction of a server that stalls while it holds a room. These are set once connected, since
 * PgBouncer refuses them as start-up parameters.
 */
const SESSION = 'set idle_in_transaction_session_timeout = 2000; set lock_timeout = 3000';

/** A database's address, without the password that it may hold. */
export function databaseName(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

function postgresStore(db: Kysely<ClusterTables>): Omit<Store, 'close'> {
  return {
    ...sqlStore(db.withTables()),
    commit: (code, commit) => writeCommit(db, code, commit),
    remove: (code, revision) =>
      db.transaction().execute(async (within) => {
        const owned = await removeRoom(within.withTables(), code, revision);
        for (const table of owned ? (['journal', 'presence'] as const) : [])
          await within.deleteFrom(table).where('room', '=', code).execute();
        return owned;
      }),
    // Servers that miss these batches read the whole room. PostgreSQL's own files are beyond a client's reach.
    async purge(codes) {
      await sql`delete from journal where room = any(${codes})`.execute(db);
    },
    isPurgeOwed: () => Promise.resolve(false),
    async heartbeat(codes, at) {
      // Waiting for one room's lock while holding the others' would stall them all. A locked room is being written anyway.
      const free = db.selectFrom('rooms').select('code').where('code', 'in', codes).forUpdate().skipLocked();
      await db.updateTable('rooms').set({ aliveAt: at }).where('code', 'in', free).execute();
    },
  };
}

/** Closing the store lets go of everything. */
export async function openPostgres(url: string): Promise<Storage> {
  const config = { ...TIMEOUTS, connectionString: url, application_name: 'showcaller' };
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool waits for it, whatever its types say.
  const pool = new pg.Pool({ ...config, onConnect: (client) => client.query(SESSION) });
  // A connection that fails also fails whatever was using it. Unheard, these events would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const db = new Kysely<ClusterTables>({ dialect: new PostgresDialect({ pool }) });
  const toClose: (() => unknown)[] = [() => db.destroy()];
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= Promise.all(toClose.map((end) => end())).then(() => {}));

  try {
    await migrate(db.withTables(), clusterMigrations);
    const store = { ...postgresStore(db), close };
    const clock = await sharedClock(async () => {
      const time = sql<number>`extract(epoch from clock_timestamp())::float8 * 1000`;
      return (await db.selectNoFrom(time.as('now')).executeTakeFirstOrThrow()).now;
    });
    toClose.push(clock.stop);
    const setting = async <T>(id: string) => JSON.parse((await store.entry(SETTING, id))?.json ?? 'null') as T;

    const server = randomUUID();
    const cluster = sqlCluster(db, clock, server);
    const hear = (payload: string) => {
      const sent = JSON.parse(payload) as { server: string; hint: Hint };
      if (sent.server !== server) cluster.onHint(sent.hint);
    };
    const firstUp = () => store.putEntry({ kind: SETTING, id: UP_SINCE, json: JSON.stringify(clock.now()) });
    toClose.push(await listen(config, { hear, firstUp }));
    cluster.upSince = await setting(UP_SINCE);

    await db
      .insertInto('entries')
      .values({ kind: SETTING, id: HOST_KEY, json: JSON.stringify(newSecret()) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return { store, clock, cluster, hostKey: await setting(HOST_KEY), place: databaseName(url) };
  } catch (fault) {
    await close();
    throw new Error(`Cannot use the database ${databaseName(url)} (${causeOf(fault)}). Check --database-url.`, {
      cause: fault,
    });
  }
}
