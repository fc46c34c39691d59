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

/** For a game that a task can win. They were chosen by trial games against normal, on other seeds than the bench's. */
export const TASK_WEIGHTS = {
  /** For a side that is on the point of completing its task. */
  near: 25,
  /** The part of a force that counts towards a task for each border that lies in between. */
  distant: 0.7,
  /** The part of the way to a target that is counted in its cost. */
  journey: 0.5,
  /** What a task costs for each territory that has too few armies on it. */
  thin: 2,
  /** The force that has an even chance of completing a task in one turn, as a multiple of its price. */
  doubt: 1.3,
  /** The part of a rival's chance of that which is believed, when their task is known. */
  feared: 0.5,
  /** For a rival's unknown mission: the part of their smaller forces that helps, and the cost of getting there. */
  scattered: 0.5,
  approach: 5,
  /** Added to the log odds of winning later, so that a long shot at the task does not beat a sound position. */
  confidence: 1,
  /** Lost with a capital. */
  capital: 8,
  /** In place of the usual ones: such a game is won, and lost, in one stroke. */
  stack: 0.3,
  peril: 0.7,
  theirs: 1.8,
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
  /** The weights that depend on whether there is a task. */
  style: Pick<typeof TASK_WEIGHTS, 'stack' | 'peril' | 'theirs' | 'confidence'>;
  /** The armies that the mover can expect next turn with this many cards. */
  musterWith: (cards: number) => number;
}

/** From this round on it grows bolder and turns on the weak. A table that keeps pulling down its leader never ends. */
const PATIENCE = 10;

export function valuesOf({ game, me }: Board): Values {
  const { lastRound, round } = game;
  const { income } = currentOf(game);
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
    style: me.task ? TASK_WEIGHTS : { ...WEIGHTS, confidence: 0 },
    musterWith: (cards) => musterOf(game, income, cards),
  };
}
