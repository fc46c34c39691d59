import { countryOf } from './countries';
import { formOf, type Form } from './key';
import type { Lexicon } from './lexicon';
import { misspelling } from './spelling';
import { isNumber, isWord } from './tokens';

// The ways in which an answer that is not the accepted one can still deserve a look.

export interface Doubt {
  why: 'spelling' | 'part' | 'more' | 'initials' | 'symbols';
  proposal: 'right' | 'wrong';
}

/** `asked` are the question's own words, which earn nothing by being repeated. */
type Likeness = (given: Form, meant: Form, lexicon: Lexicon, asked: ReadonlySet<string>) => Doubt | null;

const doubt = (why: Doubt['why'], right: boolean): Doubt => ({ why, proposal: right ? 'right' : 'wrong' });

// eslint-disable-next-line showcaller/prose -- the same in every language
const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx'.split(' ');

/** A Roman numeral counts after a name, as in "Henry VIII", or alone. */
const valued = ({ tokens }: Form): string[] =>
  tokens.map((token, at) => {
    const roman = at > 0 || tokens.length === 1 ? ROMAN.indexOf(token) + 1 : 0;
    return roman > 0 ? String(roman) : isNumber(token) ? String(Number(token)) : token;
  });

function isAnotherNumber(given: Form, meant: Form): boolean {
  const [own, theirs] = [valued(given).filter(isNumber), valued(meant).filter(isNumber)];
  return own.some((one) => !theirs.includes(one)) && theirs.some((one) => !own.includes(one));
}

const isSymbol = (token: string) => !isWord(token) && !isNumber(token);

/** "5" for "£5" is likely right, and "C" for "C++" is not. */
const bySymbols: Likeness = (given, meant) => {
  const [own, theirs] = [given, meant].map((form) => valued(form).filter((token) => !isSymbol(token)));
  if (!own?.length || own.join() !== theirs?.join()) return null;
  const symbols = [...given.tokens, ...meant.tokens].filter(isSymbol);
  return doubt(
    'symbols',
    symbols.every((symbol) => /[\p{Sc}\p{Extended_Pictographic}%°]/u.test(symbol)),
  );
};

const digitsOf = ({ literal }: Form) => literal.replace(/\D/g, '');

const bySpelling: Likeness = (given, meant) => {
  if (!meant.tokens.some(isWord)) return null;
  const found = [misspelling(given.key, meant.key), misspelling(given.literal, meant.literal)];
  return found.some(Boolean) ? doubt('spelling', found.includes('close') && digitsOf(given) === digitsOf(meant)) : null;
};

/** "Fourty" for 40. */
const byNumberSpelling: Likeness = (given, meant, lexicon) => {
  if (!meant.tokens.some(isNumber)) return null;
  const mended = given.tokens.flatMap((token, at) =>
    isWord(token)
      ? [...lexicon.numbers.keys()].filter((word) => misspelling(token, word)).map((word) => [at, word] as const)
      : [],
  );
  const mends = ([at, word]: readonly [number, string]) =>
    formOf(given.tokens.map((token, place) => (place === at ? word : token)).join(' '), lexicon).key === meant.key;
  return mended.some(mends) ? doubt('spelling', true) : null;
};

const initialsOf = ({ tokens }: Form, lexicon: Lexicon) =>
  [tokens, tokens.filter((token) => !lexicon.small.has(token))]
    .filter(({ length }) => length > 1)
    .map((words) => words.map((word) => (isWord(word) ? word[0] : word)).join(''));

const byInitials: Likeness = (given, meant, lexicon) =>
  initialsOf(meant, lexicon).includes(given.key) || initialsOf(given, lexicon).includes(meant.key)
    ? doubt('initials', true)
    : null;

/** "The Med" for the Mediterranean, but also "Car" for Carthage. */
const byClipping: Likeness = (given, meant) =>
  /^\p{L}{3,}$/u.test(given.key) && meant.key.startsWith(given.key) ? doubt('initials', false) : null;

const isTry = (given: string, meant: string) =>
  given === meant || (isWord(meant) && meant.length > 3 && misspelling(given, meant) !== null);

/** A surname alone, the answer among other words, or the same words in another order. */
const byWords: Likeness = (given, meant, lexicon, asked) => {
  // The O of "O positivo" is the answer, and no article.
  const isSmall = (token: string, next = '') =>
    lexicon.small.has(token) && (lexicon.isEnglish || !lexicon.letterNames.has(next));
  const [own = [], theirs = []] = [given, meant].map((form) =>
    valued(form).filter((token, at, all) => !isSmall(token, all[at + 1]) && !isSymbol(token)),
  );
  const says = (word: string) =>
    lexicon.telling.has(word) || lexicon.small.has(word) || !(lexicon.general.has(word) || asked.has(word));
  const needed = theirs.some(says) ? theirs.filter(says) : theirs;
  const missing = needed.filter((word) => !own.some((one) => isTry(one, word)));
  const isInitial = (word: string) => isWord(word) && missing.some((one) => one[0] === word);
  const extra = own.filter((word) => says(word) && !isInitial(word) && !theirs.some((one) => isTry(word, one)));
  const surname = !missing.includes(needed.at(-1) ?? '');
  if (missing.length === needed.length || (extra.length > 0 && !surname)) return null;
  const changed = [...missing, ...extra].some((word) => lexicon.telling.has(word)) || missing.some(isNumber);
  const sure = needed.every(
    (word) => missing.includes(word) || own.some((one) => one === word || misspelling(one, word) === 'close'),
  );
  const likely = sure && surname && !changed && (missing.length === 0 || extra.length === 0);
  return doubt(missing.length > 0 ? 'part' : 'more', likely && !(extra.some(isNumber) && needed.some(isNumber)));
};

/** The likeliest reading, or null for an answer that is plainly something else. */
export function doubtOver(given: Form, meant: Form, lexicon: Lexicon, asked: ReadonlySet<string>): Doubt | null {
  if (isAnotherNumber(given, meant)) return null;
  const country = () => countryOf(given.key, lexicon);
  // "Türkei" is likely right for "Turkey", unless the bird was meant.
  if (!lexicon.isEnglish && country() && country() === countryOf(meant.key, lexicon)) return doubt('spelling', true);
  const doubts = [bySpelling, byNumberSpelling, byInitials, byWords, byClipping].flatMap(
    (find) => find(given, meant, lexicon, asked) ?? [],
  );
  const found =
    bySymbols(given, meant, lexicon, asked) ??
    doubts.find(({ proposal }) => proposal === 'right') ??
    doubts.find(({ why }) => why === 'part') ??
    doubts[0];
  if (!found) return null;
  // Countries are the commonest look-alikes, and one that is spelt rightly is no slip for another.
  return country() && found.why !== 'initials' ? { ...found, proposal: 'wrong' } : found;
}
