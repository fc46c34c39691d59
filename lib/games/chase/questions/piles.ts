import type { GameContext } from '../../../engine/game';
import { memo } from '../../../memo';
import { isMultipleChoice, isPlain, type Question } from '../../../questions/question';
import { cutToThree } from './cut';
import { standsAlone } from './stands-alone';

// The Chase draws from two piles: quick-fire questions, and those whose options can fill a board of three.

type Drawing = Pick<GameContext, 'draw' | 'left' | 'random'>;

/** Alternate quick-fire questions form two sets. */
export type QuestionSet = 'A' | 'B';

export const isQuickFire = (question: Question): boolean => isPlain(question) && !isMultipleChoice(question);

const setsB = memo<ReadonlySet<Question>>();

function setOf(question: Question, among: readonly Question[]): QuestionSet {
  const inB = setsB(among, [], () => new Set(among.filter(isQuickFire).filter((_, place) => place % 2 === 1)));
  return inB.has(question) ? 'B' : 'A';
}

/**
 * A set that runs dry borrows from the other. Quick-fire then borrows questions with options, but leaves the `reserve`
 * that later rounds need. Null once nothing is left.
 */
export function drawQuickFire({ draw, left }: Drawing, set?: QuestionSet, reserve = 0): Question | null {
  const own = (set && draw((one, among) => isQuickFire(one) && setOf(one, among) === set)) ?? draw(isQuickFire);
  if (own) return own;
  const borrowed = left(isMultipleChoice) > reserve && draw((one) => isMultipleChoice(one) && standsAlone(one));
  if (!borrowed) return null;
  const { options, ...alone } = borrowed;
  return alone;
}

export function drawThreeOption({ draw, random }: Drawing): Question | null {
  const question = draw(isMultipleChoice);
  return question && cutToThree(question, random);
}
