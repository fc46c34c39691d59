import { digitsOf, MAX_MONEY, type Money } from '../money';
import { ENGLISH, type Lexicon } from './lexicon';
import { scaleAt } from './number-words';
import { plain } from './tokens';

/** Three last digits are thousands, except after a decimal comma, or the point of a currency that is shown with three. */
function partsOf(number: string, digits: number, { decimal }: Lexicon): string[] | null {
  if (decimal === ',' && /^[^,]*,\d+$/.test(number)) return /^(.*),(\d+)$/.exec(number);
  return decimal === '.' && digits === 3
    ? /^(.*?)(?:(?:\.|,(?!\d{3}$))(\d+))?$/.exec(number)
    : /^(.*?)(?:[.,](?!\d{3}$)(\d+))?$/.exec(number);
}

/** What the words after an amount multiply it by, and 0 for pennies. */
function scaleOf(after: string, lexicon: Lexicon): number {
  const words = plain(after)
    .trim()
    .split(/[^\p{L}¢]+/u);
  const [word = ''] = words;
  return scaleAt(words, 0, lexicon)?.value ?? lexicon.short.get(word) ?? lexicon.money.get(word) ?? 1;
}

/** Reads an amount as people type it, or null when there is no number in it. */
export function parseMoney(typed: string, currency: string, lexicon = ENGLISH): Money | null {
  // The dot of "Rs.40" and the hyphen of "Jo-Ann" belong to their words.
  const text = typed.normalize('NFKC').replace(/(\p{L})(?:[.,]|-(?=\p{L}))/gu, '$1 ');
  const number = /[.,]?\d(?:.*\d)?/.exec(text);
  if (!number) return null;
  const digits = digitsOf(currency);
  const [, whole = '', fraction = ''] = partsOf(number[0].replace(/[^\d.,]/g, ''), digits, lexicon) ?? [];
  const scale = scaleOf(text.slice(number.index + number[0].length), lexicon);
  // "£2.50p" is in pounds, whatever its last letter says.
  const power = scale === 0 && !fraction ? 0 : digits + Math.log10(scale || 1);
  const size = Math.round(Number(`0${whole.replace(/\D/g, '')}.${fraction}0e${power}`));
  const negative = /[-−–]/.test(text.slice(0, number.index));
  return Math.min(size, MAX_MONEY) * (negative && size > 0 ? -1 : 1);
}
