import { msg } from '../../../language/words';
import { notNow, Refusal } from '../../../refusal';
import type { BotLevel } from '../../../engine/bot-levels';
import { chaserHasMove } from '../computer';
import { chaseAction, type ChaseContext } from '../context';
import { decide, nextChaserQuestion, offerToTeam } from '../final';
import { amend, isIn, moveOn, type Chase, type ChaseIn } from '../state';
import { chooseAnswer, knows } from '../strengths';
import { afterTime } from './final-team';
import { lockIn } from './lock-in';
import { showOffers } from './offers';

/** A right answer stays up for a moment, and the next move takes it down. */
function answer(state: ChaseIn<'finalChaser'>, level: BotLevel, context: ChaseContext): Chase {
  const { answered, questions, chaserSteps } = state.round;
  if (answered) return moveOn(state, { ...state.round, answered: null });
  if (!knows(level, questions.current, context.random)) return offerToTeam(state, context);
  context.cue('chaserStep');
  const next = nextChaserQuestion(state, context);
  return decide(amend(next, { chaserSteps: chaserSteps + 1, answered: { question: questions.current } }), context);
}

export const computerAction = chaseAction({
  id: 'chase.computerMoves',
  label: msg('The computer’s move'),
  scenes: ['offers', 'headToHead', 'finalChaser'],
  roles: ['operator', 'player'],
  momentary: true,
  blocked(state, cast) {
    if (!cast.bot(state.chaser)) return notNow(msg('A person is playing the Chaser.'));
    return !chaserHasMove(state) && notNow(msg('It is not the computer’s move.'));
  },
  rejects: ({ chaser }, _, actor) =>
    actor.role === 'player' && actor.id !== chaser && new Refusal('forbidden', msg('You are not the Chaser.')),
  describe: () => msg('Hurry the computer'),
  run(before, _, context) {
    const level = context.cast.bot(before.chaser) ?? 'normal';
    const state: Chase = { ...before, dither: context.random() };
    if (isIn(state, 'offers')) return showOffers(state, context);
    if (isIn(state, 'headToHead'))
      return lockIn(state, 'chaser', chooseAnswer(level, state.round.turn.question, context.random), context);
    return isIn(state, 'finalChaser') ? afterTime(state.round.clock, context) || answer(state, level, context) : state;
  },
});
