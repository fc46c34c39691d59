import { cuss } from 'cuss';
import lists from 'naughty-words';
import { DataSet, englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { readingsOf, unaccented } from './readings';
import { AFTER, ALSO_RUDE, BEFORE, EXCEPTIONS, INNOCENT, STEMS } from './words';

// A rude word counts when it is a whole word, or several run together, so Hancock and Dickens get in.

const innocent = new Set(INNOCENT);

/** Those that it rates as likely to offend. Its shorter ones, such as Dong, are too often names. */
const slurs = Object.keys(cuss).filter((word) => cuss[word] === 2 && word.length > 4);

/** "coño" stays in with its tilde, though "cono" is innocent. */
const listed = new Set(
  [...lists.en, ...lists.de, ...lists.es, ...lists.fr, ...lists.pt, ...lists.it, ...slurs, ...ALSO_RUDE]
    .map((entry) => entry.toLowerCase().replace(/[\s&-]/g, ''))
    .flatMap((word) => [word, unaccented(word), word.replace(/[äöü]/g, (vowel) => `${unaccented(vowel)}e`)])
    .filter((word) => !innocent.has(word)),
);

const beginnings = new Set([...listed].flatMap((word) => [...word].map((_, last) => word.slice(0, last + 1))));

// Its patterns for "anal" take in a letter before it, and so match Kanal. The lists have the word itself.
const phrases = new DataSet<{ originalWord: string }>()
  .addAll(englishDataset)
  .removePhrasesIf(({ metadata }) => metadata?.originalWord === 'anal');
const english = new RegExpMatcher({ ...phrases.build(), ...englishRecommendedTransformers });

const anyOf = (words: string[]) => `(?:${words.join('|')})`;
const STEM = new RegExp(anyOf(STEMS));
const EXCEPTION = new RegExp(anyOf(EXCEPTIONS), 'g');

const backwards = new Set(STEMS.map((stem) => [...stem].reverse().join('')));

/** Signs, numbers and drawings that need no word. */
const PICTURE = /[🖕🍆卐卍]|\b14\W?88\b|\b(?:80085|8008135|5318008)\b|8=+(?:D|>)|\( ?\. ?(?:\) ?\(|Y) ?\. ?\)/u;

/** A stack of accents is drawn across other people's names, and the QR code. */
const SCRIBBLE = /\p{Mn}{6}/u;

const wordsIn = (reading: string) => reading.replace(EXCEPTION, ' ').match(/[\p{L}\p{M}*]+/gu) ?? [];

/** The word, and what is left of it without a common beginning or ending. */
function coresOf(word: string): string[] {
  if (innocent.has(word)) return [];
  const begun = [word, ...BEFORE.flatMap((start) => (word.startsWith(start) ? word.slice(start.length) : []))];
  return begun.flatMap((one) => [one, ...AFTER.flatMap((end) => (one.endsWith(end) ? one.slice(0, -end.length) : []))]);
}

const isEnglish = (core: string) =>
  !innocent.has(unaccented(core)) &&
  english.getAllMatches(core).some(({ startIndex, endIndex }) => startIndex === 0 && endIndex === core.length - 1);

/** A star stands for any vowel, as in "sh*t". */
const isListed = (core: string) =>
  listed.has(core) || (core.includes('*') && [...'aeiou'].some((vowel) => listed.has(core.replaceAll('*', vowel))));

function hasListedRun(words: string[]): boolean {
  return words.some((_, from) => {
    let run = '';
    for (const word of words.slice(from)) {
      run += word.replaceAll('*', '');
      if (!beginnings.has(run)) break;
      // Ana L. is in many a class.
      if (listed.has(run) && !(words[from] === 'ana' && word === 'l')) return true;
    }
    return false;
  });
}

/** Letters that stand alone are read as one word. */
const closedUp = (words: string[]) =>
  words
    .join(' ')
    .replace(/(?<=(?:^| )\S) (?=\S(?: |$))/gu, '')
    .split(' ');

const isRudeWord = (word: string) =>
  STEM.test(word) || backwards.has(word) || coresOf(word).some((core) => isListed(core) || isEnglish(core));

export function isRude(text: string): boolean {
  if (PICTURE.test(text) || SCRIBBLE.test(text.normalize('NFD').replace(/\p{Cf}/gu, ''))) return true;
  const readings = readingsOf(text).map(wordsIn);
  return readings.some(hasListedRun) || [...new Set(readings.flatMap(closedUp))].some(isRudeWord);
}
