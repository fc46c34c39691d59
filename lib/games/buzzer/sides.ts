import { z } from 'zod';
import { msg } from '../../language/words';
import { Refusal } from '../../refusal';
import type { Actor } from '../../engine/action';
import type { Cast } from '../../engine/game';
import { isPlaying, whoIs, type Side } from '../../engine/sides';
import { MAX_PLAYERS, RANGES, within } from './settings';
import type { Match } from './state';
import { ranked } from '../../room/scores/ranking';
import { hasTeams } from '../../room/teams/lineup';

export const sideSchema = within({ min: 0, max: MAX_PLAYERS - 1 });

export const personSchema = z.string().max(20);

export const sidesOf = (state: Match, cast: Cast): Side[] =>
  [...state.scores.keys()].filter((side) => isPlaying(state, side, cast));

export const noSuchSide = (state: Match, side: Side, cast: Cast): Refusal | false =>
  !isPlaying(state, side, cast) &&
  new Refusal(
    'not-allowed',
    hasTeams(state)
      ? msg('There is no team number {number}.', { number: side + 1 })
      : msg('There is no player number {number}.', { number: side + 1 }),
  );

export function placeOf({ players }: Match, actor: Actor): number | Refusal {
  const place = actor.role === 'player' ? players.indexOf(actor.id) : -1;
  return place < 0 ? new Refusal('forbidden', msg('You are not in this game.')) : place;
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
  const scored = sidesOf(state, cast).map((side) => ({ side, score: state.scores[side] ?? 0 }));
  return ranked(scored, ({ score }) => score).map(({ side, score, place }) => ({ side, score, rank: place }));
}

/** Those who share the lead. Nobody does until someone has scored. */
export const leadersOf = (all: Standing[]): Standing[] => all.filter(({ rank, score }) => rank === 1 && score > 0);

export function result(state: Match, cast: Cast) {
  return { finishers: standings(state, cast).map(({ side, score }) => ({ who: whoIs(state, side), score })) };
}
