import { most } from '../rows';
import type { Table } from '../table';
import { asks, endsAsQuestion, wordCount } from '../wording';
import { contentsOf, inMostRows } from './contents';

/** How a Jeopardy response begins. */
const LEAD_IN = /^(what|who|where)(['’]s| (is|are|was|were)) /;
/** How its clues point at the response. "This is when…" starts a definition. */
const POINTING = /\b(this|these)\b(?! (is|are|means)\b)/;
const JEOPARDY_HEADING = /^((clue|dollar)?value|dailydouble.*|airdate|shownumber)$/;

const weight = (cell: string) => wordCount(cell.replace(LEAD_IN, ''));

/** Whether the questions are plainly in the answer column. A term beside its definition is not: either could be asked. */
export function isSwapped(table: Table): boolean {
  const columns = contentsOf(table);
  const [question, answer] = ['question', 'answer'].map((role) => columns.find((one) => one.role === role));
  if (
    !question ||
    !answer ||
    question.cells.length < 2 ||
    table.roles.some((role) => role === 'option' || role === 'wrong')
  )
    return false;
  const usually = (test: (question: string, answer: string) => boolean) =>
    inMostRows(question, [answer], (one, [other = '']) => test(one, other));

  if (
    usually((one, other) => !asks(one) && endsAsQuestion(other) && weight(other) > weight(one) && !POINTING.test(one))
  )
    return true;
  if (
    !usually(
      (one, other) => (!asks(one) || LEAD_IN.test(one)) && !endsAsQuestion(other) && weight(other) > weight(one) + 1,
    )
  )
    return false;
  if (most(answer.cells, asks) && !most(question.cells, asks)) return true;
  const pointing = answer.cells.filter((cell) => POINTING.test(cell)).length / answer.cells.length;
  const jeopardy = columns.some(({ name }) => JEOPARDY_HEADING.test(name));
  return (
    pointing > 0.5 ||
    (jeopardy && pointing > 0.2) ||
    (answer.at < question.at && (jeopardy || pointing > 0.2 || !most(question.cells, asks)))
  );
}
