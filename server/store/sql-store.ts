import type { Kysely } from 'kysely';
import { slicesOf } from '@/lib/slices';
import type { Tables } from './schema';
import { sqlArchive } from './sql-archive';
import type { Store, StoredRoom } from './store';

/** Well inside SQLite's limit on the values in one statement. */
const ROWS_AT_ONCE = 500;

export const outOfTurn = (code: string) => new Error(`another server has changed room ${code}`);

/** Belongs inside a transaction. */
export async function loadRoom(within: Kysely<Tables>, code: string): Promise<StoredRoom | null> {
  const room = await within.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
  if (!room) return null;
  const parts = within.selectFrom('parts').select(['kind', 'place', 'json']).where('room', '=', code);
  return { ...room, parts: await parts.orderBy('kind').orderBy('place').execute() };
}

/** What SQLite and PostgreSQL do alike. */
export function sqlStore(db: Kysely<Tables>): Omit<Store, 'commit' | 'heartbeat' | 'close'> {
  return {
    ...sqlArchive(db),

    create: (code, operatorKey, { revision, head, at, put }) =>
      db.transaction().execute(async (within) => {
        const { numInsertedOrUpdatedRows: created } = await within
          .insertInto('rooms')
          .values({ code, operatorKey, revision, head, updatedAt: at, aliveAt: at })
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirstOrThrow();
        if (!created) return false;
        for (const parts of slicesOf(put, ROWS_AT_ONCE)) {
          const rows = parts.map((part) => ({ ...part, room: code, writtenAt: at }));
          await within.insertInto('parts').values(rows).execute();
        }
        return true;
      }),

    load: (code) =>
      db
        .transaction()
        .setIsolationLevel('repeatable read')
        .execute((within) => loadRoom(within, code)),

    async count() {
      const { rooms } = await db.selectFrom('rooms').select(db.fn.countAll().as('rooms')).executeTakeFirstOrThrow();
      return Number(rooms);
    },

    list: (limit) => db.selectFrom('rooms').selectAll().orderBy('updatedAt', 'desc').limit(limit).execute(),

    partsEverywhere: (kind, since = 0) =>
      db
        .selectFrom('parts')
        .select(({ fn }) => ['json', fn.max('writtenAt').as('writtenAt')])
        // Going room by room uses the key, where the kind alone would read every undo step of every night.
        .where('room', 'in', db.selectFrom('rooms').select('code').where('updatedAt', '>=', since))
        .where('kind', '=', kind)
        .where('writtenAt', '>=', since)
        .groupBy('json')
        .execute(),
  };
}
