import type { Mirror } from '@/app/_client/link';
import type { QuizView } from '@/lib/games/quiz/views/room';

export const QUESTIONS = {
  choice: (n: number) => ({
    text: `Which planet is red? (${n})`,
    options: ['Venus', 'Mars', 'Saturn'],
    answer: 'Mars',
  }),
  typed: (n: number) => ({ text: `Who wrote Hamlet? (${n})`, answer: 'William Shakespeare' }),
};

/** Half are right, a quarter need a look, and a quarter are each wrong in a way of their own. */
const typed = (place: number) =>
  ['William Shakespeare', 'Shakespeare', 'william shakespeare', `Author ${place}`][place % 4];

export function quizAnswerOf(place: number, { audience }: Mirror) {
  const { id, kind } = (audience!.game as unknown as QuizView).card!;
  return { action: 'quiz.answerTo', params: { id, answer: kind === 'typed' ? typed(place) : [place % 3] } };
}
