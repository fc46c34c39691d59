import { memo } from '../memo';
import type { PersonId } from './action';
import type { Cast } from './game';
import { unannounced } from '../room/ceremony/scenes';
import { isolated } from '../room/people/names';
import { gameOf, sayIn, type Room, type Site } from '../room/room';
import { findPerson } from '../room/people/roster';
import { pickingIn, type Picking } from '../room/teams/forming';
import { teamOf } from '../room/teams/teams';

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
  const [picking, say] = [pickingIn(room), sayIn(room, site)];
  return casts(
    room.people,
    [precomputed, room.play?.final, room.play?.teams, room.teams, picking, say, room.language, unannounced(room)],
    () => castFrom(room, precomputed, picking, site, unannounced(room)),
  );
}

/** It keeps the people and teams alone, so that no room outlives its revision in it. */
function castFrom(
  { people, teams, play, language }: Room,
  precomputed: unknown,
  picking: Picking,
  { translator }: Site,
  hidden?: PersonId,
): Cast {
  const room = { people, teams };
  const sides = play?.teams ?? [];
  const finishers = new Set(play?.final ? Object.values(play.seats).flat() : []);
  for (const id of play?.final?.gone ?? []) finishers.delete(id);
  return {
    say: translator(language).say,
    language,
    translator,
    name: (id) => isolated(findPerson(room, id)?.name ?? '?'),
    team: (place) => sides[place] ?? '',
    hasPhone: (id) => Boolean(findPerson(room, id)?.phone),
    bot: (id) => findPerson(room, id)?.bot ?? null,
    isHere: (id) => finishers.has(id) || findPerson(room, id)?.removed === false,
    isHidden: (id) => id === hidden,
    mayPickTeam: (id) => picking === 'anyone' || (picking === 'teamless' && !teamOf(room, findPerson(room, id))),
    precomputed,
  };
}
