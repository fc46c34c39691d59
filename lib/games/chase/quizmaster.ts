import { formatMoney } from '../../money';
import type { Cast, Prompt } from '../../engine/game';
import { countOf } from '../../words';
import { clockOf } from './clock';
import { cashOf } from './standing';
import type { Chase } from './state';

export function quizmasterView(state: Chase, cast: Cast): Prompt | null {
  const { round, settings } = state;
  const clock = clockOf(state);
  if (round.phase === 'headToHead') {
    return {
      question: round.turn.question,
      lettered: true,
      answering: `${cast.name(round.contestant)} and ${cast.name(state.chaser)}`,
      standing: `For ${formatMoney(round.amount, settings.currency)}`,
      clock,
    };
  }
  if (round.phase === 'offers' || round.phase === 'finalSetup' || round.phase === 'result') return null;
  const reading = { question: round.questions.current, next: round.questions.next, clock };
  if (round.phase === 'cashBuilder') {
    return {
      ...reading,
      answering: cast.name(round.contestant),
      standing: formatMoney(cashOf({ ...state, round }), settings.currency),
      right: { action: 'chase.addCash', label: 'Add cash' },
      wrong: { action: 'chase.pass', label: 'Or a pass' },
    };
  }
  if (round.phase === 'finalTeam') {
    const answering = round.finalists.length === 1 ? round.finalists[0] : round.race.winner;
    return {
      ...reading,
      answering: answering ? cast.name(answering) : null,
      standing: countOf(round.teamSteps, 'step'),
      right: { action: 'chase.teamStep', label: 'A step for the team' },
      wrong: { action: 'chase.teamPass', label: 'Or a pass' },
    };
  }
  const chasing = { ...reading, standing: `${round.chaserSteps} of ${countOf(round.teamSteps, 'step')}` };
  if (cast.bot(state.chaser) && !round.offered) {
    // The room is still reading what the computer has just answered.
    const shown = round.answered && { question: round.answered.question, next: round.questions.current };
    return { ...chasing, ...shown, answering: cast.name(state.chaser) };
  }
  return round.offered
    ? {
        ...chasing,
        answering: settings.teamName,
        right: { action: 'chase.pushback', label: 'Pushback' },
        wrong: { action: 'chase.toggleClock', label: 'Restart the clock' },
      }
    : {
        ...chasing,
        answering: cast.name(state.chaser),
        right: { action: 'chase.chaserStep', label: 'A step for the Chaser' },
        wrong: { action: 'chase.chaserMiss', label: 'Offer it to the team' },
      };
}
