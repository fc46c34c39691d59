import { answerMeaning } from './answer-column';
import { findAnswerFlaw, findFlaw, withoutBlanks } from './check';
import { columnsOf, recast, type Columns } from './columns';
import type { Corrections, Doubt, Meaning, Query } from './corrections';
import { entriesOf, type Entry } from './entries';
import type { Table } from './find-tables';
import { declaredMeaning } from './headings';
import { placesNamed, scramble } from './options';
import type { Question } from './question';
import { optionMeant, rightAnswer, severalRight } from './right-answer';
import { letterFor, most, quote, type RowProblem } from './rows';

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
  const entries = entriesOf(table, columns, delimiter);
  const heading = table.header?.cells[columns.answer];
  const meaning =
    columns.options.length === 0
      ? 'text'
      : (corrections.answerMeaning ?? declaredMeaning(heading) ?? answerMeaning(entries, columns, heading));
  if (typeof meaning !== 'string') return inDoubt(meaning);

  const reading: TableReading = { meaning, questions: [], problems: [] };
  for (const entry of entries) {
    const result = entry.fault ?? findFlaw(entry) ?? toQuestion(entry, columns, meaning, corrections);
    if (typeof result === 'string') reading.problems.push({ row: entry.row, message: result });
    else reading.questions.push({ row: entry.row, question: result });
  }
  const several = !corrections.severalRight && reading.problems.some(({ message }) => message.startsWith(SEVERAL));
  return { ...reading, query: several ? ABOUT_SEVERAL : aboutWrongAnswers(table, columns, entries, meaning) };
}

function toQuestion(entry: Entry, columns: Columns, meaning: Meaning, corrections: Corrections): Question | string {
  const { text, options } = entry;
  const finish = (change: Partial<Question>) => {
    const question = withoutBlanks({ ...entry, ...change });
    return findAnswerFlaw(question) ?? question;
  };
  const namesLetters = () => options.some((option) => placesNamed(option, options).length > 0);
  if (columns.wrong.length > 0) {
    if (namesLetters())
      return 'An option names others by letter, but these options have no order. Write it out in full.';
    return finish({ options: scramble(text, options) });
  }

  const right = rightAnswer(entry, meaning, columns.places);
  if (typeof right !== 'string') return finish(right);
  const [answer, ...others] = severalRight(entry, meaning, columns.places);
  if (answer === undefined) return right;
  const rest = options.filter((option) => !others.includes(option));
  if (corrections.severalRight !== 'keepFirst' || namesLetters()) {
    return `${SEVERAL} (${[answer, ...others].map(quote).join(', ')}), and a game needs one.`;
  }
  const note = `${entry.note ?? ''} Also right: ${others.join(', ')}.`.trim();
  const kept = { ...entry, answer, note, options: rest.length > 1 ? rest : [] };
  return findFlaw(kept) ?? finish(kept);
}

/** Under "Answer, Option 1, Option 2" some files list only the wrong ones. */
function aboutWrongAnswers(table: Table, columns: Columns, entries: Entry[], meaning: Meaning): Query | undefined {
  const unlisted = (entry: Entry) =>
    entry.options.length > 0 &&
    !optionMeant(entry, meaning, columns.places) &&
    severalRight(entry, meaning, columns.places).length === 0;
  if (table.confirmed || columns.options.length === 0 || !most(entries.slice(0, 200), unlisted)) return undefined;
  return {
    text: `Most answers are not among their options. Do ${columns.options.map(letterFor).join(', ')} hold only the wrong answers?`,
    choices: [recast(table, 'Yes', [[columns.options, 'wrong']]), recast(table, 'No', [])],
  };
}
