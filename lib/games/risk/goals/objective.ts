import { msg, type Words } from '../../../language/words';
import type { Cast } from '../../../engine/game';
import { COLOUR_NAMES } from '../colour-names';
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

interface Wording {
  text: Words;
  standing: Words;
  note?: Words;
}

function wordsFor(state: Risk, place: number, task: Task, { have, need }: Progress, cast: Cast): Wording {
  const standing = msg('{have} of {need, plural, one {# territory} other {# territories}}', { have, need });
  switch (task.kind) {
    case 'territories': {
      const { count, armies, insteadOf } = task;
      const text =
        armies > 1
          ? msg(
              'Hold {count, plural, one {# territory} other {# territories}} with {armies, plural, one {# army} other {# armies}} on each',
              { count, armies },
            )
          : msg('Hold {count, plural, one {# territory} other {# territories}}', { count });
      if (insteadOf === undefined) return { text, standing };
      const colour = COLOUR_NAMES[playerAt(state, insteadOf).colour];
      const note =
        insteadOf === place
          ? msg('Was: destroy {colour} (own colour)', { colour })
          : msg('Was: destroy {colour} (fell to another)', { colour });
      return { text, standing, note };
    }
    case 'continents': {
      const [first = '', second = '', third] = continentsFor(state.land, place, task).map(({ name }) => name);
      if (!third) return { text: msg('two continents|Hold {first} and {second}', { first, second }), standing };
      return {
        text: msg('Hold {first}, {second} and a third continent', { first, second }),
        standing: msg('{have} of {need}, with {continent}', { have, need, continent: third }),
      };
    }
    case 'destroy': {
      const { colour, id } = playerAt(state, task.rival);
      return {
        text: msg('Destroy {colour} ({player})', { colour: COLOUR_NAMES[colour], player: cast.name(id) }),
        standing:
          have === need
            ? msg('rival army|Destroyed')
            : msg('{count, plural, one {# territory left} other {# territories left}}', { count: need - have }),
      };
    }
    case 'capitals': {
      const [territory, count] = [TERRITORY_NAMES[task.own], task.count];
      return {
        text:
          count === task.others.length
            ? msg('Hold {territory} and every other capital', { territory })
            : msg('Hold {territory} and {count, plural, one {# other capital} other {# other capitals}}', {
                territory,
                count,
              }),
        standing: msg('{have} of {need, plural, one {# capital} other {# capitals}}', { have, need }),
      };
    }
  }
}

export function objectiveOf(state: Risk, place: number, cast: Cast): Objective | null {
  const task = goalOf(state).task?.(state, place);
  if (!task) return null;
  const progress = progressOf(state.land, place, task, state.players.length);
  const { text, standing, note } = wordsFor(state, place, task, progress, cast);
  return { task, ...progress, text: cast.say(text), standing: cast.say(standing), note: note ? cast.say(note) : null };
}
