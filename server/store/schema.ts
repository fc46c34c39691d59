import { Migrator, type Kysely, type Migration } from 'kysely';

export interface Tables {
  rooms: { code: string; operatorKey: string; revision: number; head: string; updatedAt: number; aliveAt: number };
  parts: { room: string; kind: string; place: number; json: string; writtenAt: number };
  entries: { kind: string; id: string; json: string };
  /** Base64, which every database and driver treats alike. */
  blobs: { id: string; base64: string };
}

// Released migrations never change: add one after them.
export const migrations: Record<string, Migration> = {
  '001-rooms': {
    async up({ schema }) {
      await schema
        .createTable('rooms')
        .ifNotExists()
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('operatorKey', 'text', (column) => column.notNull())
        .addColumn('revision', 'integer', (column) => column.notNull())
        .addColumn('head', 'text', (column) => column.notNull())
        .addColumn('updatedAt', 'double precision', (column) => column.notNull())
        .addColumn('aliveAt', 'double precision', (column) => column.notNull())
        .execute();
      await schema
        .createTable('parts')
        .ifNotExists()
        .addColumn('room', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
        .addColumn('kind', 'text', (column) => column.notNull())
        .addColumn('place', 'integer', (column) => column.notNull())
        .addColumn('json', 'text', (column) => column.notNull())
        .addColumn('writtenAt', 'double precision', (column) => column.notNull())
        .addPrimaryKeyConstraint('parts_key', ['room', 'kind', 'place'])
        .execute();
    },
  },
  '002-archive': {
    async up({ schema }) {
      await schema
        .createTable('entries')
        .ifNotExists()
        .addColumn('kind', 'text', (column) => column.notNull())
        .addColumn('id', 'text', (column) => column.notNull())
        .addColumn('json', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('entries_key', ['kind', 'id'])
        .execute();
      await schema
        .createTable('blobs')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('base64', 'text', (column) => column.notNull())
        .execute();
    },
  },
};

export async function migrate(db: Kysely<Tables>, more: Record<string, Migration> = {}): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve({ ...migrations, ...more }) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error instanceof Error ? error : new Error('the database could not be upgraded', { cause: error });
}
