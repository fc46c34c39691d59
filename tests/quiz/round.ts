import type { Question } from '@/lib/questions/question';
import type { QuizOperatorView } from '@/lib/games/quiz/views/operator';
import type { QuizDisplayView } from '@/lib/games/quiz/views/room';
import type { QuizSeatView } from '@/lib/games/quiz/views/seat';
import { IN_FLIGHT } from '../support/links';
import { act, Show, type Move } from '../support/show';

export const CHOICE: Question = { text: 'Which is red?', options: ['Venus', 'Mars', 'Saturn'], answer: 'Mars' };
export const TYPED: Question = { text: 'Who wrote Hamlet?', answer: 'William Shakespeare' };
export const NUMBER: Question = { kind: 'number', text: 'How many?', answer: '1,000' };
export const POLL: Question = { kind: 'poll', text: 'Tea or coffee?', answer: '', options: ['Tea', 'Coffee'] };
export const ORDER: Question = {
  kind: 'order',
  text: 'Smallest first',
  answer: '',
  options: ['Ant', 'Cat', 'Cow', 'Whale'],
};
export const SEVERAL: Question = {
  kind: 'several',
  text: 'Which are prime?',
  answer: '',
  options: ['2', '4', '5', '9'],
  rightOptions: ['2', '5'],
};

export const NEXT = act('quiz.next');
export const CLOSE = act('quiz.close');

/** Long enough for a clock of so many seconds to end, and for presses on their way to arrive. */
export const runOut = (seconds: number) => 1000 * seconds + IN_FLIGHT;

export const quiz = (id: string, params?: unknown) => act(`quiz.${id}`, params);

export const says = (by: string, answer: unknown, more: Partial<Move> = {}): Move => ({
  ...quiz('answer', { answer }),
  by,
  ...more,
});

/** Ann, Bo and Cy, with these questions in this order. `teams` puts Ann and Bo in the first, and Cy in the second. */
export function lineUp(questions = [CHOICE, TYPED], { teams = 0, ...options }: Record<string, unknown> = {}) {
  const show = new Show(questions).join('Ann', 'Bo', 'Cy').play(act('room.chooseQuestions', { order: 'file' }));
  if (teams) {
    show.play(act('room.setTeams', { count: teams }));
    for (const [player, team] of Object.entries({ p1: 't1', p2: 't1', p3: 't2' }))
      show.play(act('room.placePlayer', { player, team }));
  }
  return show.play(act('room.startGame', { game: 'quiz', options: { questions: questions.length, ...options } }));
}

export const open = (...given: Parameters<typeof lineUp>) =>
  lineUp(...given).play(...(given[1]?.pace === 'pub' ? [NEXT] : [NEXT, NEXT]));

/** One question, answered by Ann, Bo and Cy in turn, and revealed. */
export function revealed(question: Question, answers: unknown[], options = {}) {
  const given = answers.flatMap((answer, at) => (answer === null ? [] : says(['Ann', 'Bo', 'Cy'][at], answer)));
  return open([question], options).play(...given, CLOSE, NEXT);
}

export const consoleOf = (show: Show) => show.operator.game as QuizOperatorView;
export const stageOf = (show: Show) => show.display.game as QuizDisplayView;
export const seatOf = (show: Show, name: string) => show.phone(name).game as QuizSeatView;
export const scores = (show: Show) => consoleOf(show).entrants.map(({ score }) => score);
export const marks = (show: Show) => consoleOf(show).marking.map(({ answer, mark }) => `${answer}: ${mark}`);
