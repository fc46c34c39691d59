import { moneyOf } from '../../money';
import { listOf, msg, sentences, type Words } from '../../language/words';
import { isFresh, isSpent } from '../../timing/countdown';
import type { Cast } from '../../engine/game';
import { HOME, SIDES } from './board';
import { cashOf, holderOf, outcomeOf, potOf, sharersOf } from './standing';
import type { Chase, ChaseIn } from './state';
import { dueReveal, knownLetter } from './turn';

// Hints name no keys, since those can be rebound, and hold nothing secret.

function boardHint(state: ChaseIn<'headToHead'>, cast: Cast): Words {
  const { round } = state;
  const { turn, steps } = round;
  const name = cast.name(round.contestant);
  const outcome = outcomeOf(round);
  if (outcome === 'caught') return msg('{name} has been caught and is out. Go on when the room is ready.', { name });
  if (outcome)
    return msg('{name} is home, and the pot is {amount}. Go on when the room is ready.', {
      name,
      amount: moneyOf(potOf(state), state.settings.currency),
    });
  const position = msg('{name} is {steps, plural, one {# step} other {# steps}} from home and {lead} ahead.', {
    name,
    steps: HOME - steps.contestant,
    lead: steps.contestant - steps.chaser,
  });
  if (turn.stage === 'waiting')
    return sentences(
      position,
      turn.question ? msg('Show the question.') : msg('No questions are left: read your own.'),
    );
  if (turn.stage === 'question') return msg('Read the question, then show the three answers.');
  if (turn.stage === 'locking') {
    const waiting = SIDES.filter((side) => !turn.answers[side]).map((side) => cast.name(holderOf(state, side)));
    return sentences(
      msg('Waiting for {names} to lock in.', { names: listOf(waiting) }),
      turn.clock.running ? msg('The clock is running.') : msg('A lock-in starts the clock, or you can.'),
    );
  }
  const due = dueReveal(round);
  if (!due) return sentences(position, msg('Clear the question.'));
  const known = knownLetter(turn, due);
  if (due === 'correct')
    return known ? msg('Now reveal the correct answer.') : msg('This is your own question: name the right letter.');
  const who = cast.name(holderOf(state, due));
  return known
    ? msg('Reveal what {name} locked in.', { name: who })
    : msg('Ask {name} which answer they chose, and enter it.', { name: who });
}

export function hint(state: Chase, cast: Cast): Words {
  const { round, settings } = state;
  const money = (amount: number) => moneyOf(amount, settings.currency);
  const chaser = cast.name(state.chaser);
  switch (round.phase) {
    case 'cashBuilder': {
      const name = cast.name(round.contestant);
      const cash = money(cashOf({ ...state, round }));
      if (isFresh(round.clock))
        return msg('{name}’s Cash Builder, at {amount} an answer. Start the clock and read.', {
          name,
          amount: money(settings.perAnswer),
        });
      if (isSpent(round.clock))
        return msg('Time is up: {name} built {cash}. Count any last answer, then go on.', { name, cash });
      return sentences(
        msg('{name} has {cash}.', { name, cash }),
        round.clock.running ? msg('Judge each answer.') : msg('The clock is stopped: start it to go on.'),
      );
    }
    case 'offers':
      if (!round.shown && cast.bot(state.chaser))
        return msg('{chaser} is weighing up its offers, and shows them itself.', { chaser });
      if (!round.shown)
        return msg('Ask {chaser} for a higher and a lower offer. Click an amount to change it, then show them.', {
          chaser,
        });
      return cast.hasPhone(round.contestant)
        ? msg('{name} takes one of the three, on their phone or through you.', { name: cast.name(round.contestant) })
        : msg('{name} takes one of the three.', { name: cast.name(round.contestant) });
    case 'headToHead':
      return boardHint({ ...state, round }, cast);
    case 'finalSetup':
      return round.finalists.length === 0
        ? msg('Everyone was caught. They name one to play for {amount}.', { amount: money(round.pot) })
        : msg('Playing for {amount}: {names}. Ask them for set A or B.', {
            amount: money(round.pot),
            names: listOf(round.finalists.map(cast.name)),
          });
    case 'finalTeam': {
      const steps = round.teamSteps;
      const standing = msg('The team has {steps, plural, one {# step} other {# steps}}.', { steps });
      if (isSpent(round.clock))
        return msg(
          'Time is up with {steps, plural, one {# step} other {# steps}}. Correct them if a last answer counts, then go on.',
          { steps },
        );
      if (!round.clock.running) return sentences(standing, msg('Start the clock and read.'));
      if (round.race.winner)
        return msg('{name} buzzed first. Judge the answer.', { name: cast.name(round.race.winner) });
      return sentences(
        standing,
        round.finalists.length > 1 ? msg('Take the answer from whoever buzzes.') : msg('Judge each answer.'),
      );
    }
    case 'finalChaser': {
      if (round.offered)
        return msg('{chaser} missed. If the team knows it, push back; if not, restart the clock.', { chaser });
      const needs = msg('{chaser} needs {steps, plural, one {# more step} other {# more steps}}.', {
        chaser,
        steps: round.teamSteps - round.chaserSteps,
      });
      if (cast.bot(state.chaser))
        return sentences(
          needs,
          round.clock.running
            ? msg('It plays by itself until it misses.')
            : msg('Start the clock, and it plays by itself.'),
        );
      return sentences(needs, round.clock.running ? msg('Judge each answer.') : msg('Start the clock and read.'));
    }
    case 'result':
      return round.winner === 'chaser'
        ? msg('{chaser} caught the team. You can still correct the steps, or end the game.', { chaser })
        : msg('{amount} goes to {names}. You can still correct the steps, or end the game.', {
            amount: money(round.pot),
            names: listOf(sharersOf(state, round).map(cast.name)),
          });
  }
}
