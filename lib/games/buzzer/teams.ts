import { withArrivals } from '../../engine/sides';
import type { PersonId } from '../../engine/action';
import { deal, hasTeams, resized, teamless } from '../../room/teams/lineup';
import type { Lineup } from '../../room/teams/state';
import type { Match } from './state';

type IsHere = (id: PersonId) => boolean;

/** Gives each side a score. */
export function fit<T extends Match>(state: T): T {
  const length = state.teams.length || state.players.length;
  if (state.scores.length === length) return state;
  return { ...state, scores: Array.from({ length }, (_, side) => state.scores[side] ?? 0) };
}

/** Unless people choose for themselves, nobody is left without a team. */
export const dealIfDue = <T extends Match>(state: T, isHere: IsHere): T =>
  state.settings.joining === 'dealt' ? deal(state, teamless(state, isHere), isHere) : state;

/** The teams that remain keep their scores. */
export function withTeams<T extends Match>(state: T, count: number, isHere: IsHere): T {
  const scores = hasTeams(state) === count > 0 ? state.scores : [];
  return dealIfDue(fit({ ...resized(state, count), scores }), isHere);
}

export function admit<T extends Match>(state: T, arrivals: Lineup): T {
  return dealIfDue(fit(withArrivals(state, arrivals)), () => true);
}
