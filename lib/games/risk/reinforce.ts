import { HAND_LIMIT, PICTURE_BONUS, valueOf, type Card } from './cards';
import { type Territory } from './map';
import { placedOn, totalOf } from './position';
import { announce, changePlayer, currentOf, withArmies, type Placement, type Risk, type RiskContext } from './state';

export function trade(
  before: Risk,
  set: Card[],
  bonus: Territory | undefined,
  spoils: boolean,
  context: RiskContext,
): Risk {
  const player = currentOf(before);
  const value = valueOf(set, before);
  const hand = player.hand.filter((card) => !set.includes(card));
  const state: Risk = {
    ...changePlayer(before, before.current, { hand, reserve: player.reserve + value }),
    land: bonus ? withArmies(before.land, bonus, PICTURE_BONUS) : before.land,
    discards: [...before.discards, ...set],
    setsTurnedIn: before.setsTurnedIn + 1,
    bonusTaken: before.bonusTaken || bonus !== undefined,
    step: { name: hand.length > HAND_LIMIT ? 'cards' : 'place', spoils },
  };
  context.cue('trade');
  return announce(state, { kind: 'traded', armies: value }, bonus ? [bonus] : []);
}

export function place(before: Risk, armies: Placement, spoils: boolean, context: RiskContext): Risk {
  const touched = placedOn(armies);
  const reserve = currentOf(before).reserve - totalOf(armies);
  const state: Risk = {
    ...changePlayer(before, before.current, { reserve }),
    land: touched.reduce((land, at) => withArmies(land, at, armies[at] ?? 0), before.land),
    step: reserve > 0 ? { name: 'place', spoils } : { name: 'attack' },
  };
  context.cue('place');
  return announce(state, { kind: 'placed', armies: totalOf(armies) }, touched);
}
