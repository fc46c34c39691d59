import { ENGLISH } from './lexicon';
import { inDigits, wordFor } from './number-words';
import { isNumber, tokensOf } from './tokens';

/** Beyond this, floating point loses whole numbers. */
const LARGEST = 1e15;

/**
 * The one number in a text such as "1,250", "3,5", "about £20k" or "minus forty". Null if there is none, or more than one.
 * A lone comma or point before three digits separates thousands only if it does so in the language.
 */
export function readNumber(text: string, lexicon = ENGLISH): number | null {
  const typed = tokensOf(text, lexicon).map(
    (token, at, all) => (isNumber(all[at - 1]) && wordFor(lexicon.short.get(token), lexicon)) || token,
  );
  // The 2 of "km²" belongs to its unit.
  const tokens = inDigits(typed, lexicon).filter((_, at, all) => all[at - 1] !== '^' || isNumber(all[at - 2]));
  const [digits, ...more] = tokens.filter(isNumber);
  const value = Number(digits);
  return more.length === 0 && Math.abs(value) <= LARGEST ? value || 0 : null;
}

const formats = new Map<string, Intl.NumberFormat>();

/** Four digits stand together, since they may be a year. */
export function formatNumber(value: number, locale: string): string {
  const useGrouping = Math.abs(value) >= 10_000;
  const key = `${locale} ${useGrouping}`;
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, { maximumFractionDigits: 10, useGrouping });
  formats.set(key, format);
  return format.format(value);
}
