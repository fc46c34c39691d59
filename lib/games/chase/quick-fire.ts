import type { QuestionSet } from '../../questions/draw';
import type { ChaseContext } from './context';
import type { QuickFire } from './state';

export const otherSet = (set: QuestionSet): QuestionSet => (set === 'A' ? 'B' : 'A');

export function firstQuestions({ draw }: ChaseContext, set?: QuestionSet): QuickFire {
  return { current: draw('quickFire', set), next: draw('quickFire', set) };
}

export function nextQuestion({ next }: QuickFire, { draw }: ChaseContext, set?: QuestionSet): QuickFire {
  return { current: next, next: draw('quickFire', set) };
}
