import { memo } from '../memo';
import type { Cast } from './game';
import { isolated } from '../room/people/names';
import { gameOf, type Room, type Site } from '../room/room';
import { findPerson } from '../room/people/roster';

/** What the room's game needs worked out, if anything. `key` is its name in `Site.precomputed`. */
export function precomputationOf(
  { play }: Room,
  site: Site,
): { key: string; run: () => Generator<void, unknown> } | null {
  const precomputation = play && gameOf(play, site).precomputation;
  const subject = precomputation?.subject(play?.state) ?? null;
  return precomputation && subject !== null
    ? { key: `${play.game} ${subject}`, run: () => precomputation.run(subject) }
    : null;
}

// Every entry of the action table asks for it at every move.
const casts = memo<Cast>();

export function castOf(room: Room, site: Site): Cast {
  const precomputation = precomputationOf(room, site);
  const precomputed = precomputation ? site.precomputed?.get(precomputation.key) : undefined;
  return casts(room.people, [precomputed, room.play?.final], () => castFrom(room, precomputed));
}

/** It keeps the people alone, so that no room outlives its revision in it. */
function castFrom({ people, play }: Room, precomputed: unknown): Cast {
  const room = { people };
  const gone = play?.final && new Set(play.final.gone);
  return {
    name: (id) => isolated(findPerson(room, id)?.name ?? '?'),
    hasPhone: (id) => Boolean(findPerson(room, id)?.phone),
    bot: (id) => findPerson(room, id)?.bot ?? null,
    isHere: (id) => (gone ? !gone.has(id) : findPerson(room, id)?.removed === false),
    precomputed,
  };
}
