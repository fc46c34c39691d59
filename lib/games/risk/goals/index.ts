import type { Settings } from '../settings';
import type { Risk } from '../state';
import type { Goal } from './goal';
import { rounds } from './rounds';
import { share } from './share';
import { isDone } from './task';
import { world } from './world';

export const GOALS: Record<Settings['goal'], Goal> = { world, share, rounds };

export const goalOf = ({ settings }: Pick<Risk, 'settings'>): Goal => GOALS[settings.goal];

/** Who has done their task. If one move does it for several, the mover comes first, and then the next to play. */
export function achieverOf(state: Risk): number | undefined {
  const { players, current, land, eliminated } = state;
  return players
    .map((_, ahead) => (current + ahead) % players.length)
    .find((place) => {
      const task = !eliminated.includes(place) && goalOf(state).task?.(state, place);
      return task && isDone(land, place, task);
    });
}

/** The round after which territories decide, if one is known. */
export const lastRoundOf = (state: Risk): number | null => goalOf(state).lastRound?.(state.settings) ?? null;
