import { msg } from '../../../language/words';
import { isSpent } from '../../../timing/countdown';
import { notNow } from '../../../refusal';
import { chaseAction, type ChaseContext } from '../context';
import { nextQuestion, reserveFor } from '../quick-fire';
import { amend, moveOn, type ChaseIn } from '../state';

type Building = ChaseIn<'cashBuilder'>;

function askNext(state: Building, context: ChaseContext): Building {
  // After the clock, a late answer still counts but no further question is used up.
  if (isSpent(state.round.clock)) return state;
  return moveOn(state, {
    ...state.round,
    questions: nextQuestion(state.round.questions, context, undefined, reserveFor(state)),
  });
}

const whileRunning = ({ round }: Building) => round.clock.running && 'judge';

export const cashBuilderActions = [
  chaseAction({
    id: 'chase.addCash',
    label: msg('Right: add cash'),
    repeats: () => true,
    scenes: ['cashBuilder'],
    keys: ['ArrowRight'],
    suggest: whileRunning,
    run(state, _, context) {
      context.cue('cash');
      return askNext(amend(state, { answers: state.round.answers + 1 }), context);
    },
  }),
  chaseAction({
    id: 'chase.pass',
    label: msg('Wrong or pass'),
    repeats: () => true,
    scenes: ['cashBuilder'],
    keys: ['ArrowDown'],
    blocked: ({ round }) => isSpent(round.clock) && notNow(msg('Time is up, so there is no next question.')),
    suggest: whileRunning,
    run(state, _, context) {
      context.cue('pass');
      return askNext(state, context);
    },
  }),
  chaseAction({
    id: 'chase.removeCash',
    label: msg('Remove one answer’s cash'),
    repeats: () => true,
    scenes: ['cashBuilder'],
    keys: ['ArrowLeft'],
    blocked: ({ round }) => round.answers === 0 && notNow(msg('There is no cash to remove.')),
    run(state, _, { cue }) {
      cue('cashRemoved');
      return amend(state, { answers: state.round.answers - 1 });
    },
  }),
];
