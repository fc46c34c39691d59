import { QUESTIONS_A_CHASE } from './questions/needs';
import { drawQuickFire, type QuestionSet } from './questions/piles';
import type { ChaseContext } from './context';
import type { Chase, QuickFire } from './state';

export const otherSet = (set: QuestionSet): QuestionSet => (set === 'A' ? 'B' : 'A');

/** What a Cash Builder has to leave for the Head to Heads to come. */
export const reserveFor = ({ contestants }: Pick<Chase, 'contestants'>): number =>
  contestants.filter(({ result }) => !result).length * QUESTIONS_A_CHASE;

export function firstQuestions(context: ChaseContext, set?: QuestionSet, reserve?: number): QuickFire {
  return { current: drawQuickFire(context, set, reserve), next: drawQuickFire(context, set, reserve) };
}

export function nextQuestion(
  { next }: QuickFire,
  context: ChaseContext,
  set?: QuestionSet,
  reserve?: number,
): QuickFire {
  return { current: next, next: drawQuickFire(context, set, reserve) };
}
