import type { PersonId } from '../../engine/action';
import { inTeams } from './sides';
import type { Match } from './state';

type IsHere = (id: PersonId) => boolean;

export function teamSizes({ teams, teamOf, players }: Match, isHere: IsHere): number[] {
  return teams.map((_, team) => players.filter((id, place) => teamOf[place] === team && isHere(id)).length);
}

/** The places of those who are here and have no team. */
export const teamless = (state: Match, isHere: IsHere): number[] =>
  inTeams(state)
    ? state.players.flatMap((id, place) => (state.teamOf[place] === null && isHere(id) ? [place] : []))
    : [];

/** Puts each of these players in turn into the smallest team. */
export function deal<T extends Match>(state: T, places: number[], isHere: IsHere): T {
  if (places.length === 0) return state;
  const sizes = teamSizes(state, isHere);
  const teamOf = [...state.teamOf];
  for (const place of places) {
    const fewest = Math.min(...sizes);
    const team = sizes.indexOf(fewest);
    teamOf[place] = team;
    sizes[team] = fewest + 1;
  }
  return { ...state, teamOf };
}

/** Unless people choose for themselves, nobody is left without a team. */
export const dealIfDue = <T extends Match>(state: T, isHere: IsHere): T =>
  state.settings.joining === 'dealt' ? deal(state, teamless(state, isHere), isHere) : state;

/** The teams that remain keep their names, members and scores. */
export function withTeams<T extends Match>(state: T, count: number, isHere: IsHere): T {
  const teams = Array.from({ length: count }, (_, team) => state.teams[team] ?? null);
  const kept = inTeams(state) === count > 0 ? state.scores : [];
  const scores = Array.from({ length: count || state.players.length }, (_, side) => kept[side] ?? 0);
  const teamOf = state.teamOf.map((team) => (team !== null && team < count ? team : null));
  return dealIfDue({ ...state, teams, teamOf, scores }, isHere);
}

export function admit<T extends Match>(state: T, people: PersonId[]): T {
  const joined = {
    ...state,
    players: [...state.players, ...people],
    teamOf: [...state.teamOf, ...people.map(() => null)],
    scores: inTeams(state) ? state.scores : [...state.scores, ...people.map(() => 0)],
  };
  return dealIfDue(joined, () => true);
}
