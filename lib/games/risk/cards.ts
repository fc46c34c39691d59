import { msg, type Words } from '../../language/words';
import { TERRITORIES, TERRITORY_NAMES, type Territory } from './map';
import type { Settings } from './settings';

export type Card = Territory | 'wild-1' | 'wild-2';

export const CARDS: readonly Card[] = [...TERRITORIES, 'wild-1', 'wild-2'];

const TROOPS = ['infantry', 'cavalry', 'artillery'] as const;

export type Kind = (typeof TROOPS)[number] | 'wild';

export const isTerritory = (card: Card): card is Territory => !card.startsWith('wild-');

export const kindOf = (card: Card): Kind => (isTerritory(card) && TROOPS[TERRITORIES.indexOf(card) % 3]) || 'wild';

export const cardName = (card: Card): Words => (isTerritory(card) ? TERRITORY_NAMES[card] : msg('card|Wild'));

/** Nobody may begin placing with more. */
export const HAND_LIMIT = 4;

/** A hand that reaches this by an elimination is turned in at once. */
export const SPOILS_LIMIT = 6;

/** For a set that pictures a territory of one's own. */
export const PICTURE_BONUS = 2;

const FIXED_VALUES = { infantry: 4, cavalry: 6, artillery: 8, mixed: 10 };

/** With wilds standing for whatever is worth most. Zero for cards that are no set. */
function fixedValue(cards: readonly Card[]): number {
  if (cards.length !== 3) return 0;
  const troops = cards.map(kindOf).filter((kind) => kind !== 'wild');
  const [first, ...others] = new Set(troops);
  if (!first || others.length + 1 === troops.length) return FIXED_VALUES.mixed;
  return others.length === 0 ? FIXED_VALUES[first] : 0;
}

export const isSet = (cards: readonly Card[]): boolean => fixedValue(cards) > 0;

/** What the next set brings once `turnedIn` have been, by all players together. */
export const risingValue = (turnedIn: number): number => (turnedIn < 5 ? 4 + 2 * turnedIn : 5 * (turnedIn - 2));

export function valueOf(set: readonly Card[], game: { settings: Settings; setsTurnedIn: number }): number {
  return game.settings.sets === 'fixed' ? fixedValue(set) : risingValue(game.setsTurnedIn);
}

export function setsIn(hand: readonly Card[]): Card[][] {
  return hand
    .flatMap((a, i) => hand.flatMap((b, j) => (j > i ? hand.slice(j + 1).map((c) => [a, b, c]) : [])))
    .filter(isSet);
}
