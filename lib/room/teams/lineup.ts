import { z } from 'zod';
import { asIssue } from '../../params';
import { msg, type Words } from '../../language/words';
import type { PersonId } from '../../engine/action';
import { Refusal } from '../../refusal';
import { alike, keysOf, newName } from '../people/look-alikes';
import { nameKey, tidyName } from '../people/names';
import { MAX_TEAMS, type Lineup } from './state';
import type { Say } from '../../language/translator';

// The rules of forming teams. The room and the games with sides both go by them.

/** With none, everyone plays alone. */
export const teamCount = z
  .int()
  .min(0)
  .max(MAX_TEAMS)
  .refine((count) => count !== 1, asIssue(msg('One team has no rival.')));

type IsHere = (id: PersonId) => boolean;

export const hasTeams = ({ teams }: Lineup): boolean => teams.length > 0;

export const teamName = ({ teams }: Lineup, team: number): Words =>
  teams[team] ?? msg('Team {number}', { number: team + 1 });

export function teamSizes({ teams, teamOf, players }: Lineup, isHere: IsHere): number[] {
  return teams.map((_, team) => players.filter((id, place) => teamOf[place] === team && isHere(id)).length);
}

/** The places of those who are here and have no team. */
export const teamless = (lineup: Lineup, isHere: IsHere): number[] =>
  hasTeams(lineup)
    ? lineup.players.flatMap((id, place) => (lineup.teamOf[place] === null && isHere(id) ? [place] : []))
    : [];

/** Puts each of these players in turn into the smallest team. */
export function deal<T extends Lineup>(lineup: T, places: number[], isHere: IsHere): T {
  if (places.length === 0) return lineup;
  const sizes = teamSizes(lineup, isHere);
  const teamOf = [...lineup.teamOf];
  for (const place of places) {
    const fewest = Math.min(...sizes);
    const team = sizes.indexOf(fewest);
    teamOf[place] = team;
    sizes[team] = fewest + 1;
  }
  return { ...lineup, teamOf };
}

export function dealAfresh<T extends Lineup>(lineup: T, shuffle: (places: number[]) => number[], isHere: IsHere): T {
  const cleared = { ...lineup, teamOf: lineup.teamOf.map(() => null) };
  return deal<T>(cleared, shuffle(teamless(cleared, isHere)), isHere);
}

/** The teams that remain keep their names and members. */
export function resized<T extends Lineup>(lineup: T, count: number): T {
  const teams = Array.from({ length: count }, (_, team) => lineup.teams[team] ?? null);
  return { ...lineup, teams, teamOf: lineup.teamOf.map((team) => (team !== null && team < count ? team : null)) };
}

export const TEAM_NAME_TAKEN = new Refusal('name-taken', msg('Another team has that name.'));

const rivalsOf = (lineup: Lineup, team: number, say: Say) =>
  lineup.teams.flatMap((_, other) => (other === team ? [] : keysOf(say(teamName(lineup, other)))));

/** For a name that was stored, perhaps by a version that let look-alikes in. */
export function namedAsStored<T extends Lineup>(lineup: T, team: number, typed: string, say: Say): T | Refusal {
  const name = tidyName(typed);
  if (name instanceof Refusal) return name;
  const taken = rivalsOf(lineup, team, say).some(({ key }) => key === nameKey(name));
  return taken ? TEAM_NAME_TAKEN : { ...lineup, teams: lineup.teams.with(team, name) };
}

export function named<T extends Lineup>(lineup: T, team: number, typed: string, say: Say): T | Refusal {
  const name = newName(typed);
  if (name instanceof Refusal) return name;
  return rivalsOf(lineup, team, say).some((rival) => alike(rival, keysOf(name)))
    ? TEAM_NAME_TAKEN
    : namedAsStored(lineup, team, name, say);
}
