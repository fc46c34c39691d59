import { hold, isSpent, stop } from '../../timing/countdown';
import type { ChaseContext } from './context';
import { nextQuestion, otherSet } from './quick-fire';
import { amend, moveOn, type Chase, type ChaseIn } from './state';

/** Reads the winner off the steps and the clock, so a correction can change the result or reopen the round. */
export function decide(state: ChaseIn<'finalChaser' | 'result'>, context: ChaseContext): Chase {
  const { winner: before, ...round } = { winner: null, ...state.round };
  const escaped = round.skipped || isSpent(round.clock);
  const winner = round.chaserSteps >= round.teamSteps ? 'chaser' : escaped ? 'team' : null;
  if (!winner) return { ...state, round: { ...round, phase: 'finalChaser' } };
  if (winner !== before) context.cue(winner === 'team' ? 'teamWins' : 'chaserWins');
  return { ...state, round: { ...round, phase: 'result', winner, clock: stop(round.clock, context.pressedAt) } };
}

export function nextChaserQuestion(state: ChaseIn<'finalChaser'>, context: ChaseContext): ChaseIn<'finalChaser'> {
  const questions = nextQuestion(state.round.questions, context, otherSet(state.round.teamSet));
  return moveOn(state, { ...state.round, questions, offered: false, answered: null });
}

export function offerToTeam(state: ChaseIn<'finalChaser'>, context: ChaseContext): Chase {
  context.cue('chaserMiss');
  return amend(state, { clock: hold(state.round.clock, context.pressedAt), offered: true, answered: null });
}
