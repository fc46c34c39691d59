import { z } from 'zod';
import { msg } from '../../../language/words';
import type { Refusal } from '../../../refusal';
import { attack, fight, occupy } from '../battle';
import { NEIGHBOURS, TERRITORY_NAMES } from '../map';
import { destinationsOf, mostDice } from '../position';
import { announce, moveArmies, type Risk, type Route } from '../state';
import { endTurn } from '../turn';
import { moveAction, notOwned, refuse, route } from './define';

const tooFew = ({ land }: Risk, { from }: Route) =>
  land[from].armies < 2 &&
  refuse(msg('{territory} has only the one army that has to stay.', { territory: TERRITORY_NAMES[from] }));

const apart = ({ from, to }: Route) =>
  refuse(msg('{from} does not border {to}.', { from: TERRITORY_NAMES[from], to: TERRITORY_NAMES[to] }));

export function attackFault(state: Risk, { from, to }: Route): Refusal | false {
  if (!NEIGHBOURS[from].includes(to)) return apart({ from, to });
  const own =
    state.land[to].owner === state.current &&
    refuse(msg('{territory} is your own.', { territory: TERRITORY_NAMES[to] }));
  return notOwned(state, from) || own || tooFew(state, { from, to });
}

export const battleActions = [
  moveAction({
    id: 'risk.attack',
    label: msg('dice|Roll once'),
    scenes: ['attack'],
    params: z.strictObject({ ...route, dice: z.int().min(1).max(3).optional() }),
    rejects: (state, { from, to, dice = 1 }) =>
      attackFault(state, { from, to }) ||
      (dice > mostDice(state.land, from) &&
        refuse(
          msg(
            '{dice, plural, one {# die needs} other {# dice need}} {armies, plural, one {# army} other {# armies}} on {territory}.',
            { dice, armies: dice + 1, territory: TERRITORY_NAMES[from] },
          ),
        )),
    run: (state, { from, to, dice = mostDice(state.land, from) }, context) =>
      attack(state, { from, to, dice }, context),
  }),
  moveAction({
    id: 'risk.blitz',
    label: msg('attack to the end|Blitz'),
    scenes: ['attack'],
    params: z.strictObject({ ...route, stopAt: z.int().min(1).optional() }),
    rejects: (state, { from, to, stopAt = 1 }) =>
      attackFault(state, { from, to }) ||
      (stopAt >= state.land[from].armies &&
        refuse(
          msg('{territory} is down to {armies} already.', {
            territory: TERRITORY_NAMES[from],
            armies: state.land[from].armies,
          }),
        )),
    run: (state, { from, to, stopAt = 1 }, context) => attack(state, { from, to, stopAt }, context),
  }),
  moveAction({
    id: 'risk.defend',
    label: msg('verb|Defend'),
    scenes: ['defend'],
    params: z.strictObject({ dice: z.int().min(1).max(2) }),
    run: (state, { dice }, context) => fight(state, state.step.order, dice, context),
  }),
  moveAction({
    id: 'risk.occupy',
    label: msg('armies|Move in'),
    scenes: ['occupy'],
    params: z.strictObject({ armies: z.int() }),
    rejects({ land, step: { from, to } }, { armies }) {
      const [least, most] = [land[to].armies, land[to].armies + land[from].armies - 1];
      return (
        (armies < least || armies > most) &&
        refuse(msg('From {least} to {most, plural, one {# army} other {# armies}} can move in.', { least, most }))
      );
    },
    run(state, { armies }, { cue }) {
      cue('march');
      return occupy(state, state.step, armies);
    },
  }),
  moveAction({
    id: 'risk.fortify',
    label: msg('verb|Fortify'),
    scenes: ['attack', 'fortify'],
    params: z.strictObject({ ...route, armies: z.int().min(1) }),
    rejects(state, { from, to, armies }) {
      const fault = notOwned(state, from) || notOwned(state, to) || tooFew(state, { from, to });
      if (fault) return fault;
      if (from === to) return refuse(msg('Choose another territory to move to.'));
      if (!destinationsOf(state, from).includes(to))
        return state.settings.fortify === 'chain'
          ? refuse(msg('No chain of your own territories joins those two.'))
          : apart({ from, to });
      return (
        armies >= state.land[from].armies &&
        refuse(
          msg('One army has to stay, so at most {most, plural, one {# can move} other {# can move}}.', {
            most: state.land[from].armies - 1,
          }),
        )
      );
    },
    run(state, { from, to, armies }, context) {
      context.cue('march');
      const moved = { ...state, land: moveArmies(state.land, { from, to }, armies) };
      return endTurn(announce(moved, { kind: 'fortified', armies }, [from, to]), context);
    },
  }),
  moveAction({
    id: 'risk.pass',
    label: msg('End the turn without fortifying'),
    scenes: ['attack', 'fortify'],
    // With a bare letter, a territory typed outside the panel's field could end the turn.
    keys: ['Shift+e'],
    run: (state, _, context) => endTurn(state, context),
  }),
];
