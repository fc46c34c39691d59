import format, { type CompiledMessage, type FormatValues } from 'icu-minify/format';
import { localeOf, type Language } from './languages';
import type { Phrase, Words } from './words';

export type Say = (words: Words) => string;

export interface Translator {
  language: Language;
  say: Say;
  /** For a phrase with tags. Gives its text in pieces, with what `tags` make of theirs in between. */
  sayRich: <Part>(words: Phrase, tags: FormatValues<Part>) => (string | Part)[];
}

/** Making one of these is slow, and the display formats money on every frame while it counts up. */
function reused<Options, Made>(Maker: new (locale: string, options?: Options) => Made, locale: string) {
  const made = new Map<string | undefined, Made>();
  return (_?: unknown, options?: Options): Made => {
    const key = JSON.stringify(options);
    const found = made.get(key) ?? new Maker(locale, options);
    made.set(key, found);
    return found;
  };
}

export function translatorOf(language: Language, find: (phrase: string) => CompiledMessage): Translator {
  const locale = localeOf(language);
  const getListFormat = reused(Intl.ListFormat, locale);
  const formatters = {
    getNumberFormat: reused<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat, locale),
    getPluralRules: reused<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules, locale),
    getDateTimeFormat: reused<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(Intl.DateTimeFormat, locale),
  };

  function sayRich<Part>({ phrase, values }: Phrase, tags?: FormatValues<Part>) {
    const said = { ...tags };
    for (const [name, value] of Object.entries(values ?? {}))
      said[name] = typeof value === 'object' ? say(value) : value;
    return [format(find(phrase), locale, said, { formatters })].flat() as (string | Part)[];
  }

  function say(words: Words): string {
    if (typeof words === 'string') return words;
    if ('phrase' in words) {
      const message = find(words.phrase);
      return typeof message === 'string' ? message : sayRich<string>(words).join('');
    }
    if ('list' in words) return getListFormat(locale, { type: words.joined }).format(words.list.map(say));
    if ('sentences' in words) return words.sentences.map(say).join(' ');
    return formatters.getNumberFormat(locale, words.style).format(words.number).replace('-', '−');
  }

  return { language, say, sayRich };
}
