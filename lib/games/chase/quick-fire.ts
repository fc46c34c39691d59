import type { QuestionSet } from '../../questions/draw';
import type { ChaseContext } from './context';
import type { Chase, QuickFire } from './state';

/** A brisk reader's pace, and a long Head to Head. */
export const SECONDS_A_QUESTION = 4;
export const QUESTIONS_A_CHASE = 8;

export const otherSet = (set: QuestionSet): QuestionSet => (set === 'A' ? 'B' : 'A');

/** What a Cash Builder has to leave for the Head to Heads to come. */
export const reserveFor = ({ contestants }: Pick<Chase, 'contestants'>): number =>
  contestants.filter(({ result }) => !result).length * QUESTIONS_A_CHASE;

export function firstQuestions({ draw }: ChaseContext, set?: QuestionSet, reserve?: number): QuickFire {
  return { current: draw('quickFire', set, reserve), next: draw('quickFire', set, reserve) };
}

export function nextQuestion(
  { next }: QuickFire,
  { draw }: ChaseContext,
  set?: QuestionSet,
  reserve?: number,
): QuickFire {
  return { current: next, next: draw('quickFire', set, reserve) };
}
