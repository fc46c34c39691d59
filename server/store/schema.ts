import { Migrator, type Kysely, type Migration } from 'kysely';
import { carryOver } from './carry-over';
import type { Tables } from './tables';

export const ROOM_TABLES = '001-rooms';
export const ARCHIVE_TABLES = '002-archive';
export const HOST_TABLES = '003-host';

// Released migrations never change: add one after them.
export const migrations: Record<string, Migration> = {
  [ROOM_TABLES]: {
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
  [ARCHIVE_TABLES]: {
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
  [HOST_TABLES]: {
    async up(db: Kysely<Tables>) {
      await db.schema
        .createTable('asked')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('json', 'text', (column) => column.notNull())
        .addColumn('at', 'double precision', (column) => column.notNull())
        .execute();
      await db.schema.createIndex('asked_at').ifNotExists().on('asked').column('at').execute();
      await db.schema
        .createTable('owners')
        .ifNotExists()
        .addColumn('room', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
        .addColumn('media', 'text', (column) => column.notNull())
        .addColumn('since', 'double precision', (column) => column.notNull())
        .addPrimaryKeyConstraint('owners_key', ['room', 'media'])
        .execute();
      await carryOver(db);
    },
  },
};

export async function migrate(db: Kysely<Tables>, more: Record<string, Migration> = {}): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve({ ...migrations, ...more }) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error instanceof Error ? error : new Error('the database could not be upgraded', { cause: error });
}
