import type { Cast } from '../../../engine/game';
import { listOf } from '../../../words';
import { territoriesOf } from '../counts';
import { TERRITORY_NAMES } from '../map';
import { playerAt, type Risk } from '../state';
import { goalOf } from '.';
import { continentsFor, progressOf, type Progress, type Task } from './task';

/** A player's task as a screen shows it. */
export interface Objective extends Progress {
  task: Task;
  /** "Hold Asia and Africa" */
  text: string;
  /** "11 of 18 territories" */
  standing: string;
  /** Why it is not what the card said. */
  note: string | null;
}

type Words = Pick<Objective, 'text' | 'standing'> & { note?: string };

function wordsFor(state: Risk, place: number, task: Task, { have, need }: Progress, cast: Cast): Words {
  const standing = `${have} of ${need} territories`;
  switch (task.kind) {
    case 'territories': {
      const text = `Hold ${task.count} territories${task.armies > 1 ? ` with ${task.armies} armies on each` : ''}`;
      if (task.insteadOf === undefined) return { text, standing };
      const why = task.insteadOf === place ? 'own colour' : 'fell to another';
      return { text, standing, note: `Was: destroy ${playerAt(state, task.insteadOf).colour} (${why})` };
    }
    case 'continents': {
      const names = continentsFor(state.land, place, task).map(({ name }) => name);
      const text = `Hold ${listOf([...names.slice(0, task.named.length), ...(task.third ? ['a third continent'] : [])])}`;
      return { text, standing: task.third ? `${have} of ${need}, with ${names.at(-1)}` : standing };
    }
    case 'destroy': {
      const { colour, id } = playerAt(state, task.rival);
      const left = have === need ? 'Destroyed' : `${territoriesOf(need - have)} left`;
      return { text: `Destroy ${colour} (${cast.name(id)})`, standing: left };
    }
    case 'capitals': {
      const others = task.count === task.others.length ? 'every other capital' : `${task.count} other capitals`;
      return { text: `Hold ${TERRITORY_NAMES[task.own]} and ${others}`, standing: `${have} of ${need} capitals` };
    }
  }
}

export function objectiveOf(state: Risk, place: number, cast: Cast): Objective | null {
  const task = goalOf(state).task?.(state, place);
  if (!task) return null;
  const progress = progressOf(state.land, place, task, state.players.length);
  return { task, ...progress, note: null, ...wordsFor(state, place, task, progress, cast) };
}
