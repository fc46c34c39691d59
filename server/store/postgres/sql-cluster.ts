import { sql, type Kysely } from 'kysely';
import type { Clock } from '../../clock';
import { loadRoom } from '../sql-store';
import { InDoubt, type Cluster, type Hint, type News, type Told } from '../cluster';
import { writeCommit } from './commit';
import { CHANNEL } from './listener';
import type { ClusterTables } from './tables';

type Database = Kysely<ClusterTables>;

/** A server that falls further behind than this reads the whole room. */
const BATCHES_KEPT = 100;

/** A dead server's screens count as connected for this long. */
const PRESENCE_LASTS = 3000;

const among = (codes: string[]) => sql<string>`any(${codes})`;

/** `db` has to give both queries one view of the room: by holding its lock, or a snapshot. */
async function newsOf(db: Database, code: string, known: number, latest: number): Promise<News> {
  if (latest === known) return { batches: [] };
  const rows = await db
    .selectFrom('journal')
    .select('json')
    .where('room', '=', code)
    .where('revision', '>', known)
    .orderBy('revision')
    .execute();
  if (rows.length === latest - known) return { batches: rows.map(({ json }) => JSON.parse(json) as Told) };
  const stored = await loadRoom(db.withTables(), code);
  if (!stored) throw new Error(`room ${code} is no longer in the database`);
  return { stored };
}

export function sqlCluster(db: Database, clock: Clock, server: string): Cluster {
  const notice = (hint: Hint) => sql`pg_notify(${CHANNEL}, ${JSON.stringify({ server, hint })})`;
  const revisionOf = (within: Database, code: string) =>
    within.selectFrom('rooms').select('revision').where('code', '=', code);

  return {
    server,
    upSince: 0,
    onHint() {},

    async news(code, known) {
      if ((await revisionOf(db, code).executeTakeFirstOrThrow()).revision === known) return { batches: [] };
      return db
        .transaction()
        .setIsolationLevel('repeatable read')
        .execute(async (within) =>
          newsOf(within, code, known, (await revisionOf(within, code).executeTakeFirstOrThrow()).revision),
        );
    },

    async inTurn(code, known, decide) {
      let written = false;
      const turn = db.transaction().execute(async (within) => {
        const { revision } = await revisionOf(within, code).forUpdate().executeTakeFirstOrThrow();
        const told = decide(await newsOf(within, code, known, revision));
        if (!told) return;
        await writeCommit(within, code, told, {
          also: sql`kept as (insert into journal values (${code}, ${told.revision}, ${JSON.stringify(told)})),
            dropped as (delete from journal where room = ${code} and revision = ${told.revision - BATCHES_KEPT}),`,
          returning: notice({ topic: 'room', code }),
        });
        written = true;
      });
      await turn.catch((cause: unknown) => {
        throw written ? new InDoubt('the database did not answer', { cause }) : cause;
      });
    },

    revisions: (codes) =>
      db.selectFrom('rooms').select(['code', 'operatorKey', 'revision']).where('code', '=', among(codes)).execute(),

    async share(company) {
      const [rooms, texts] = [company.map(({ room }) => room), company.map(({ json }) => json)];
      await sql`
        with expired as (
          delete from presence where (room, server) in (
            select room, server from presence
            where at < ${clock.now() - 10 * PRESENCE_LASTS} and (server <> ${server} or room <> all(${rooms}))
            for update skip locked))
        insert into presence
        select room, ${server}, json, ${clock.now()} from unnest(${rooms}::text[], ${texts}::text[]) as own (room, json)
        where room in (select code from rooms) order by room
        on conflict (room, server) do update set json = excluded.json, at = excluded.at`.execute(db);
    },

    company: (codes) =>
      db
        .selectFrom('presence')
        .select(['room', 'server', 'json'])
        .where('room', '=', among(codes))
        .where('server', '<>', server)
        .where('at', '>', clock.now() - PRESENCE_LASTS)
        .execute(),

    async hint(hint) {
      await sql`select ${notice(hint)}`.execute(db);
    },
  };
}
