import { risingValue } from '../cards';
import type { Board, Power } from './board';
import { appealOf } from './continents';

/** In armies, unless they say otherwise. Found by playing tournaments on other seeds than the bench's. */
export const WEIGHTS = {
  /** For being in the game at all. */
  life: 10,
  territory: 0.8,
  /** For each army of a bonus that will be paid next turn. */
  bonus: 2.5,
  /** For each army of a bonus that is held or within reach. */
  prospect: 2.5,
  /** How much the armies in the way put a continent out of reach. */
  obstacle: 1,
  /** The part of an army's worth that is lost behind the lines. */
  idle: 0.25,
  /** For each army of the largest force on the front. */
  stack: 0.15,
  /** The part of a territory's worth that is lost beside a larger force. */
  exposed: 0.4,
  /** The part of its reinforcements that a rival is expected to bring to one attack. */
  muster: 0.6,
  /** How likely a rival is to attack a continent that they could break. */
  spite: 0.7,
  /** A card, as a multiple of its third of a set. */
  card: 1,
  /** How many sets will have been turned in before one that is kept. */
  wait: 2,
  /** How much the rivals' losses count against one's own. */
  malice: 1,
  /** The part of everything that is lost by being open to elimination. */
  peril: 0.4,
  /** The part of a weak rival's cards that is expected to fall to the strongest. */
  loot: 0.7,
};

/** What things are worth in this game at this round. It stays the same through one decision. */
export interface Values {
  army: number;
  card: number;
  territory: number;
  /** Scales all that is paid in later turns. */
  future: number;
  malice: number;
  /** By continent. */
  appeals: number[];
  /** By place: the armies that each can expect at the start of their turn. */
  musters: number[];
}

/** The chance that a hand of this many cards has a set. */
const SET_CHANCES = [0, 0, 0, 0.42, 0.82];

const FIXED_SET = 8;

/** From this round on, rivals' losses count for more and more, so that no table settles into a stalemate. */
const PATIENCE = 12;

export function valuesOf({ game, regions }: Board): Values {
  const { settings, setsTurnedIn, round, players } = game;
  const setAfter = (sets: number) => (settings.sets === 'fixed' ? FIXED_SET : risingValue(setsTurnedIn + sets));
  const turnsLeft = settings.goal === 'rounds' ? settings.rounds - round : Infinity;
  const future = Math.min(1, turnsLeft / 3);
  return {
    // In the last round armies only break ties, and cards are worth nothing.
    army: turnsLeft === 0 ? 0.05 : 1,
    card: turnsLeft === 0 ? 0 : (WEIGHTS.card * setAfter(WEIGHTS.wait)) / 3,
    territory: WEIGHTS.territory + ([4, 1, 0.5][turnsLeft] ?? 0),
    future,
    malice: WEIGHTS.malice + Math.max(0, round - PATIENCE) / 10,
    appeals: regions.map((region) => Math.sqrt(region.bonus * appealOf(region) * 2)),
    musters: players.map(({ income, cards }) => income + (SET_CHANCES[cards] ?? 1) * setAfter(0)),
  };
}

export const musterOf = ({ musters }: Values, { place }: Power): number => (place === null ? 0 : (musters[place] ?? 0));
