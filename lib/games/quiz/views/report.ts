import { msg, type Words } from '../../../language/words';
import type { Cast } from '../../../engine/game';
import { sideName } from '../../../engine/sides';
import { answerOf, kindOf } from '../../../questions/question';
import { tidyText } from '../../../room/people/names';
import { expectedOf } from '../answers';
import { optionsOf, shownOf, wordsOf } from '../asked';
import { MARK_WORDS } from '../mark-words';
import { outcomesOf, standingsAfter } from '../scoring';
import type { Quiz } from '../state';

/** Entrants against questions. It is the host's, and so counts those that the room has yet to see revealed. */
export function report(state: Quiz, cast: Cast) {
  const shown = shownOf(state).map((asked) => ({ asked, outcomes: outcomesOf(state, asked, cast) }));
  const entrants = expectedOf(state, cast).length;
  return {
    questions: shown.map(({ asked, outcomes }, at) => {
      const { question, voided } = asked;
      const right = [...outcomes.values()].filter(({ mark }) => mark === 'right').length;
      return {
        number: at + 1,
        kind: kindOf(question),
        text: question.text,
        options: optionsOf(asked),
        answer: answerOf(question),
        voided,
        /** Of the entrants, from 0 to 1, whether or not they answered. Null for a poll. */
        share: question.kind === 'poll' || entrants === 0 ? null : Math.min(1, right / entrants),
      };
    }),
    entrants: standingsAfter(state, shown.length, cast).map((standing) => ({
      ...standing,
      name: tidyText(sideName(state, standing.side, cast)),
      /** Null where they gave no answer. */
      cells: shown.map(({ asked, outcomes }) => {
        const outcome = outcomes.get(standing.side);
        return outcome
          ? { answer: wordsOf(asked, outcome.given.answer), mark: outcome.mark, points: outcome.points }
          : null;
      }),
    })),
  };
}

export type QuizReport = ReturnType<typeof report>;

/** Each question has three columns, and two rows at the foot give its answer and how many got it. */
export function rows(state: Quiz, cast: Cast) {
  const { questions, entrants } = report(state, cast);
  const foot = (name: Words, cell: (question: QuizReport['questions'][number]) => string | number | null) => [
    ...[null, name, null],
    ...questions.flatMap((question) => [cell(question), null, null]),
  ];
  return [
    [
      ...[msg('ranking|Place'), msg('Name'), msg('Total')],
      ...questions.flatMap(({ number, text, voided }) => [
        voided ? msg('{number}. {question} (void)', { number, question: text }) : `${number}. ${text}`,
        msg('column heading|{number}. Mark', { number }),
        msg('column heading|{number}. Points', { number }),
      ]),
    ],
    ...entrants.map(({ place, name, score, cells }) => [
      ...[place, name, score],
      ...cells.flatMap((cell) => [
        cell?.answer ?? null,
        cell?.mark ? MARK_WORDS[cell.mark] : null,
        cell?.points ?? null,
      ]),
    ]),
    foot(msg('Right answer'), ({ answer }) => answer),
    foot(msg('Per cent right'), ({ share }) => share && Math.round(100 * share)),
  ];
}
