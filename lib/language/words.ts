// What is to be said, in no language yet. It is plain JSON, and a translator turns it into text.

export type Values = Record<string, Words | number | boolean>;

export interface Phrase {
  /** In English, as an ICU message. It is also the catalogues' key. */
  phrase: string;
  values?: Values;
}

/** A string is shown as it is, as a name or a question has to be. */
export type Words =
  | string
  | Phrase
  | { list: readonly Words[]; joined: 'conjunction' | 'disjunction' }
  | { number: number; style?: Intl.NumberFormatOptions }
  | { sentences: readonly Words[] };

/** The phrase has to be written out here, so that it can be extracted. `verb|Close` tells it from another "Close". */
export const msg = (phrase: string, values?: Values): Phrase => (values ? { phrase, values } : { phrase });

/** "Ann, Bo and Cy", or if those are only the first of a `total`, "Ann, Bo, Cy and 4 more" */
export const listOf = (items: readonly Words[], total = items.length): Words => ({
  list:
    total > items.length
      ? [...items, msg('end of a list|{count, plural, other {# more}}', { count: total - items.length })]
      : items,
  joined: 'conjunction',
});

/** "Ann, Bo or Cy" */
export const eitherOf = (items: readonly Words[]): Words => ({ list: items, joined: 'disjunction' });

/** "1,250.5" */
export const numberOf = (number: number, style?: Intl.NumberFormatOptions): Words => ({ number, style });

/** "1st", "12th", "22nd" */
export const ordinal = (place: number): Words =>
  msg('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place });

/** Whole sentences, one after another. Those that do not apply can be given as false or null. */
export const sentences = (...all: (Words | false | null | undefined)[]): Words => ({
  sentences: all.filter((one): one is Words => Boolean(one)),
});

/** Equal for words that say the same. */
export const keyOf = (words: Words): string => JSON.stringify(words);

export const withoutContext = (phrase: string): string => phrase.replace(/^[a-z ]+\|/, '');

/** Tells a phrase, such as what is wrong, from the thing that would have come in its place. */
export const isPhrase = (outcome: object): outcome is Phrase => 'phrase' in outcome;
