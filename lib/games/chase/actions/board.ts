import { z } from 'zod';
import { msg } from '../../../language/words';
import { Refusal } from '../../../refusal';
import { HOME, OFF_BOARD, SIDES } from '../board';
import { chaseAction } from '../context';
import { outcomeOf } from '../standing';
import { amend } from '../state';
import { placeCounter } from '../turn';

export const boardActions = [
  chaseAction({
    id: 'chase.moveCounter',
    label: msg('Move a counter on the board'),
    scenes: ['headToHead'],
    params: z.strictObject({ side: z.enum(SIDES), step: z.int().min(OFF_BOARD).max(HOME) }),
    run(state, { side, step }, context) {
      const { steps, turn } = state.round;
      if (side === 'contestant' && step <= steps.chaser) {
        return new Refusal('not-allowed', msg('The contestant cannot be put on or above the Chaser.'));
      }
      const target = side === 'chaser' && step === steps.chaser ? OFF_BOARD : step;
      if (side === 'chaser' && target >= steps.contestant) {
        return new Refusal('not-allowed', msg('The Chaser cannot be put on or below the contestant.'));
      }
      const moved = placeCounter(state, side, target, context);
      // Being sent home ends a question that was still open, and its clock with it.
      const ended = outcomeOf(moved.round) && turn.stage === 'locking';
      return ended
        ? amend(moved, { turn: { stage: 'question', question: turn.question, correct: turn.correct } })
        : moved;
    },
  }),
];
