import { sql, type Kysely, type RawBuilder } from 'kysely';
import { outOfTurn } from '../sql-store';
import type { Commit } from '../store';
import type { ClusterTables } from './tables';

/** Clauses of the `with`. Each reads `head`, so none writes anything for a commit that is out of turn. */
function hostClauses({ host, at }: Commit): RawBuilder<unknown> {
  if (!host) return sql``;
  return sql`
    settings as (
      insert into entries select entry.*
      from head, json_populate_recordset(null::entries, ${JSON.stringify(host.entries)}) as entry
      on conflict (kind, id) do update set json = excluded.json),
    heard as (
      insert into asked select one.*
      from head, json_populate_recordset(null::asked, ${JSON.stringify(host.asked)}) as one
      on conflict (id) do update set at = excluded.at),
    owned as (
      insert into owners select code, media, ${at} from head, unnest(${host.media}::text[]) as media
      on conflict do nothing),`;
}

/**
 * Writes a commit in one statement, since a round trip costs more than any of its writes. `also` adds clauses to the
 * `with`, and `returning` a column: each is for use under the room's lock, where the commit cannot be out of turn.
 */
export async function writeCommit(
  db: Kysely<ClusterTables>,
  code: string,
  commit: Commit,
  { also = sql``, returning = sql`1` }: Partial<Record<'also' | 'returning', RawBuilder<unknown>>> = {},
): Promise<void> {
  const { revision, head, at, put, remove } = commit;
  const [kinds, places] = [remove.map(({ kind }) => kind), remove.map(({ place }) => place)];
  // The two `any`s keep to the key, whatever the planner makes of the pairs.
  const removed = sql`removed as (
    delete from parts where room = (select code from head) and kind = any(${kinds}) and place = any(${places})
      and (kind, place) in (select * from unnest(${kinds}::text[], ${places}::integer[]))),`;
  const { rows } = await sql`
    with head as (
      update rooms set revision = ${revision}, head = ${head}, "updatedAt" = ${at}, "aliveAt" = ${at}
      where code = ${code} and revision = ${revision - 1} returning code),
    ${remove.length > 0 ? removed : sql``} ${hostClauses(commit)} ${also}
    put as (
      insert into parts (room, kind, place, json, "writtenAt")
      select code, part.*, ${at} from head, unnest(
        ${put.map(({ kind }) => kind)}::text[],
        ${put.map(({ place }) => place)}::integer[],
        ${put.map(({ json }) => json)}::text[]) as part
      on conflict (room, kind, place) do update set json = excluded.json, "writtenAt" = excluded."writtenAt")
    select ${returning} from head`.execute(db);
  if (rows.length === 0) throw outOfTurn(code);
}
