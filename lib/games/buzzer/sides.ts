import { z } from 'zod';
import { Refusal } from '../../refusal';
import type { Actor, PersonId } from '../../engine/action';
import type { Cast } from '../../engine/game';
import { isolated } from '../../room/people/names';
import { MAX_PLAYERS, RANGES, within } from './settings';
import type { Side, Match } from './state';

export const sideSchema = within({ min: 0, max: MAX_PLAYERS - 1 });

export const personSchema = z.string().max(20);

export const inTeams = ({ teams }: Match): boolean => teams.length > 0;

export const sideOf = (state: Match, place: number): Side | null =>
  inTeams(state) ? (state.teamOf[place] ?? null) : place;

export const teamName = ({ teams }: Match, team: Side): string => teams[team] ?? `Team ${team + 1}`;

export const sideName = (state: Match, side: Side, cast: Cast): string =>
  inTeams(state) ? isolated(teamName(state, side)) : cast.name(state.players[side] ?? '');

/** A team plays even with nobody in it, since it may be gathered round a key. */
export const isPlaying = (state: Match, side: Side, cast: Cast): boolean =>
  side < state.scores.length && (inTeams(state) || cast.isHere(state.players[side] ?? ''));

export const sidesOf = (state: Match, cast: Cast): Side[] =>
  [...state.scores.keys()].filter((side) => isPlaying(state, side, cast));

export const noSuchSide = (state: Match, side: Side, cast: Cast): Refusal | false =>
  !isPlaying(state, side, cast) &&
  new Refusal('not-allowed', `There is no ${inTeams(state) ? 'team' : 'player'} number ${side + 1}.`);

export function placeOf({ players }: Match, actor: Actor): number | Refusal {
  const place = actor.role === 'player' ? players.indexOf(actor.id) : -1;
  return place < 0 ? new Refusal('forbidden', 'You are not in this game.') : place;
}

export function addPoints({ scores }: Match, side: Side, points: number): number[] {
  const { min, max } = RANGES.score;
  return scores.with(side, Math.max(min, Math.min(max, (scores[side] ?? 0) + points)));
}

export interface Standing {
  side: Side;
  score: number;
  /** From 1. Those who tie share one. */
  rank: number;
}

export function standings(state: Match, cast: Cast): Standing[] {
  const sorted = sidesOf(state, cast)
    .map((side) => ({ side, score: state.scores[side] ?? 0 }))
    .sort((a, b) => b.score - a.score);
  let rank = 0;
  return sorted.map((one, at) => ({ ...one, rank: (rank = one.score === sorted[at - 1]?.score ? rank : at + 1) }));
}

/** A team's members share its place. Anyone who never picked a team comes last. */
export function placings(state: Match, cast: Cast): PersonId[][] {
  const ranks = new Map<Side | null, number>(standings(state, cast).map(({ side, rank }) => [side, rank]));
  const groups: PersonId[][] = [];
  state.players.forEach((id, place) => {
    if (cast.isHere(id)) (groups[ranks.get(sideOf(state, place)) ?? ranks.size + 1] ??= []).push(id);
  });
  return groups.filter((group) => group.length > 0);
}
