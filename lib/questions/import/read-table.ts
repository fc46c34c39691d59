import { isPhrase, msg } from '../../language/words';
import { isPlain } from '../question';
import { isOwnHeader } from '../write-csv';
import { findTables, type Found } from './2-tables/find-tables';
import { declaredMeaning } from './2-tables/headings';
import { columnsOf } from './3-columns/columns';
import { withRoles } from './3-columns/name-columns';
import { warningOfUnread } from './3-columns/unread-columns';
import { candidatesOf } from './4-cells/candidates';
import { answerMeaning } from './5-answers/answer-column';
import { draftOf } from './5-answers/draft';
import { ofNamedKind } from './5-answers/named-kinds';
import { severalAreRight, toQuestion } from './5-answers/to-question';
import { doubtOverOptions } from './5-answers/wrong-options';
import type { Corrections, Doubt, Meaning, Query } from './corrections';
import { PREVIEWED, textOf, type FoundProblem, type FoundRow } from './found';
import type { Row } from './rows';
import type { Table } from './table';

// The steps, in their order. Whatever its format (1), a file has become rows by now.

export interface TableReading {
  /** Null while it is in doubt. */
  meaning: Meaning | null;
  questions: FoundRow[];
  problems: FoundProblem[];
  query?: Query;
}

const ABOUT_SEVERAL: Query = {
  text: msg('Some questions have several right answers, and a game needs one. What should happen to them?'),
  choices: [
    { label: msg('Leave them out'), corrections: { severalRight: 'leaveOut' } },
    { label: msg('Keep the first right answer, and drop the others'), corrections: { severalRight: 'keepFirst' } },
  ],
};

/** Row 0 is a header of our own, whose columns for the round were never in the question's line. */
const asWritten = ({ header }: Table, cells: string[]) =>
  header?.number === 0 ? cells.filter((_, at) => !/^(Round|Category)$/.test(header.cells[at] ?? '')) : cells;

/** Finds a sheet's tables (2) and names their columns (3). */
export function tablesOf(rows: Row[], corrections: Corrections = {}): Found {
  const { tables, strays } = findTables(rows, corrections);
  const [first, ...later] = tables;
  const { swap } = corrections;
  return { tables: [withRoles(first, corrections), ...later.map((table) => withRoles(table, { swap }))], strays };
}

/** Takes each row's cells (4) and settles its answer (5). A table in doubt gives nothing. */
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
  const { phrase: aboutSeveral } = severalAreRight([]);
  const unread = warningOfUnread(table);
  if (unread) reading.problems.push({ row: null, message: unread });
  for (const candidate of candidates) {
    const result =
      candidate.fault ??
      (isPlain(candidate)
        ? toQuestion(candidate, columns, meaning, corrections)
        : ofNamedKind(candidate, columns, literal));
    const where = { row: candidate.row, ...(candidate.files && { files: candidate.files }) };
    if (!isPhrase(result)) reading.questions.push({ ...where, question: result });
    else {
      const shown = reading.problems.length < PREVIEWED;
      const details = shown && {
        text: textOf(asWritten(table, candidate.cells)),
        draft: draftOf(candidate, columns, meaning),
      };
      reading.problems.push({ ...where, message: result, ...details });
      if (result.phrase === aboutSeveral && !corrections.severalRight) reading.query = ABOUT_SEVERAL;
    }
  }
  return reading;
}
