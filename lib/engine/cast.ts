import { memo } from '../memo';
import type { Cast } from './game';
import { isolated } from '../room/people/names';
import { gameOf, type Room, type Site } from '../room/room';
import { findPerson } from '../room/people/roster';

/** What the room's game needs worked out, if anything. `key` is its name in `Site.findings`. */
export function studyOf({ play }: Room, site: Site): { key: string; run: () => Generator<void, unknown> } | null {
  const study = play && gameOf(play, site).study;
  const subject = study?.subject(play?.state) ?? null;
  return study && subject !== null ? { key: `${play.game} ${subject}`, run: () => study.run(subject) } : null;
}

// Every entry of the action table asks for it at every move.
const casts = memo<Cast>();

export function castOf(room: Room, site: Site): Cast {
  const study = studyOf(room, site);
  const findings = study ? site.findings?.get(study.key) : undefined;
  return casts(room.people, [findings], () => castFrom(room, findings));
}

/** It keeps the people alone, so that no room outlives its revision in it. */
function castFrom({ people }: Room, findings: unknown): Cast {
  const room = { people };
  return {
    name: (id) => isolated(findPerson(room, id)?.name ?? '?'),
    hasPhone: (id) => Boolean(findPerson(room, id)?.phone),
    bot: (id) => findPerson(room, id)?.bot ?? null,
    isHere: (id) => findPerson(room, id)?.removed === false,
    findings,
  };
}
