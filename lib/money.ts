import { msg, numberOf, type Words } from './language/words';

/** Whole minor units: pence, cents or points. */
export type Money = number;

export const POINTS = 'points';

/** Keeps every sum exact and short enough for the display. */
export const MAX_MONEY: Money = 999_999_999_00;

const DIGITS = new Map([[POINTS, 0]]);

/** Of the minor unit: 2 for pounds, and 0 for yen. Making an Intl format is slow, and the display asks on every frame. */
export function digitsOf(currency: string): number {
  const digits =
    DIGITS.get(currency) ??
    new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits ??
    0;
  DIGITS.set(currency, digits);
  return digits;
}

/** Pounds, not pence. */
export const inMajorUnits = (amount: Money, currency: string): number => amount / 10 ** digitsOf(currency) || 0;

/** "£1,250", "1.250,50 €" or "40 pts" */
export function moneyOf(amount: Money, currency: string): Words {
  const major = inMajorUnits(amount, currency);
  if (currency === POINTS)
    return msg('{size, plural, one {{amount} pt} other {{amount} pts}}', {
      size: Math.abs(major),
      amount: numberOf(major),
    });
  const digits = Number.isInteger(major) ? 0 : undefined;
  return numberOf(major, {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** What a count from one amount to another goes by: a power of ten, a pound at the least, that takes up to 20 steps. */
export function countingStep(from: Money, to: Money, currency: string): Money {
  const fine = 10 ** Math.ceil(Math.log10(Math.abs(to - from) / 20));
  return Math.max(10 ** digitsOf(currency), fine);
}

/** The next multiple of `step` from `at` towards `to`, and never past it. */
export const onTheWay = (at: number, to: number, step: number): number =>
  at < to ? Math.min(to, Math.ceil(at / step) * step) : Math.max(to, Math.floor(at / step) * step);

/** Equal shares that add up to the pot: the first people get the odd pennies. */
export function share(pot: Money, people: number): Money[] {
  return Array.from({ length: people }, (_, place) => Math.floor(pot / people) + (place < pot % people ? 1 : 0));
}
