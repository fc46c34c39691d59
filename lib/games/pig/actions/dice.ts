import { z } from 'zod';
import { msg, numberOf, type Words } from '../../../language/words';
import { isSpent } from '../../../timing/countdown';
import { notNow, Refusal } from '../../../refusal';
import type { Actor } from '../../../engine/action';
import type { Cast } from '../../../engine/game';
import { land, throwDice } from '../dice';
import { standing } from '../everyone';
import { weigh, type Solution } from '../solver';
import { pigAction, takesTurns, type Rolling, type Turns } from '../state';
import { shouldHold } from '../strategy';
import { hold, positionOf } from '../turns';
import { solutionFor } from '../views';

const nameOf = ({ players, current }: Turns, cast: Cast) => cast.name(players[current] ?? '');

function outOfTurn(state: Turns | Rolling, _: unknown, actor: Actor, cast: Cast): Refusal | false {
  if (actor.role !== 'player') return false;
  if (!takesTurns(state)) return new Refusal('forbidden', msg('The host rolls for everyone.'));
  return (
    actor.id !== state.players[state.current] &&
    new Refusal('forbidden', msg('It is {name}’s turn.', { name: nameOf(state, cast) }))
  );
}

function stillDeciding(state: Turns | Rolling, cast: Cast): Refusal | false {
  if (takesTurns(state) || !state.clock || isSpent(state.clock)) return false;
  return (
    standing(state, cast).some((place) => state.stances[place] === 'standing') &&
    notNow(msg('Players still have time to hold.'))
  );
}

const position = ({ totals, current, turnScore }: Turns) => positionOf(totals, current, turnScore);

const holdIsBest = (state: Turns, cast: Cast) =>
  shouldHold(position(state), state.settings, cast.precomputed as Solution | undefined);

const percent = (chance: number) => numberOf(chance, { style: 'percent', minimumFractionDigits: 1 });

function advice(state: Turns | Rolling, _: unknown, cast: Cast): Words {
  if (!takesTurns(state) || state.turnScore === 0) return '';
  if (position(state).score + state.turnScore >= state.settings.goal) return msg('That reaches the goal.');
  const solution = solutionFor(state, cast);
  if (!solution)
    return holdIsBest(state, cast)
      ? msg('Another roll risks more than it gains.')
      : msg('Another roll is worth the risk.');
  const chances = weigh(solution, position(state));
  return msg('Rolling wins {rollChance} of games from here, and holding {holdChance}.', {
    rollChance: percent(chances.roll),
    holdChance: percent(chances.hold),
  });
}

export const diceActions = [
  pigAction({
    id: 'pig.roll',
    label: msg('verb for dice|Roll'),
    scenes: ['turn', 'rolling'],
    keys: [' ', 'r'],
    roles: ['operator', 'player'],
    momentary: true,
    blocked: stillDeciding,
    rejects: outOfTurn,
    // Even with nothing at stake, a roll changes someone's score.
    suggest: (state, _, cast) =>
      (takesTurns(state) ? state.turnScore === 0 || !holdIsBest(state, cast) : !state.clock?.running) && 'judge',
    describe: (state, _, cast) =>
      takesTurns(state) ? msg('Roll for {name}', { name: nameOf(state, cast) }) : msg('verb for dice|Roll'),
    explain: advice,
    run: (state, _, context) => throwDice(state, context),
  }),
  pigAction({
    id: 'pig.hold',
    label: msg('pig|Hold'),
    scenes: ['turn'],
    keys: ['Enter', 'h'],
    roles: ['operator', 'player'],
    momentary: true,
    blocked: ({ turnScore }) => turnScore === 0 && notNow(msg('There is nothing to hold yet.')),
    rejects: outOfTurn,
    suggest: (state, _, cast) => holdIsBest(state, cast) && 'judge',
    describe: (state, _, cast) =>
      msg('pig|Hold {points} for {name}', { points: state.turnScore, name: nameOf(state, cast) }),
    explain: advice,
    run: (state, _, context) => hold(state, context),
  }),
  pigAction({
    id: 'pig.enterDie',
    label: msg('Enter a real die'),
    scenes: ['turn', 'rolling'],
    params: z.strictObject({ face: z.int().min(1).max(6) }),
    variants: [1, 2, 3, 4, 5, 6].map((face) => ({
      name: String(face),
      label: msg('A real die shows {face}', { face }),
      keys: [String(face)],
      params: { face },
    })),
    momentary: true,
    // The second of two dice can show the same as the first.
    repeats: ({ typed }) => typed !== null,
    blocked: stillDeciding,
    run(state, { face }, context) {
      if (state.settings.dice === 2 && state.typed === null) return { ...state, typed: face };
      return land(state, state.typed === null ? [face] : [state.typed, face], true, context);
    },
  }),
];
