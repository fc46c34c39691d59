import type { Settings } from '../settings';
import type { Risk } from '../state';
import { capitals } from './capitals';
import type { Goal } from './goal';
import { missions } from './missions';
import { rounds } from './rounds';
import { share } from './share';
import { progressOf } from './task';
import { world } from './world';

export const GOALS: Record<Settings['goal'], Goal> = { world, share, rounds, missions, capitals };

export const goalOf = ({ settings }: Pick<Risk, 'settings'>): Goal => GOALS[settings.goal];

/** Who has done their task. If one move does it for several, the mover comes first, and then the next to play. */
export function achieverOf(state: Risk): number | undefined {
  const { players, current, land, eliminated } = state;
  return players
    .map((_, ahead) => (current + ahead) % players.length)
    .find((place) => {
      const task = !eliminated.includes(place) && goalOf(state).task?.(state, place);
      const progress = task && progressOf(land, place, task, players.length);
      return progress && progress.have === progress.need;
    });
}

/** The round after which territories decide, if the goal or the finishing time has named one. */
export function lastRoundOf(state: Risk): number | null {
  const last = Math.min(goalOf(state).lastRound?.(state.settings) ?? Infinity, state.finish?.lastRound ?? Infinity);
  return last === Infinity ? null : last;
}
