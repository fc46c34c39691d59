import { answerMeaning } from './answer-column';
import { findAnswerFlaw, findFlaw, withoutBlanks } from '../check';
import { columnsOf } from './columns';
import type { Corrections, Doubt, Meaning, Query } from './corrections';
import { candidatesOf } from './candidates';
import { declaredMeaning } from './headings';
import { placesNamed, scramble } from '../options';
import { ofNamedKind } from './named-kinds';
import { isPlain, type Question } from '../question';
import { isOwnHeader } from '../write-csv';
import { rightAnswer, severalRight } from './right-answer';
import { quote, type RowProblem } from './rows';
import { doubtOverOptions } from './wrong-options';
import type { Candidate, Columns, Table } from './table';

export interface TableReading {
  /** Null while it is in doubt. */
  meaning: Meaning | null;
  questions: { row: number; question: Question }[];
  problems: RowProblem[];
  query?: Query;
}

const SEVERAL = 'There are several right answers';

const ABOUT_SEVERAL: Query = {
  text: 'Some questions have several right answers, and a game needs one. What should happen to them?',
  choices: [
    { label: 'Leave them out', corrections: { severalRight: 'leaveOut' } },
    { label: 'Keep the first right answer, and drop the others', corrections: { severalRight: 'keepFirst' } },
  ],
};

/** Names the columns, decides what the answer column means, and checks each row. A table in doubt gives nothing. */
export function readTable(table: Table, corrections: Corrections, delimiter?: string): TableReading {
  const inDoubt = ({ problem, query }: Doubt): TableReading => {
    const row = table.header?.number || null;
    return { meaning: null, questions: [], problems: [{ row, message: problem }], query };
  };
  const columns = columnsOf(table);
  if ('problem' in columns) return inDoubt(columns);
  const candidates = candidatesOf(table, columns, delimiter);
  const plain = candidates.filter(isPlain);
  const literal = table.header !== null && isOwnHeader(table.header);
  const heading = table.header?.cells[columns.answer];
  const given = columns.options.length === 0 ? 'text' : (corrections.answerMeaning ?? declaredMeaning(heading));
  const meaning =
    given ??
    (corrections.amongOptions ? undefined : doubtOverOptions(table, columns, plain)) ??
    answerMeaning(plain, columns, heading);
  if (typeof meaning !== 'string') return inDoubt(meaning);

  const reading: TableReading = { meaning, questions: [], problems: [] };
  for (const candidate of candidates) {
    const result =
      candidate.fault ??
      (isPlain(candidate)
        ? withMarks(candidate, columns, meaning, corrections)
        : ofNamedKind(candidate, columns, literal));
    if (typeof result === 'string') reading.problems.push({ row: candidate.row, message: result });
    else reading.questions.push({ row: candidate.row, question: result });
  }
  const several = !corrections.severalRight && reading.problems.some(({ message }) => message.startsWith(SEVERAL));
  return { ...reading, query: several ? ABOUT_SEVERAL : undefined };
}

/** A mark stands in for a missing answer, and must agree with one that is given. */
function withMarks(
  candidate: Candidate,
  columns: Columns,
  meaning: Meaning,
  corrections: Corrections,
): Question | string {
  const marked = candidate.marked?.map((place) => candidate.options[place] ?? '') ?? [];
  const [mark] = marked;
  if (marked.length > 1) return `Several options are marked as right (${marked.map(quote).join(', ')}). Keep one mark.`;
  if (mark === undefined && columns.answer < 0) return 'No option is marked as right. Put * before the right one.';
  if (mark !== undefined && !candidate.answer)
    return withMarks({ ...candidate, answer: mark }, columns, 'text', corrections);
  const result = findFlaw(candidate) ?? toQuestion(candidate, columns, meaning, corrections);
  if (typeof result === 'string' || mark === undefined || mark === result.answer) return result;
  return `The option ${quote(mark)} is marked as right, but the answer column gives ${quote(result.answer)}.`;
}

function toQuestion(
  candidate: Candidate,
  columns: Columns,
  meaning: Meaning,
  corrections: Corrections,
): Question | string {
  const { text, options } = candidate;
  const finish = (change: Partial<Question>) => {
    const question = withoutBlanks({ ...candidate, ...change });
    return findAnswerFlaw(question) ?? question;
  };
  const namesLetters = () => options.some((option) => placesNamed(option, options).length > 0);
  if (columns.wrong.length > 0) {
    if (namesLetters())
      return 'An option names others by letter, but these options have no order. Write it out in full.';
    return finish({ options: scramble(text, options) });
  }

  const right = rightAnswer(candidate, meaning, columns.places);
  if (typeof right !== 'string') return finish(right);
  const [answer, ...others] = severalRight(candidate, meaning, columns.places);
  if (answer === undefined) return right;
  const rest = options.filter((option) => !others.includes(option));
  if (corrections.severalRight !== 'keepFirst' || namesLetters()) {
    return `${SEVERAL} (${[answer, ...others].map(quote).join(', ')}), and a game needs one.`;
  }
  const note = `${candidate.note ?? ''} Also right: ${others.join(', ')}.`.trim();
  const kept = { ...candidate, answer, note, options: rest.length > 1 ? rest : [] };
  return findFlaw(kept) ?? finish(kept);
}
