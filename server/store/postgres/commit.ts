import { sql, type Kysely, type RawBuilder } from 'kysely';
import { outOfTurn } from '../sql-store';
import type { Commit } from '../store';
import type { ClusterTables } from './tables';

/**
 * Writes a commit in one statement, since a round trip costs more than any of its writes. `also` adds clauses to the
 * `with`, and `returning` a column: each is for use under the room's lock, where the commit cannot be out of turn.
 */
export async function writeCommit(
  db: Kysely<ClusterTables>,
  code: string,
  { revision, head, at, put, remove }: Commit,
  { also = sql``, returning = sql`1` }: Partial<Record<'also' | 'returning', RawBuilder<unknown>>> = {},
): Promise<void> {
  const [kinds, places] = [remove.map(({ kind }) => kind), remove.map(({ place }) => place)];
  // The two `any`s keep to the key, whatever the planner makes of the pairs.
  const removed = sql`removed as (
    delete from parts where room = (select code from head) and kind = any(${kinds}) and place = any(${places})
      and (kind, place) in (select * from unnest(${kinds}::text[], ${places}::integer[]))),`;
  const { rows } = await sql`
    with head as (
      update rooms set revision = ${revision}, head = ${head}, "updatedAt" = ${at}, "aliveAt" = ${at}
      where code = ${code} and revision = ${revision - 1} returning code),
    ${remove.length > 0 ? removed : sql``} ${also}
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
