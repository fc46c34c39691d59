// English numbers in words, from lower-case words that have been split at hyphens.

const SMALL = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen ' +
  'eighteen nineteen'
).split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const VALUES = new Map([
  ...SMALL.map((word, value) => [word, value] as const),
  ...TENS.map((word, place) => [word, 20 + 10 * place] as const),
]);
const SCALES = new Map(Object.entries({ thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 }));

export const NUMBER_WORDS = [...VALUES.keys(), 'hundred', ...SCALES.keys()];

const IRREGULAR = new Map(
  Object.entries({
    one: 'first',
    two: 'second',
    three: 'third',
    five: 'fifth',
    eight: 'eighth',
    nine: 'ninth',
    twelve: 'twelfth',
  }),
);
const ORDINALS = new Map(NUMBER_WORDS.map((word) => [IRREGULAR.get(word) ?? `${word.replace(/y$/, 'ie')}th`, word]));

/** A number, and the place of the first word after it. */
interface Found {
  value: number;
  end: number;
}

type Reader = (words: readonly string[], at: number) => Found | null;

const underHundred: Reader = (words, at) => {
  const [value, units = 0] = [VALUES.get(words[at] ?? ''), VALUES.get(words[at + 1] ?? '')];
  if (value === undefined) return null;
  return value >= 20 && units > 0 && units < 10 ? { value: value + units, end: at + 2 } : { value, end: at + 1 };
};

const afterAnd = (read: Reader, words: readonly string[], at: number) => read(words, words[at] === 'and' ? at + 1 : at);

const hundreds: Reader = (words, at) => {
  const first = underHundred(words, at);
  const next = first?.end ?? at;
  if (words[next] !== 'hundred') return first;
  const rest = afterAnd(underHundred, words, next + 1);
  return { value: (first?.value ?? 1) * 100 + (rest?.value ?? 0), end: rest?.end ?? next + 1 };
};

/** "Three point one four", and digits that a word such as "million" may follow. */
const decimal: Reader = (words, at) => {
  if (/^-?\d+(\.\d+)?$/.test(words[at] ?? ''))
    return SCALES.has(words[at + 1] ?? '') ? { value: Number(words[at]), end: at + 1 } : null;
  const whole = hundreds(words, at);
  if (!whole || words[whole.end] !== 'point') return whole;
  let [digits, end] = ['', whole.end + 1];
  for (let digit; (digit = VALUES.get(words[end] ?? '') ?? 10) < 10; end++) digits += digit;
  return digits ? { value: Number(`${whole.value}.${digits}`), end } : whole;
};

function scaled(words: readonly string[], at: number, below = Infinity): Found | null {
  const first = decimal(words, at);
  const next = first?.end ?? at;
  const scale = SCALES.get(words[next] ?? '');
  if (!scale || scale >= below) return first;
  const rest = afterAnd((all, from) => scaled(all, from, scale), words, next + 1);
  // Through text, since 1.1 times a million is not whole in floating point.
  const value = Number(`${first?.value ?? 1}e${Math.log10(scale)}`) + (rest?.value ?? 0);
  return { value, end: rest?.end ?? next + 1 };
}

/** "Nineteen eighty-four" and "nineteen oh five". */
const year: Reader = (words, at) => {
  const century = VALUES.get(words[at] ?? '') ?? 0;
  const oh = words[at + 1] === 'oh';
  const rest = century >= 10 && century <= 20 ? underHundred(words, at + (oh ? 2 : 1)) : null;
  return rest && rest.value < 10 === oh ? { value: century * 100 + rest.value, end: rest.end } : null;
};

const signed: Reader = (words, at) => {
  const negative = words[at] === 'minus' || words[at] === 'negative';
  const from = negative ? at + 1 : at;
  const digits =
    negative && /^\d+(\.\d+)?$/.test(words[from] ?? '') ? { value: Number(words[from]), end: from + 1 } : null;
  const found = year(words, from) ?? scaled(words, from) ?? digits;
  return found && negative ? { ...found, value: -found.value } : found;
};

/** The same words with each number in digits. An ordinal is followed by "th", whatever its own ending. */
export function inDigits(words: readonly string[]): string[] {
  const cardinal = words.flatMap((word, at) => {
    const ending = /^(st|nd|rd)$/.test(word) && /\d$/.test(words[at - 1] ?? '');
    return ORDINALS.has(word) ? [ORDINALS.get(word) ?? word, 'th'] : ending ? 'th' : word;
  });
  const written: string[] = [];
  for (let at = 0; at < cardinal.length;) {
    const found = signed(cardinal, at);
    written.push(found ? String(found.value) : (cardinal[at] ?? ''));
    at = found?.end ?? at + 1;
  }
  return written;
}
