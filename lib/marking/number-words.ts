import { splitCompound } from './compounds';
import type { Lexicon } from './lexicon';

// Numbers in words, from lower-case words that have been split at hyphens.

/** A number, and the place of the first word after it. */
interface Found {
  value: number;
  end: number;
}

type Reader = (words: readonly string[], at: number, lexicon: Lexicon) => Found | null;

/** In words, as in "quatre-vingt-dix". */
const LONGEST_ENTRY = 3;

/** Reads the longest entry of the lexicon that starts here, if its value fits. */
const entry =
  (fits: (value: number) => boolean): Reader =>
  (words, at, { numbers }) => {
    for (let end = Math.min(at + LONGEST_ENTRY, words.length); end > at; end--) {
      const value = numbers.get(words.slice(at, end).join('-'));
      if (value !== undefined) return fits(value) ? { value, end } : null;
    }
    return null;
  };

const units = entry((value) => value > 0 && value < 10);
const tens = entry((value) => value >= 20 && value < 100 && value % 10 === 0);
const small = entry((value) => value < 100);
const hundred = entry((value) => value >= 100 && value < 1000);
export const scaleAt = entry((value) => value >= 1000);

/** By a pattern such as "units und tens". */
function pair(pattern: string[], ...[words, at, lexicon]: Parameters<Reader>): Found | null {
  let [value, end] = [0, at];
  for (const part of pattern) {
    const read = part === 'tens' ? tens : part === 'units' ? units : null;
    const found = read ? read(words, end, lexicon) : words[end] === part && { value: 0, end: end + 1 };
    if (!found) return null;
    [value, end] = [value + found.value, found.end];
  }
  return { value, end };
}

const underHundred: Reader = (words, at, lexicon) =>
  lexicon.pairs.map((pattern) => pair(pattern, words, at, lexicon)).find(Boolean) ?? small(words, at, lexicon);

const pastAnd = (words: readonly string[], at: number, { and }: Lexicon) => (and.has(words[at] ?? '') ? at + 1 : at);

const hundreds: Reader = (words, at, lexicon) => {
  const first = underHundred(words, at, lexicon);
  const next = hundred(words, first?.end ?? at, lexicon);
  // "Doscientos" has its multiple in it already.
  if (!next || (first && next.value > 100)) return first;
  const rest = underHundred(words, pastAnd(words, next.end, lexicon), lexicon);
  return { value: (first?.value ?? 1) * next.value + (rest?.value ?? 0), end: rest?.end ?? next.end };
};

/** "Three point one four", and digits that a word such as "million" may follow. */
const decimal: Reader = (words, at, lexicon) => {
  if (/^-?\d+(\.\d+)?$/.test(words[at] ?? ''))
    return scaleAt(words, at + 1, lexicon) && { value: Number(words[at]), end: at + 1 };
  const whole = hundreds(words, at, lexicon);
  if (!whole || !lexicon.point.has(words[whole.end] ?? '')) return whole;
  // Other languages say "three comma fourteen" too.
  const below = lexicon.isEnglish ? 10 : 100;
  let [digits, end] = ['', whole.end + 1];
  for (let next; (next = underHundred(words, end, lexicon)) && next.value < below; end = next.end) digits += next.value;
  return digits ? { value: Number(`${whole.value}.${digits}`), end } : whole;
};

function scaled(words: readonly string[], at: number, lexicon: Lexicon, below = Infinity): Found | null {
  const first = decimal(words, at, lexicon);
  const scale = scaleAt(words, first?.end ?? at, lexicon);
  if (!scale || scale.value >= below) return first;
  const rest = scaled(words, pastAnd(words, scale.end, lexicon), lexicon, scale.value);
  // Through text, since 1.1 times a million is not whole in floating point.
  const value = Number(`${first?.value ?? 1}e${Math.log10(scale.value)}`) + (rest?.value ?? 0);
  return { value, end: rest?.end ?? scale.end };
}

/** "Nineteen eighty-four" and "nineteen oh five". */
const year: Reader = (words, at, lexicon) => {
  const century = lexicon.isEnglish ? (lexicon.numbers.get(words[at] ?? '') ?? 0) : 0;
  const oh = words[at + 1] === 'oh';
  const rest = century >= 10 && century <= 20 ? underHundred(words, at + (oh ? 2 : 1), lexicon) : null;
  return rest && rest.value < 10 === oh ? { value: century * 100 + rest.value, end: rest.end } : null;
};

export const numberAt: Reader = (words, at, lexicon) => {
  const negative = lexicon.minus.has(words[at] ?? '');
  const from = negative ? at + 1 : at;
  const digits =
    negative && /^\d+(\.\d+)?$/.test(words[from] ?? '') ? { value: Number(words[from]), end: from + 1 } : null;
  const found = year(words, from, lexicon) ?? scaled(words, from, lexicon) ?? digits;
  return found && negative ? { ...found, value: -found.value } : found;
};

export const wordFor = (value: number | undefined, { numbers }: Lexicon): string | undefined =>
  value === undefined ? undefined : [...numbers].find((one) => one[1] === value)?.[0];

/** A compound comes apart if its pieces make one number. An ordinal becomes its number's word and "th". */
function simplified(word: string, lexicon: Lexicon): string[] {
  const cardinal = (one: string) => wordFor(lexicon.ordinals.get(one), lexicon);
  const pieces = (!lexicon.isEnglish && splitCompound(word, lexicon)) || [word];
  const last = cardinal(pieces.at(-1) ?? '');
  const simple = last ? [...pieces.slice(0, -1), last] : pieces;
  if (numberAt(simple, 0, lexicon)?.end !== simple.length) return [word];
  return last ? [...simple, 'th'] : simple;
}

/** The same words with each number in digits. An ordinal is followed by "th", whatever its own ending. */
export function inDigits(words: readonly string[], lexicon: Lexicon): string[] {
  const simple = words.flatMap((word, at) =>
    lexicon.endings.has(word) && /\d$/.test(words[at - 1] ?? '') ? 'th' : simplified(word, lexicon),
  );
  const written: string[] = [];
  for (let at = 0; at < simple.length;) {
    const found = numberAt(simple, at, lexicon);
    written.push(found ? String(found.value) : (simple[at] ?? ''));
    at = found?.end ?? at + 1;
  }
  return written;
}
