import {
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import { oneAtATime } from '../../one-at-a-time';
import { loadLibsql, preparing } from './libsql';

interface Statement {
  reader: boolean;
  run(values: readonly unknown[]): { changes: number };
  all(values: readonly unknown[]): Promise<unknown[]> | unknown[];
}

/** What libsql's two classes have in common, once their answers are awaited. */
interface Database {
  inTransaction: boolean;
  prepare(sql: string): Promise<Statement> | Statement;
  exec(sql: string): unknown;
  close(): void;
}

/**
 * A server's one connection. Commits and reads run on libsql's own threads, and a write that finds the file locked
 * fails at once, so the server's thread never waits for the disk or for another program.
 */
export class Connection {
  /** Keeps `work` out of any other transaction, and every other query out of its own. */
  readonly inTurn = oneAtATime();
  private readonly database: Database;
  private readonly prepare: Database['prepare'];

  constructor(file: string) {
    const { Database, AsyncDatabase } = loadLibsql();
    // Memory has no disk to wait for, and without threads a simulated night plays the same every time.
    this.database = new (file === ':memory:' ? Database : AsyncDatabase)(file, { timeout: 0 }) as Database;
    this.prepare = preparing((text) => this.database.prepare(text));
  }

  async exec(text: string): Promise<void> {
    await this.database.exec(text);
  }

  /** Gives how many rows it changed. It belongs inside a transaction. */
  async run(text: string, values: readonly unknown[] = []): Promise<number> {
    return (await this.prepare(text)).run(values).changes;
  }

  async pragma(name: string): Promise<number> {
    const [row = {}] = await (await this.prepare(`PRAGMA ${name}`)).all([]);
    return Object.values(row as object)[0] as number;
  }

  /**
   * Takes the write lock first, so that nothing later can be refused it. A prepared statement would not do: libsql leaves
   * one that was refused running, and that stops every later commit.
   */
  beginWriting(): Promise<void> {
    return this.exec('begin immediate');
  }

  async transact<T>(write: () => Promise<T>): Promise<T> {
    await this.beginWriting();
    try {
      const result = await write();
      await this.exec('commit');
      return result;
    } catch (fault) {
      await this.rollBack();
      throw fault;
    }
  }

  /** A full disk has rolled back by itself. */
  async rollBack(): Promise<void> {
    if (this.database.inTransaction) await this.run('rollback');
  }

  async query<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const statement = await this.prepare(sql);
    if (statement.reader) return { rows: (await statement.all(parameters)) as Row[] };
    const write = () => this.run(sql, parameters);
    return { rows: [], numAffectedRows: BigInt(await (this.database.inTransaction ? write() : this.transact(write))) };
  }

  close(): void {
    this.database.close();
  }
}

/** Kysely's own SQLite driver can use only the class that blocks. */
function driverOf(connection: Connection): Driver {
  let [release, reading] = [() => {}, false];
  const queries: DatabaseConnection = {
    executeQuery: (query) => connection.query(query),
    async *streamQuery<Row>(query: CompiledQuery) {
      yield await connection.query<Row>(query);
    },
  };
  return {
    init: () => Promise.resolve(),
    acquireConnection: () =>
      new Promise((acquired) => {
        void connection.inTurn(() => {
          acquired(queries);
          return new Promise<void>((released) => (release = released));
        });
      }),
    releaseConnection: () => Promise.resolve(release()),
    async beginTransaction(_, { accessMode }) {
      reading = accessMode === 'read only';
      await (reading ? connection.run('begin') : connection.beginWriting());
    },
    commitTransaction: () => (reading ? connection.rollBack() : connection.exec('commit')),
    rollbackTransaction: () => connection.rollBack(),
    destroy: () => connection.inTurn(() => connection.close()),
  };
}

export const dialectOf = (connection: Connection): Dialect => ({
  createDriver: () => driverOf(connection),
  createAdapter: () => new SqliteAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
});
