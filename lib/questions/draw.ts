import { pick, type Random } from '../random';
import { questionKey, type Question } from './question';

export type QuestionKind = 'quickFire' | 'threeOption';

/** Alternate questions of a kind form two sets. */
export type QuestionSet = 'A' | 'B';

export const kindOf = (question: Question): QuestionKind => (question.options ? 'threeOption' : 'quickFire');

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

/** A set that runs dry borrows from the other. Null once every question of the kind has been asked. */
export function drawQuestion(stock: Stock, random: Random, kind: QuestionKind, set?: QuestionSet): Question | null {
  return pick(unasked(stock, kind, set), random) ?? pick(unasked(stock, kind), random) ?? null;
}
