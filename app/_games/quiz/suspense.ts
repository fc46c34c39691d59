import type { QuizView } from '@/lib/games/quiz/views/room';

/** Seconds of drum roll before an answer lands. Every screen waits as long, so that none gives it away. */
export const SUSPENSE = 0.7;

export const isReveal = (before: QuizView, now: QuizView): boolean =>
  before.scene === 'closed' && now.scene === 'revealed';
