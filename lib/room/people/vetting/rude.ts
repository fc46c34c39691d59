import { cuss } from 'cuss';
import lists from 'naughty-words';
import { DataSet, englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { lookOf } from '../look-alikes';
import { nameKey } from '../names';
import { AFTER, ALSO_RUDE, BEFORE, EXCEPTIONS, INNOCENT, STEMS } from './words';

// A rude word counts when it is a whole word, or several run together, so Hancock and Dickens get in.

const unaccented = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss');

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

const LEET: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  8: 'b',
  9: 'g',
  '@': 'a',
  $: 's',
  '!': 'i',
  '€': 'e',
};

/** The ways to read it, each as words. A digit may be a letter or a gap, and so may a capital in the middle of a word. */
function readingsOf(text: string): string[][] {
  const readings = [nameKey(text), lookOf(text), lookOf(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))]
    .flatMap((one) => [one, unaccented(one)])
    .flatMap((one) => {
      // A number on its own, as in "Table 455", is only a number.
      const spelt = one.replace(/(?<!\S)\d{2,}(?!\S)/g, '').replace(/[\d@$!€]/g, (sign) => LEET[sign] ?? sign);
      return [one, spelt, spelt.replace(/(?<=[a-z])v(?=[^aeiou\s])/g, 'u').replaceAll('ph', 'f')];
    })
    .flatMap((one) => [one, one.replace(/(.)\1{2,}/g, '$1$1'), one.replace(/(.)\1{2,}/g, '$1')]);
  return [...new Set(readings)].map((one) => one.replace(EXCEPTION, ' ').match(/[\p{L}\p{M}*]+/gu) ?? []);
}

/** The word, and what is left of it without a common beginning or ending. */
function coresOf(word: string): string[] {
  if (innocent.has(word)) return [];
  const begun = [word, ...BEFORE.flatMap((start) => (word.startsWith(start) ? word.slice(start.length) : []))];
  return begun.flatMap((one) => [one, ...AFTER.flatMap((end) => (one.endsWith(end) ? one.slice(0, -end.length) : []))]);
}

const isEnglish = (core: string) =>
  !innocent.has(core) &&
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

export function isRude(text: string): boolean {
  if (text.includes('🖕') || /[卐卍]|\b1488\b/.test(text)) return true;
  const readings = readingsOf(text);
  const words = [...new Set(readings.flatMap(closedUp))];
  return (
    readings.some(hasListedRun) ||
    words.some((word) => STEM.test(word) || coresOf(word).some((core) => isListed(core) || isEnglish(core)))
  );
}
