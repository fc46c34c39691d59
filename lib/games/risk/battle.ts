import type { Random } from '../../random';
import { ROLL } from '../../engine/game';
import { SPOILS_LIMIT } from './cards';
import { continentOf } from './map';
import { chanceOfTaking, lossesOf } from './odds';
import { heldBy, holds } from './position';
import {
  announce,
  changePlayer,
  currentOf,
  moveArmies,
  playerAt,
  withArmies,
  type Battle,
  type Land,
  type Order,
  type Risk,
  type RiskContext,
  type Route,
} from './state';

const throwDice = (count: number, random: Random) =>
  Array.from({ length: count }, () => 1 + Math.floor(random() * 6)).sort((a, b) => b - a);

/** Near its floor a blitz rolls fewer dice, so that it never goes below it. */
function rollOut(land: Land, order: Order, defenceDice: number, random: Random) {
  const attackers = land[order.from].armies - ('stopAt' in order ? order.stopAt : 1);
  const defenders = land[order.to].armies;
  const lost: [number, number] = [0, 0];
  for (let rolls = 1; ; rolls++) {
    const attack = throwDice('dice' in order ? order.dice : Math.min(3, attackers - lost[0]), random);
    const defence = throwDice(Math.min(defenceDice, defenders - lost[1]), random);
    const [ours, theirs] = lossesOf(attack, defence);
    lost[0] += ours;
    lost[1] += theirs;
    const captured = lost[1] === defenders;
    if (captured || 'dice' in order || lost[0] === attackers)
      return { attack, defence, rolls, lost, captured, chance: chanceOfTaking(attackers, defenders) };
  }
}

function eliminate(state: Risk, loser: number, context: RiskContext): Risk {
  const hand = [...currentOf(state).hand, ...playerAt(state, loser).hand];
  const taken = changePlayer(changePlayer(state, loser, { hand: [], fellTo: state.current }), state.current, { hand });
  context.cue('eliminated');
  return announce({ ...taken, eliminated: [...state.eliminated, loser] }, { kind: 'eliminated' }, [], loser);
}

/** `armies` counts those that moved in with the capture. */
export function occupy(state: Risk, route: Route, armies: number): Risk {
  return {
    ...state,
    land: moveArmies(state.land, route, armies - state.land[route.to].armies),
    step: currentOf(state).hand.length >= SPOILS_LIMIT ? { name: 'cards', spoils: true } : { name: 'attack' },
  };
}

function capture(before: Risk, { from, to, attack, defender }: Battle, context: RiskContext): Risk {
  const { current } = before;
  const land = moveArmies({ ...before.land, [to]: { owner: current, armies: 0 } }, { from, to }, attack.length);
  let state = announce({ ...before, land, captured: true }, { kind: 'took' }, [to]);
  context.cue('capture');
  if (holds(land, current, continentOf(to))) {
    context.cue('continent');
    state = announce(state, { kind: 'tookContinent' }, [...continentOf(to).territories]);
  }
  if (defender !== null && heldBy(land, defender).length === 0) state = eliminate(state, defender, context);
  return land[from].armies > 1
    ? { ...state, step: { name: 'occupy', from, to } }
    : occupy(state, { from, to }, attack.length);
}

export function fight(before: Risk, order: Order, defenceDice: number, context: RiskContext): Risk {
  const { from, to } = order;
  const outcome = rollOut(before.land, order, defenceDice, context.random);
  const [ours, theirs] = outcome.lost;
  const battle = { serial: before.serial, from, to, defender: before.land[to].owner, ...outcome };
  const land = withArmies(withArmies(before.land, from, -ours), to, -theirs);
  const state: Risk = { ...before, land, battle, step: { name: 'attack' } };
  context.cue(ROLL);
  if (battle.captured) return capture(state, battle, context);
  context.cue(theirs >= ours ? 'hit' : 'repelled');
  return announce(state, { kind: 'attacked' }, [to]);
}

/** Fights at once, unless the defender has a choice of dice to make. */
export function attack(state: Risk, order: Order, context: RiskContext): Risk {
  const { owner, armies } = state.land[order.to];
  const chooses = state.settings.defence === 'choose' && owner !== null && armies > 1;
  if (!chooses) return fight(state, order, 2, context);
  context.cue('challenge');
  return { ...state, battle: null, step: { name: 'defend', order } };
}
