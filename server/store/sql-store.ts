import { sql, type Kysely } from 'kysely';
import { slicesOf } from '@/lib/slices';
import type { Tables } from './schema';
import { sqlArchive } from './sql-archive';
import type { Commit, Store, StoredRoom } from './store';

/** Well inside SQLite's limit on the values in one statement. */
const ROWS_AT_ONCE = 500;

async function writeParts(db: Kysely<Tables>, room: string, { put, remove, at }: Commit): Promise<void> {
  for (const gone of slicesOf(remove, ROWS_AT_ONCE)) {
    const keys = gone.map(({ kind, place }) => sql`(${kind}, ${place})`);
    await db
      .deleteFrom('parts')
      .where('room', '=', room)
      .where(sql<boolean>`(kind, place) in (${sql.join(keys)})`)
      .execute();
  }
  for (const parts of slicesOf(put, ROWS_AT_ONCE)) {
    await db
      .insertInto('parts')
      .values(parts.map((part) => ({ ...part, room, writtenAt: at })))
      .onConflict((conflict) =>
        conflict
          .columns(['room', 'kind', 'place'])
          .doUpdateSet((row) => ({ json: row.ref('excluded.json'), writtenAt: at })),
      )
      .execute();
  }
}

export const outOfTurn = (code: string) => new Error(`another server has changed room ${code}`);

/** Belongs inside a transaction, as does `loadRoom`. */
export async function writeCommit(within: Kysely<Tables>, code: string, commit: Commit): Promise<void> {
  const { revision, head, at } = commit;
  const { numUpdatedRows } = await within
    .updateTable('rooms')
    .set({ revision, head, updatedAt: at, aliveAt: at })
    .where('code', '=', code)
    .where('revision', '=', revision - 1)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) throw outOfTurn(code);
  await writeParts(within, code, commit);
}

export async function loadRoom(within: Kysely<Tables>, code: string): Promise<StoredRoom | null> {
  const room = await within.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
  if (!room) return null;
  const parts = within.selectFrom('parts').select(['kind', 'place', 'json']).where('room', '=', code);
  return { ...room, parts: await parts.orderBy('kind').orderBy('place').execute() };
}

/** What SQLite and PostgreSQL do alike. */
export function sqlStore(db: Kysely<Tables>): Omit<Store, 'close'> {
  return {
    ...sqlArchive(db),

    create: (code, operatorKey, first) =>
      db.transaction().execute(async (within) => {
        const { revision, head, at } = first;
        const { numInsertedOrUpdatedRows: created } = await within
          .insertInto('rooms')
          .values({ code, operatorKey, revision, head, updatedAt: at, aliveAt: at })
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirstOrThrow();
        if (created) await writeParts(within, code, first);
        return Boolean(created);
      }),

    commit: (code, commit) => db.transaction().execute((within) => writeCommit(within, code, commit)),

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

    async heartbeat(codes, at) {
      await db.updateTable('rooms').set({ aliveAt: at }).where('code', 'in', codes).execute();
    },
  };
}
