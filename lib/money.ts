import { msg, numberOf, type Words } from './language/words';

/** Whole minor units: pence, cents or points. */
export type Money = number;

export const POINTS = 'points';

/** Keeps every sum exact and short enough for the display. */
export const MAX_MONEY: Money = 999_999_999_00;

const currencyFormat = (currency: string, digits?: number) =>
  new Intl.NumberFormat('en', {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

// Making an Intl format is slow, and the display formats on every frame while money counts up.
const formats = new Map<string, { digits: number; whole: Intl.NumberFormat; exact: Intl.NumberFormat }>();

function formatsOf(currency: string) {
  let found = formats.get(currency);
  if (!found) {
    const exact =
      currency === POINTS ? new Intl.NumberFormat('en', { maximumFractionDigits: 0 }) : currencyFormat(currency);
    const whole = currency === POINTS ? exact : currencyFormat(currency, 0);
    found = { digits: exact.resolvedOptions().maximumFractionDigits ?? 0, whole, exact };
    formats.set(currency, found);
  }
  return found;
}

/** Pounds, not pence. */
export const inMajorUnits = (amount: Money, currency: string): number => amount / 10 ** formatsOf(currency).digits || 0;

function format(amount: Money, currency: string): string {
  const { whole, exact } = formatsOf(currency);
  const major = inMajorUnits(amount, currency);
  const text = (Number.isInteger(major) ? whole : exact).format(major).replace('-', '−');
  return currency === POINTS ? `${text} ${Math.abs(amount) === 1 ? 'pt' : 'pts'}` : text;
}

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

const AMOUNTS_KEPT = 1000;

// Using one is slow too, and a show names the same few amounts again and again.
const formatted = new Map<string, string>();

export function formatMoney(amount: Money, currency: string): string {
  if (formatted.size >= AMOUNTS_KEPT) formatted.clear();
  const key = `${amount} ${currency}`;
  const text = formatted.get(key) ?? format(amount, currency);
  formatted.set(key, text);
  return text;
}

/** What a count from one amount to another goes by: a power of ten, a pound at the least, that takes up to 20 steps. */
export function countingStep(from: Money, to: Money, currency: string): Money {
  const fine = 10 ** Math.ceil(Math.log10(Math.abs(to - from) / 20));
  return Math.max(10 ** formatsOf(currency).digits, fine);
}

/** The next multiple of `step` from `at` towards `to`, and never past it. */
export const onTheWay = (at: number, to: number, step: number): number =>
  at < to ? Math.min(to, Math.ceil(at / step) * step) : Math.max(to, Math.floor(at / step) * step);

/** How many digits its minor units take. */
export const digitsOf = (currency: string): number => formatsOf(currency).digits;

/** Equal shares that add up to the pot: the first people get the odd pennies. */
export function share(pot: Money, people: number): Money[] {
  return Array.from({ length: people }, (_, place) => Math.floor(pot / people) + (place < pot % people ? 1 : 0));
}
