import { pick, type Random } from '../random';
import { cutToThree } from './options';
import { questionKey, type Question } from './question';
import { standsAlone } from './spoken';

export type QuestionKind = 'quickFire' | 'threeOption';

/** Alternate questions of a kind form two sets. */
export type QuestionSet = 'A' | 'B';

/** Two options cannot fill a board of three, but are quick to read aloud. */
export const kindOf = ({ options = [] }: Question): QuestionKind => (options.length > 2 ? 'threeOption' : 'quickFire');

// Normalising a large pack's text on every draw would hold up the show.
const keys = new WeakMap<Question, string>();

function keyOf(question: Question): string {
  const key = keys.get(question) ?? questionKey(question);
  keys.set(question, key);
  return key;
}

interface Stock {
  questions: readonly Question[];
  asked: readonly string[];
}

export function unasked({ questions, asked }: Stock, kind: QuestionKind, set?: QuestionSet): Question[] {
  const used = new Set(asked);
  return questions
    .filter((question) => kindOf(question) === kind)
    .filter((question, place) => (!set || place % 2 === (set === 'A' ? 0 : 1)) && !used.has(keyOf(question)));
}

export const countUnasked = (stock: Stock, kind: QuestionKind): number => unasked(stock, kind).length;

/** Questions with options that a quick-fire round can ask without them. */
const borrowable = (stock: Stock): Question[] => unasked(stock, 'threeOption').filter(standsAlone);

/** A set that runs dry borrows from the other, and then quick-fire from the rest. Null once nothing is left. */
export function drawQuestion(stock: Stock, random: Random, kind: QuestionKind, set?: QuestionSet): Question | null {
  const own = pick(unasked(stock, kind, set), random) ?? pick(unasked(stock, kind), random);
  if (kind === 'threeOption') return own ? cutToThree(own, random) : null;
  if (own) return own;
  const borrowed = pick(borrowable(stock), random);
  if (!borrowed) return null;
  const { options, ...alone } = borrowed;
  return alone;
}
