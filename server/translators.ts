import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CompiledMessage } from 'icu-minify/format';
import { compiled, type Catalogue } from '@/lib/language/catalogue';
import type { Language } from '@/lib/language/languages';
import { translatorOf, type Translator } from '@/lib/language/translator';

/** English is in the source, and so has no file. */
export const readPhrases = (folder: string, language: Language): Catalogue['phrases'] =>
  language.startsWith('en')
    ? {}
    : (JSON.parse(readFileSync(join(folder, `${language}.json`), 'utf8')) as Catalogue).phrases;

function translator(language: Language, phrases: Catalogue['phrases']): Translator {
  const messages = new Map<string, CompiledMessage>();
  return translatorOf(language, (phrase) => {
    if (!messages.has(phrase)) messages.set(phrase, compiled(phrase, language, phrases));
    return messages.get(phrase) ?? phrase;
  });
}

/** For the command line and the log. */
export const { say: inEnglish } = translator('en', {});

/** A catalogue is read when its language is first wanted, and a phrase compiled when it is first said. */
export function translatorsIn(folder: string): (language: Language) => Translator {
  const made: Partial<Record<Language, Translator>> = {};
  return (language) => (made[language] ??= translator(language, readPhrases(folder, language)));
}
