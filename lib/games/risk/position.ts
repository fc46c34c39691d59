import { isTerritory, setsIn, valueOf, type Card } from './cards';
import { CONTINENTS, NEIGHBOURS, TERRITORIES, type Continent, type Territory } from './map';
import type { Land, Owner, Placement, Position } from './state';

// What can be read off the board. The rules, the bots and the screens all ask here.

export const heldBy = (land: Land, owner: Owner): Territory[] => TERRITORIES.filter((at) => land[at].owner === owner);

export const armiesOn = (land: Land, territories: readonly Territory[]): number =>
  territories.reduce((sum, at) => sum + land[at].armies, 0);

export const placedOn = (armies: Placement): Territory[] => TERRITORIES.filter((at) => armies[at]);

export const totalOf = (armies: Placement): number => Object.values(armies).reduce((sum, count) => sum + count, 0);

export const holds = (land: Land, owner: number, { territories }: Continent): boolean =>
  territories.every((at) => land[at].owner === owner);

export function incomeOf(land: Land, owner: number): number {
  const bonus = CONTINENTS.reduce((sum, continent) => sum + (holds(land, owner, continent) ? continent.bonus : 0), 0);
  return Math.max(3, Math.floor(heldBy(land, owner).length / 3)) + bonus;
}

export const unclaimed = (land: Land): Territory[] => TERRITORIES.filter((at) => land[at].armies === 0);

export const enemiesOf = (land: Land, at: Territory): Territory[] =>
  NEIGHBOURS[at].filter((other) => land[other].owner !== land[at].owner);

const canLeave = ({ land, current }: Position, from: Territory) =>
  land[from].owner === current && land[from].armies > 1;

export const targetsOf = (game: Position, from: Territory): Territory[] =>
  canLeave(game, from) ? enemiesOf(game.land, from) : [];

/** Where armies can be fortified to. */
export function destinationsOf(game: Position, from: Territory): Territory[] {
  if (!canLeave(game, from)) return [];
  const reached = new Set([from]);
  // A set's iterator goes on to what is added meanwhile.
  for (const at of game.settings.fortify === 'chain' ? reached : [from]) {
    for (const next of NEIGHBOURS[at]) if (game.land[next].owner === game.current) reached.add(next);
  }
  return [...reached].slice(1);
}

export const mostDice = (land: Land, from: Territory): number => Math.min(3, land[from].armies - 1);

/** Where a set's two extra armies could go. */
export const bonusesOf = ({ land, current, bonusTaken }: Position, set: readonly Card[]): Territory[] =>
  bonusTaken ? [] : set.filter(isTerritory).filter((at) => land[at].owner === current);

/** Of those, the one that faces most armies. */
export function bestBonus(game: Position, set: readonly Card[]): Territory | undefined {
  const facing = (at: Territory) => armiesOn(game.land, enemiesOf(game.land, at));
  return [...bonusesOf(game, set)].sort((a, b) => facing(b) - facing(a))[0];
}

/** The sets in a hand: most valuable first, then those that spare wilds, then those that earn the two extra armies. */
export function rankedSets(game: Position, hand: readonly Card[]): Card[][] {
  const merit = (set: Card[]) =>
    valueOf(set, game) * 10 + set.filter(isTerritory).length * 2 + Math.min(1, bonusesOf(game, set).length);
  return [...setsIn(hand)].sort((a, b) => merit(b) - merit(a));
}
