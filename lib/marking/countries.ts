import { memo } from '../memo';
import { formOf } from './key';
import type { Lexicon } from './lexicon';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const namesIn = (locale: string) => new Intl.DisplayNames(locale, { type: 'region', fallback: 'none' });

function countriesIn(lexicon: Lexicon): ReadonlyMap<string, string> {
  const english = namesIn('en');
  const own = lexicon.isEnglish ? english : namesIn(lexicon.locale);
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  return new Map(
    codes.flatMap((code) => {
      const [country, name] = [english.of(code), own.of(code)];
      if (!country || !name) return [];
      return [country, name, lexicon.respell(name)].map((one) => [formOf(one, lexicon).key, country] as const);
    }),
  );
}

const countries = memo<ReadonlyMap<string, string>>();

/** The English name of the country that has this key, in the language or in English. */
export const countryOf = (key: string, lexicon: Lexicon): string | undefined =>
  countries(lexicon, [], () => countriesIn(lexicon)).get(key);
