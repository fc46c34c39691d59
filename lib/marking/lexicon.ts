import { localeOf, type Language } from '../language/languages';
import type { Translator } from '../language/translator';
import { withoutContext, type Phrase } from '../language/words';
import { memo } from '../memo';
import { plain } from './tokens';
import { WORD_LISTS } from './word-lists';

// A language's word lists, ready for looking words up. English is always among them, and gives way where they differ.

/** "ein/e/er" is ein, eine and einer. */
function inflected(word: string): string[] {
  const [stem = '', ...endings] = word.split('/');
  return [stem, ...endings.map((ending) => stem + ending)];
}

const inEnglish = ({ phrase }: Phrase) => withoutContext(phrase);

function lexiconFrom(language: Language, say: (list: Phrase) => string) {
  const entriesIn = (list: string) => list.split(',').map((entry) => entry.trim().split(/\s+/));
  const entries = (list: Phrase) => [...new Set([inEnglish(list), say(list)])].flatMap(entriesIn);
  const letters = entries(WORD_LISTS.letters);
  /** "München" as "muenchen" */
  const respell = (text: string) =>
    letters.reduce((all, [letter = '', spelt = '']) => all.replaceAll(letter, spelt), text.normalize().toLowerCase());
  const spellings = (words: string[]) =>
    words.flatMap(inflected).flatMap((word) => [plain(word), plain(respell(word))]);
  const set = (list: Phrase): ReadonlySet<string> => new Set(spellings(entries(list).flat()));
  const table = (list: Phrase): ReadonlyMap<string, number> =>
    new Map(
      entries(list).flatMap(([value, ...words]) => spellings(words).map((word) => [word, Number(value)] as const)),
    );
  const sign = (wanted: string): ReadonlySet<string> =>
    new Set(entries(WORD_LISTS.signs).flatMap(([symbol, ...words]) => (symbol === wanted ? spellings(words) : [])));
  const locale = localeOf(language);
  const parts = new Intl.NumberFormat(locale).formatToParts(1_000_000.5);
  const separator = (kind: string) => parts.find(({ type }) => type === kind)?.value ?? '';
  const elidable = [WORD_LISTS.articles, WORD_LISTS.small, WORD_LISTS.general].flatMap(entries).flat();
  return {
    locale,
    isEnglish: locale === localeOf('en'),
    decimal: separator('decimal'),
    thousands: separator('group'),
    respell,
    /** Such as the l of l’eau. */
    elided: new Set(spellings(elidable.filter((word) => word.endsWith('’')))),
    articles: set(WORD_LISTS.articles),
    letterNames: set(WORD_LISTS.letterNames),
    small: set(WORD_LISTS.small),
    general: set(WORD_LISTS.general),
    telling: set(WORD_LISTS.telling),
    /** Without the English ones. */
    asking: new Set(spellings(entriesIn(say(WORD_LISTS.asking)).flat())),
    numbers: table(WORD_LISTS.numbers),
    ordinals: table(WORD_LISTS.ordinals),
    endings: set(WORD_LISTS.endings),
    pairs: entries(WORD_LISTS.pairs).map((pair) => pair.map(plain)),
    and: sign('+'),
    point: sign('.'),
    minus: sign('-'),
    short: table(WORD_LISTS.short),
    money: table(WORD_LISTS.money),
  };
}

export type Lexicon = ReturnType<typeof lexiconFrom>;

export const ENGLISH = lexiconFrom('en', inEnglish);

const lexicons = memo<Lexicon>();

export const lexiconOf = (translator: Translator): Lexicon =>
  localeOf(translator.language) === ENGLISH.locale
    ? ENGLISH
    : lexicons(translator, [], () => lexiconFrom(translator.language, translator.say));
