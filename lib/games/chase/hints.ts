import { isFresh, isSpent } from '../../timing/countdown';
import { formatMoney } from '../../money';
import type { Cast } from '../../engine/game';
import { countOf, listOf } from '../../words';
import { HOME, SIDES } from './board';
import { cashOf, holderOf, outcomeOf, potOf, sharersOf } from './standing';
import type { Chase, ChaseIn } from './state';
import { dueReveal, knownLetter } from './turn';

// Hints name no keys, since those can be rebound, and hold nothing secret.

function boardHint(state: ChaseIn<'headToHead'>, cast: Cast): string {
  const { round } = state;
  const { turn, steps } = round;
  const name = cast.name(round.contestant);
  const outcome = outcomeOf(round);
  if (outcome === 'caught') return `${name} has been caught and is out. Go on when the room is ready.`;
  if (outcome)
    return `${name} is home, and the pot is ${formatMoney(potOf(state), state.settings.currency)}. Go on when the room is ready.`;
  const position = `${name} is ${countOf(HOME - steps.contestant, 'step')} from home and ${steps.contestant - steps.chaser} ahead.`;
  if (turn.stage === 'waiting')
    return `${position} ${turn.question ? 'Show the question.' : 'No questions are left: read your own.'}`;
  if (turn.stage === 'question') return 'Read the question, then show the three answers.';
  if (turn.stage === 'locking') {
    const waiting = SIDES.filter((side) => !turn.answers[side]).map((side) => cast.name(holderOf(state, side)));
    return `Waiting for ${listOf(waiting)} to lock in. ${turn.clock.running ? 'The clock is running.' : 'A lock-in starts the clock, or you can.'}`;
  }
  const due = dueReveal(round);
  if (!due) return `${position} Clear the question.`;
  const known = knownLetter(turn, due);
  if (due === 'correct')
    return known ? 'Now reveal the correct answer.' : 'This is your own question: name the right letter.';
  const who = cast.name(holderOf(state, due));
  return known ? `Reveal what ${who} locked in.` : `Ask ${who} which answer they chose, and enter it.`;
}

export function hint(state: Chase, cast: Cast): string {
  const { round, settings } = state;
  const money = (amount: number) => formatMoney(amount, settings.currency);
  const chaser = cast.name(state.chaser);
  switch (round.phase) {
    case 'cashBuilder': {
      const name = cast.name(round.contestant);
      const cash = money(cashOf({ ...state, round }));
      if (isFresh(round.clock))
        return `${name}’s Cash Builder, at ${money(settings.perAnswer)} an answer. Start the clock and read.`;
      if (isSpent(round.clock)) return `Time is up: ${name} built ${cash}. Count any last answer, then go on.`;
      return `${name} has ${cash}. ${round.clock.running ? 'Judge each answer.' : 'The clock is stopped: start it to go on.'}`;
    }
    case 'offers':
      if (!round.shown && cast.bot(state.chaser)) return `${chaser} is weighing up its offers, and shows them itself.`;
      return round.shown
        ? `${cast.name(round.contestant)} takes one of the three${cast.hasPhone(round.contestant) ? ', on their phone or through you' : ''}.`
        : `Ask ${chaser} for a higher and a lower offer. Click an amount to change it, then show them.`;
    case 'headToHead':
      return boardHint({ ...state, round }, cast);
    case 'finalSetup':
      return round.finalists.length === 0
        ? `Everyone was caught. They name one to play for ${money(round.pot)}.`
        : `Playing for ${money(round.pot)}: ${listOf(round.finalists.map(cast.name))}. Ask them for set A or B.`;
    case 'finalTeam': {
      const steps = countOf(round.teamSteps, 'step');
      if (isSpent(round.clock)) return `Time is up with ${steps}. Correct them if a last answer counts, then go on.`;
      if (!round.clock.running) return `The team has ${steps}. Start the clock and read.`;
      if (round.race.winner) return `${cast.name(round.race.winner)} buzzed first. Judge the answer.`;
      return `The team has ${steps}. ${round.finalists.length > 1 ? 'Take the answer from whoever buzzes.' : 'Judge each answer.'}`;
    }
    case 'finalChaser': {
      if (round.offered) return `${chaser} missed. If the team knows it, push back; if not, restart the clock.`;
      const needs = `${chaser} needs ${countOf(round.teamSteps - round.chaserSteps, 'more step')}.`;
      if (cast.bot(state.chaser))
        return `${needs} ${round.clock.running ? 'It plays by itself until it misses.' : 'Start the clock, and it plays by itself.'}`;
      return `${needs} ${round.clock.running ? 'Judge each answer.' : 'Start the clock and read.'}`;
    }
    case 'result':
      return round.winner === 'chaser'
        ? `${chaser} caught the team. You can still correct the steps, or end the game.`
        : `${money(round.pot)} goes to ${listOf(sharersOf(state, round).map(cast.name))}. You can still correct the steps, or end the game.`;
  }
}
