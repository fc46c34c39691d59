import type { Migration } from 'kysely';
import { sql } from 'kysely';
import type { Tables } from '../tables';

export interface ClusterTables extends Tables {
  /** Each room's latest batches, so that another server reads a move and not the whole room. */
  journal: { room: string; revision: number; json: string };
  presence: { room: string; server: string; json: string; at: number };
}

/** Neither table holds anything that matters, so neither is logged, and a database crash empties both. */
export const clusterMigrations: Record<string, Migration> = {
  '002-cluster': {
    async up(db) {
      await sql`create unlogged table journal (
        room text not null, revision integer not null, json text not null, primary key (room, revision)
      )`.execute(db);
      await sql`create unlogged table presence (
        room text not null, server text not null, json text not null, at double precision not null,
        primary key (room, server)
      )`.execute(db);
    },
  },
};
