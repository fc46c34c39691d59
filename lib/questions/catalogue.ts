import { msg, type Words } from '../language/words';
import type { Instant } from '../timing/time';
import { categoryKey } from './choice';
import type { Preview } from './import/preview';
import { isMultipleChoice, isPlain, type Pack, type Question } from './question';

// Packs as the packs page and the console are told of them.

/** The API's names for how many questions have no more than two options, and how many have more. */
export interface Counts {
  quickFire: number;
  threeOption: number;
  /** Of the kinds that only a quiz can ask. Left out, none. */
  otherKinds?: number;
}

export function countsOf(questions: readonly Question[]): Counts {
  let [quickFire, threeOption] = [0, 0];
  for (const question of questions) {
    if (isMultipleChoice(question)) threeOption++;
    else if (isPlain(question)) quickFire++;
  }
  const otherKinds = questions.length - quickFire - threeOption;
  return { quickFire, threeOption, ...(otherKinds > 0 && { otherKinds }) };
}

export const describeCounts = ({ quickFire, threeOption, otherKinds }: Counts): Words =>
  otherKinds
    ? msg(
        '{quickFire, plural, one {# short-answer} other {# short-answer}}, {threeOption, plural, one {# multiple-choice} other {# multiple-choice}}, {otherKinds, plural, one {# of other kinds} other {# of other kinds}}',
        { quickFire, threeOption, otherKinds },
      )
    : msg(
        '{quickFire, plural, one {# short-answer} other {# short-answer}}, {threeOption, plural, one {# multiple-choice} other {# multiple-choice}}',
        { quickFire, threeOption },
      );

export const totalOf = ({ quickFire, threeOption, otherKinds = 0 }: Counts): number =>
  quickFire + threeOption + otherKinds;

export interface PackListing extends Counts {
  id: string;
  name: string;
  fromFile: boolean;
}

export interface Category {
  name: string;
  count: number;
}

const contents = new WeakMap<Pack['questions'], { counts: Counts; categories: Category[] }>();

/** Adds up the spellings of each, under the first that was met. */
function merged(categories: Iterable<Category>): Category[] {
  const byKey = new Map<string, Category>();
  for (const { name, count } of categories) {
    const known = byKey.get(categoryKey(name));
    byKey.set(categoryKey(name), { name: known?.name ?? name, count: (known?.count ?? 0) + count });
  }
  return [...byKey.values()];
}

function contentsOf({ questions }: Pack) {
  const known = contents.get(questions) ?? {
    counts: countsOf(questions),
    categories: merged(questions.map(({ category = '' }) => ({ name: category, count: 1 }))),
  };
  contents.set(questions, known);
  return known;
}

export function listingOf(pack: Pack): PackListing {
  const { id, name, fromFile } = pack;
  return { id, name, fromFile, ...contentsOf(pack).counts };
}

/** A column of ids taken for categories would otherwise flood the console. */
const MOST_CATEGORIES = 100;

/** The largest, by name. */
export function categoriesOf(packs: readonly Pack[]): Category[] {
  return merged(packs.flatMap((pack) => contentsOf(pack).categories))
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_CATEGORIES)
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

export interface FoundQuestion {
  pack: string;
  /** From 0. */
  place: number;
  /** The pack's, for an edit to quote. */
  revision: number;
  question: Question;
  /** Names it wherever it gets to in its pack. */
  digest: string;
  lastAsked: Instant | null;
}

export interface Findings {
  total: number;
  found: FoundQuestion[];
}

export const FOUND_AT_ONCE = 50;

/** With only the first of its questions and problems. */
export interface ShortPreview extends Preview<string> {
  total: { questions: number; problems: number };
  /** The names in the Picture and Audio columns of the questions that are not listed, each once. */
  moreFiles: string[];
}
