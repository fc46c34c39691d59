import compile from 'icu-minify/compile';
import type { CompiledMessage } from 'icu-minify/format';
import { PSEUDO, type Language } from './languages';
import { stretched } from './pseudo';
import { withoutContext } from './words';

/** A file in `languages`. */
export interface Catalogue {
  /** Who or what made the translations. */
  origin: string;
  /** The show's terms, for whoever translates next. Nothing reads it. */
  glossary: Record<string, string>;
  /** By their English. One that is empty has yet to be translated. */
  phrases: Record<string, string>;
}

/** These list the words that people type, such as articles, and are never shown. */
const isTyped = (phrase: string) => phrase.startsWith('typed|');

/** It brings the ICU parser with it, so pages are sent what this gives. A phrase with no translation stays English. */
export function compiled(phrase: string, language: Language, phrases: Catalogue['phrases']): CompiledMessage {
  const message = compile((Object.hasOwn(phrases, phrase) && phrases[phrase]) || withoutContext(phrase));
  return language === PSEUDO && !isTyped(phrase) ? stretched(message) : message;
}
