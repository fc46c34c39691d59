// How many rude names the filter holds, and how many real ones. docs/people.md has the figures.
import { createHash } from 'node:crypto';
import { profaneWords } from '@2toad/profanity';
import { de, de_AT, de_CH, en, en_GB, es, es_MX, fr, it, pt_BR, pt_PT, type LocaleDefinition } from '@faker-js/faker';
import { cuss as spanish } from 'cuss/es';
import { cuss as french } from 'cuss/fr';
import { cuss as italian } from 'cuss/it';
import { cuss as portuguese } from 'cuss/pt';
import lists from 'naughty-words';
import { isRude } from '../lib/room/people/vetting/rude';

const surelyRude = (rated: Record<string, number>) => Object.keys(rated).filter((word) => rated[word] === 2);

/** `unseen` is a list of rude words that the filter does not use. */
const LANGUAGES = {
  en: { locales: [en, en_GB], unseen: profaneWords.get('en') ?? [] },
  de: { locales: [de, de_AT, de_CH], unseen: [] },
  es: { locales: [es, es_MX], unseen: surelyRude(spanish) },
  fr: { locales: [fr], unseen: surelyRude(french) },
  pt: { locales: [pt_BR, pt_PT], unseen: surelyRude(portuguese) },
  it: { locales: [it], unseen: surelyRude(italian) },
};

/** `--tuning` lists the mistakes in one half of the words. The figures come from the other, which nobody tunes on. */
const tuning = process.argv.includes('--tuning');
const half = (words: string[]) =>
  [...new Set(words)].filter((word) => createHash('sha256').update(word).digest().readUInt8() < 128 === tuning);

const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn);

function share(words: string[], wanted: boolean): string {
  const mistakes = words.filter((word) => isRude(word) !== wanted);
  if (tuning) console.error(mistakes.slice(0, 150).join(', '));
  const held = wanted ? words.length - mistakes.length : mistakes.length;
  return words.length === 0 ? 'no list' : `${held} of ${words.length} (${((100 * held) / words.length).toFixed(1)}%)`;
}

const DIGITS: Record<string, string> = { a: '4', e: '3', i: '1', o: '0' };
const CYRILLIC: Record<string, string> = { a: 'а', c: 'с', e: 'е', o: 'о' };
const disguisesOf = (word: string) => [
  [...word].join(' '),
  [...word].join('.').toUpperCase(),
  word.replace(/[aeio]/, (vowel) => DIGITS[vowel] ?? vowel),
  word.replace(/[aceo]/, (letter) => CYRILLIC[letter] ?? letter),
  word.replace(/[aeiou]/, '$&$&$&$&'),
  `Big${word}69`,
];

const rows = Object.entries(LANGUAGES).map(([language, { locales, unseen }]) => {
  const real = (pick: (locale: LocaleDefinition) => unknown) => share(half(textsIn(locales.map(pick))), false);
  const known = lists[language as keyof typeof LANGUAGES].filter((word) => /^\p{L}+$/u.test(word) && isRude(word));
  return {
    language,
    'first names': real(({ person }) => person?.first_name),
    surnames: real(({ person }) => person?.last_name),
    places: real(({ location }) => [location?.city_name, location?.county, location?.state, location?.country]),
    'another list': share(half(unseen), true),
    disguised: share(half(known).flatMap(disguisesOf), true),
  };
});
console.table(rows);
