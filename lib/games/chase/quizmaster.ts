import { moneyOf } from '../../money';
import { listOf, msg } from '../../language/words';
import { teamNameOf } from './settings';
import type { Cast, Prompt } from '../../engine/game';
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
      answering: listOf([round.contestant, state.chaser].map((id) => cast.name(id))),
      standing: msg('playing|For {amount}', { amount: moneyOf(round.amount, settings.currency) }),
      clock,
    };
  }
  if (round.phase === 'offers' || round.phase === 'finalSetup' || round.phase === 'result') return null;
  const reading = { question: round.questions.current, next: round.questions.next, clock };
  if (round.phase === 'cashBuilder') {
    return {
      answering: cast.name(round.contestant),
      ...reading,
      standing: moneyOf(cashOf({ ...state, round }), settings.currency),
      right: { action: 'chase.addCash', label: msg('Add cash') },
      wrong: { action: 'chase.pass', label: msg('Or a pass') },
    };
  }
  if (round.phase === 'finalTeam') {
    const answering = round.finalists.length === 1 ? round.finalists[0] : round.race.winner;
    return {
      answering: answering ? cast.name(answering) : null,
      ...reading,
      standing: msg('{count, plural, one {# step} other {# steps}}', { count: round.teamSteps }),
      right: { action: 'chase.teamStep', label: msg('A step for the team') },
      wrong: { action: 'chase.teamPass', label: msg('Or a pass') },
    };
  }
  const chasing = {
    ...reading,
    standing: msg('{taken} of {steps, plural, one {# step} other {# steps}}', {
      taken: round.chaserSteps,
      steps: round.teamSteps,
    }),
  };
  if (cast.bot(state.chaser) && !round.offered) {
    // The room is still reading what the computer has just answered.
    const shown = round.answered && { question: round.answered.question, next: round.questions.current };
    return { ...chasing, ...shown, answering: cast.name(state.chaser) };
  }
  return round.offered
    ? {
        ...chasing,
        answering: teamNameOf(settings),
        right: { action: 'chase.pushback', label: msg('Pushback') },
        wrong: { action: 'chase.toggleClock', label: msg('Restart the clock') },
      }
    : {
        ...chasing,
        answering: cast.name(state.chaser),
        right: { action: 'chase.chaserStep', label: msg('A step for the Chaser') },
        wrong: { action: 'chase.chaserMiss', label: msg('Offer it to the team') },
      };
}
