import { currentOf } from '../state';
import type { Board } from './board';
import { musterOf, setAfter } from './forecast';

/**
 * In armies, unless they say otherwise. They were fitted to predict the winners of bot games, on other seeds than the
 * bench's. `idle` is kept above its fit of zero, since an army that hides wins nothing.
 */
export const WEIGHTS = {
  /** For being in the game at all. */
  life: 6.3,
  /** With the army that has to stay on it. */
  territory: 0.85,
  /** For each army of income from territories, beyond the three that everyone gets. */
  income: 1.05,
  /** For each army of a bonus that will be paid next turn. */
  bonus: 0.85,
  /** A rival's bonus, as a multiple of that. */
  theirs: 1.25,
  /** For each army of a bonus that is held or within reach. */
  prospect: 0.6,
  /** The armies that a side can bring to a continent from outside. */
  help: 3.6,
  /** A card is worth this, and `perSet` of the value of a set. */
  card: 0.85,
  perSet: 0.2,
  /** For each army of the largest force on the front. */
  stack: 0.1,
  /** The part of an army's worth that is lost behind the lines. */
  idle: 0.08,
  /** Lost for a territory beside a larger force, with `outgunned` for each army on it. */
  exposed: 0.2,
  outgunned: 0.4,
  /** The part of their reinforcements that a rival is expected to bring to one attack. */
  muster: 0.3,
  /** For each army that a rival will place before the mover does. */
  tempo: 0.55,
  /** What each territory adds to the cost of wiping a side out. */
  spread: 2.9,
  /** The part of everything that is lost by being open to that. */
  peril: 0.4,
  /** The parts of a weak rival's cards that are expected to fall to the strongest rival, and to the mover. */
  loot: 0.55,
  prey: 0.2,
  /** How steeply a lead turns into a win. */
  sharp: 2.9,
};

/** What things are worth in this game at this round. It stays the same through one decision. */
export interface Values {
  army: number;
  card: number;
  territory: number;
  /** Scales what is lost with a territory. */
  risked: number;
  /** Scales all that is paid in later turns. */
  future: number;
  /** How much the rivals' losses count against one's own. */
  malice: number;
  /** The power that rivals' worths are raised to: above 1 the strongest matters most, and below it the weakest. */
  focus: number;
  /** The number of territories that wins, if one does. */
  racing: number | null;
  /** The armies that the mover can expect next turn with this many cards. */
  musterWith: (cards: number) => number;
}

/** From this round on it grows bolder and turns on the weak. A table that keeps pulling down its leader never ends. */
const PATIENCE = 10;

export function valuesOf({ game }: Board): Values {
  const { lastRound, round } = game;
  const { income, task } = currentOf(game);
  const turnsLeft = (lastRound ?? Infinity) - round;
  const future = Math.min(1, turnsLeft / 3);
  // When the game will be decided by territories, they outweigh more and more as the end nears.
  const haste = [4, 1, 0.5][turnsLeft] ?? 0;
  const overtime = turnsLeft < 5 ? 0 : Math.max(0, round - PATIENCE);
  return {
    // In the last round armies only break ties, and cards are worth nothing.
    army: turnsLeft === 0 ? 0.05 : 1,
    card: turnsLeft === 0 ? 0 : WEIGHTS.card + WEIGHTS.perSet * setAfter(game, 2),
    territory: WEIGHTS.territory + haste,
    risked: 1 + haste / 2,
    future,
    malice: 1 + Math.min(2, overtime / 10),
    focus: Math.max(0.5, 2 - overtime / 6),
    racing: task?.count ?? null,
    musterWith: (cards) => musterOf(game, income, cards),
  };
}
