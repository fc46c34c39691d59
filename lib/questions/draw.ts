import { pick, type Random } from '../random';
import { cutToThree } from './options';
import { questionKey, type Library, type Question } from './question';
import { standsAlone } from './spoken';

export type QuestionKind = 'quickFire' | 'threeOption';

/** Alternate questions of a kind form two sets. */
export type QuestionSet = 'A' | 'B';

/** Two options cannot fill a board of three, but are quick to read aloud. */
export const kindOf = ({ options = [] }: Question): QuestionKind => (options.length > 2 ? 'threeOption' : 'quickFire');

interface Stock {
  questions: readonly Question[];
  /** In this room, and so never again. */
  asked: readonly string[];
  inOrder?: boolean;
  lastAsked?: Library['lastAsked'];
}

export function unasked({ questions, asked }: Stock, kind: QuestionKind, set?: QuestionSet): Question[] {
  const used = new Set(asked);
  return questions
    .filter((question) => kindOf(question) === kind)
    .filter((question, place) => (!set || place % 2 === (set === 'A' ? 0 : 1)) && !used.has(questionKey(question)));
}

export const countUnasked = (stock: Stock, kind: QuestionKind): number => unasked(stock, kind).length;

/** Once all have been heard, the draw is among this share of them: those heard longest ago. */
const OLDEST = 1 / 3;

function choose(questions: Question[], { inOrder, lastAsked }: Stock, random: Random): Question | undefined {
  if (inOrder) return questions[0];
  const heard = (question: Question) => lastAsked?.get(questionKey(question)) ?? 0;
  const fresh = questions.filter((question) => heard(question) === 0);
  if (fresh.length > 0) return pick(fresh, random);
  return pick(questions.toSorted((a, b) => heard(a) - heard(b)).slice(0, Math.ceil(questions.length * OLDEST)), random);
}

/**
 * A set that runs dry borrows from the other. Quick-fire then borrows questions with options, but leaves the `reserve`
 * that later rounds need. Null once nothing is left.
 */
export function drawQuestion(
  stock: Stock,
  random: Random,
  kind: QuestionKind,
  set?: QuestionSet,
  reserve = 0,
): Question | null {
  const from = (questions: Question[]) => choose(questions, stock, random);
  const own = from(unasked(stock, kind, set)) ?? from(unasked(stock, kind));
  if (kind === 'threeOption') return own ? cutToThree(own, random) : null;
  if (own) return own;
  const rest = unasked(stock, 'threeOption');
  const borrowed = rest.length > reserve && from(rest.filter(standsAlone));
  if (!borrowed) return null;
  const { options, ...alone } = borrowed;
  return alone;
}
