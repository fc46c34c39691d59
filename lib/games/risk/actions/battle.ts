import { z } from 'zod';
import type { Refusal } from '../../../refusal';
import { attack, fight, occupy } from '../battle';
import { NEIGHBOURS, TERRITORY_NAMES } from '../map';
import { destinationsOf, mostDice } from '../position';
import { announce, moveArmies, type Risk, type Route } from '../state';
import { endTurn } from '../turn';
import { moveAction, notOwned, refuse, route } from './define';

const tooFew = ({ land }: Risk, { from }: Route) =>
  land[from].armies < 2 && refuse(`${TERRITORY_NAMES[from]} has only the one army that has to stay.`);

const apart = ({ from, to }: Route) => refuse(`${TERRITORY_NAMES[from]} does not border ${TERRITORY_NAMES[to]}.`);

export function attackFault(state: Risk, { from, to }: Route): Refusal | false {
  if (!NEIGHBOURS[from].includes(to)) return apart({ from, to });
  const own = state.land[to].owner === state.current && refuse(`${TERRITORY_NAMES[to]} is your own.`);
  return notOwned(state, from) || own || tooFew(state, { from, to });
}

export const battleActions = [
  moveAction({
    id: 'risk.attack',
    label: 'Roll once',
    scenes: ['attack'],
    params: z.strictObject({ ...route, dice: z.int().min(1).max(3).optional() }),
    rejects: (state, { from, to, dice = 1 }) =>
      attackFault(state, { from, to }) ||
      (dice > mostDice(state.land, from) &&
        refuse(`${dice} dice need ${dice + 1} armies on ${TERRITORY_NAMES[from]}.`)),
    run: (state, { from, to, dice = mostDice(state.land, from) }, context) =>
      attack(state, { from, to, dice }, context),
  }),
  moveAction({
    id: 'risk.blitz',
    label: 'Blitz',
    scenes: ['attack'],
    params: z.strictObject({ ...route, stopAt: z.int().min(1).optional() }),
    rejects: (state, { from, to, stopAt = 1 }) =>
      attackFault(state, { from, to }) ||
      (stopAt >= state.land[from].armies &&
        refuse(`${TERRITORY_NAMES[from]} is down to ${state.land[from].armies} already.`)),
    run: (state, { from, to, stopAt = 1 }, context) => attack(state, { from, to, stopAt }, context),
  }),
  moveAction({
    id: 'risk.defend',
    label: 'Defend',
    scenes: ['defend'],
    params: z.strictObject({ dice: z.int().min(1).max(2) }),
    run: (state, { dice }, context) => fight(state, state.step.order, dice, context),
  }),
  moveAction({
    id: 'risk.occupy',
    label: 'Move in',
    scenes: ['occupy'],
    params: z.strictObject({ armies: z.int() }),
    rejects({ land, step: { from, to } }, { armies }) {
      const [least, most] = [land[to].armies, land[to].armies + land[from].armies - 1];
      return (armies < least || armies > most) && refuse(`From ${least} to ${most} armies can move in.`);
    },
    run(state, { armies }, { cue }) {
      cue('march');
      return occupy(state, state.step, armies);
    },
  }),
  moveAction({
    id: 'risk.fortify',
    label: 'Fortify',
    scenes: ['attack', 'fortify'],
    params: z.strictObject({ ...route, armies: z.int().min(1) }),
    rejects(state, { from, to, armies }) {
      const fault = notOwned(state, from) || notOwned(state, to) || tooFew(state, { from, to });
      if (fault) return fault;
      if (from === to) return refuse('Choose another territory to move to.');
      if (!destinationsOf(state, from).includes(to))
        return state.settings.fortify === 'chain'
          ? refuse('No chain of your own territories joins those two.')
          : apart({ from, to });
      return (
        armies >= state.land[from].armies &&
        refuse(`One army has to stay, so at most ${state.land[from].armies - 1} can move.`)
      );
    },
    run(state, { from, to, armies }, context) {
      context.cue('march');
      const moved = { ...state, land: moveArmies(state.land, { from, to }, armies) };
      return endTurn(announce(moved, `moved ${armies} to ${TERRITORY_NAMES[to]}`, [from, to]), context);
    },
  }),
  moveAction({
    id: 'risk.pass',
    label: 'End the turn without fortifying',
    scenes: ['attack', 'fortify'],
    // With a bare letter, a territory typed outside the panel's field could end the turn.
    keys: ['Shift+e'],
    run: (state, _, context) => endTurn(state, context),
  }),
];
