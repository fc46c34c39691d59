import { sql, type Kysely } from 'kysely';
import { msg } from '@/lib/language/words';
import { slicesOf } from '@/lib/slices';
import { Explained } from '../faults';
import { sqlArchive } from './sql-archive';
import type { Ownership, Store, StoredRoom } from './store';
import { ROWS_AT_ONCE, type Tables } from './tables';

export const outOfTurn = (code: string) => new Explained(msg('another server has changed room {code}', { code }));

const loadHead = async (db: Kysely<Tables>, code: string) =>
  (await db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst()) ?? null;

/** Belongs inside a transaction. Its parts and what it owns go with it. */
export async function removeRoom(within: Kysely<Tables>, code: string, revision?: number): Promise<Ownership[] | null> {
  const owned = await within.selectFrom('owners').select(['media', 'since']).where('room', '=', code).execute();
  const any = within.deleteFrom('rooms').where('code', '=', code);
  const removal = revision === undefined ? any : any.where('revision', '=', revision);
  return (await removal.executeTakeFirstOrThrow()).numDeletedRows > 0 ? owned : null;
}

async function own(db: Kysely<Tables>, code: string, { media, since }: Ownership): Promise<void> {
  await sql`insert into owners select code, ${media}, ${since} from rooms where code = ${code}
    on conflict (room, media) do update set since = excluded.since`.execute(db);
}

/** Belongs inside a transaction. */
export async function loadRoom(within: Kysely<Tables>, code: string): Promise<StoredRoom | null> {
  const room = await loadHead(within, code);
  if (!room) return null;
  const parts = within.selectFrom('parts').select(['kind', 'place', 'json']).where('room', '=', code);
  return { ...room, parts: await parts.orderBy('kind').orderBy('place').execute() };
}

type Differing = 'commit' | 'remove' | 'purge' | 'isPurgeOwed' | 'heartbeat' | 'close';

/** What SQLite and PostgreSQL do alike. */
export function sqlStore(db: Kysely<Tables>): Omit<Store, Differing> {
  return {
    ...sqlArchive(db),

    create: (code, operatorKey, { revision, head, at, put, host }) =>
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
        for (const media of host?.media ?? []) await own(within, code, { media, since: at });
        return true;
      }),

    load: (code) =>
      db
        .transaction()
        .setIsolationLevel('repeatable read')
        .setAccessMode('read only')
        .execute((within) => loadRoom(within, code)),

    async count() {
      const { rooms } = await db.selectFrom('rooms').select(db.fn.countAll().as('rooms')).executeTakeFirstOrThrow();
      return Number(rooms);
    },

    list: () =>
      db
        .selectFrom('rooms')
        .select(['code', 'operatorKey', 'revision', 'updatedAt'])
        .orderBy('updatedAt', 'desc')
        .orderBy('code')
        .execute(),

    head: (code) => loadHead(db, code),

    askedSince: (since) => db.selectFrom('asked').selectAll().where('at', '>=', since).execute(),

    own: (code, ownership) => own(db, code, ownership),

    ownedMedia: async () =>
      (await db.selectFrom('owners').select('media').distinct().execute()).map(({ media }) => media),
  };
}
