import { msg } from '../../language/words';
import type { Cast, Prompt } from '../../engine/game';
import { sideName } from '../../engine/sides';
import { floorOf } from './race';
import type { Buzzer } from './state';

export function quizmasterView(state: Buzzer, cast: Cast): Prompt | null {
  if (!('question' in state)) return null;
  const { question, number, settings } = state;
  const floor = state.phase === 'asking' ? floorOf(state) : undefined;
  return {
    question,
    lettered: question?.options !== undefined,
    answering: floor ? sideName(state, floor.side, cast) : null,
    standing: msg('Question {number} of {total}', { number, total: settings.questions }),
    clock: null,
    // Named even while nobody is answering, so that a buzz does not move the text that is being read.
    right: { action: 'buzzer.right', label: msg('verb|Score {points}', { points: settings.points }) },
    wrong: { action: 'buzzer.wrong', label: msg('Pass it on') },
  };
}
