/** Each has a catalogue in `languages`. The locale says how it writes numbers, money, dates and lists. */
export const LANGUAGES = {
  en: { name: 'English', locale: 'en-GB' },
  de: { name: 'Deutsch', locale: 'de-DE' },
  es: { name: 'Español', locale: 'es-ES' },
  fr: { name: 'Français', locale: 'fr-FR' },
  pt: { name: 'Português', locale: 'pt-BR' },
  it: { name: 'Italiano', locale: 'it-IT' },
};

/** English with accents and longer words, which shows what is untranslated or would be cut off. No menu offers it. */
export const PSEUDO = 'en-XA';

export type Language = keyof typeof LANGUAGES | typeof PSEUDO;

export const localeOf = (language: Language): string => LANGUAGES[language === PSEUDO ? 'en' : language].locale;

/** The first that we have of a browser's languages, given as in `Accept-Language`, or else English. */
export function preferredLanguage(wanted = ''): Language {
  if (wanted === PSEUDO) return PSEUDO;
  const codes = wanted.split(',').map((tag) => tag.trim().toLowerCase().split(/[-;]/)[0] ?? '');
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? 'en';
}
