import { risingValue } from '../cards';
import { chancesUpTo, survivorsUpTo } from '../odds';
import type { Position } from '../state';

// Forecasts for planning. Hundreds of battles are weighed at once: exactly if small, and by a bell curve if not.

const EXACT_UP_TO = 40;

const tables: { chances: Float64Array; survivors: Float64Array }[] = [];

const tableFor = (defenders: number) =>
  (tables[defenders] ??= {
    chances: chancesUpTo(EXACT_UP_TO, defenders),
    survivors: survivorsUpTo(EXACT_UP_TO, defenders),
  });

/** The mean losses of an attacker who always has three dice. */
export const lossTo = (defenders: number): number => (defenders < 1.5 ? 0.52 : 0.853 * defenders - 0.17);

/** The variance of those losses. */
export const scatterOf = (defenders: number): number => 2.1 * defenders - 1.2;

/** The chance that losses stay within a margin above their mean. */
export const chanceWithin = (margin: number, scatter: number): number =>
  1 / (1 + Math.exp((-1.7 * margin) / Math.sqrt(scatter)));

/** The mean of what is left of that margin when they do. */
export function leftWithin(margin: number, scatter: number): number {
  const scale = Math.sqrt(scatter) / 1.7;
  if (Math.abs(margin) > 20 * scale) return Math.max(scale, margin);
  return (scale * Math.log1p(Math.exp(margin / scale))) / chanceWithin(margin, scatter);
}

function between(row: Float64Array, attackers: number): number {
  const whole = Math.floor(attackers);
  const low = row[whole] ?? 0;
  return low + (attackers - whole) * ((row[whole + 1] ?? 0) - low);
}

const isSmall = (attackers: number, defenders: number) => attackers < EXACT_UP_TO && defenders < EXACT_UP_TO;

export function winChance(attackers: number, defenders: number): number {
  if (attackers <= 0) return 0;
  return isSmall(attackers, defenders)
    ? between(tableFor(Math.round(defenders)).chances, attackers)
    : chanceWithin(attackers - lossTo(defenders) - 1, scatterOf(defenders));
}

/** The attackers that are left on average after a win. */
export function leftAfterWin(attackers: number, defenders: number): number {
  return isSmall(attackers, defenders)
    ? between(tableFor(Math.round(defenders)).survivors, attackers) / winChance(attackers, defenders)
    : 1 + leftWithin(attackers - lossTo(defenders) - 1, scatterOf(defenders));
}

/** The chance that a hand of this many cards has a set. */
const SET_CHANCES = [0, 0, 0, 0.42, 0.82];

const MEAN_FIXED_SET = 8;

/** What a set brings once `sets` more have been turned in. */
export const setAfter = ({ settings, setsTurnedIn }: Position, sets: number): number =>
  settings.sets === 'fixed' ? MEAN_FIXED_SET : risingValue(setsTurnedIn + sets);

export const musterOf = (game: Position, income: number, cards: number): number =>
  income + (SET_CHANCES[cards] ?? 1) * setAfter(game, 0);
