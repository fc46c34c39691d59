import { EXPECTED_HEADERS, isHeader, missingColumn, nameColumns, type Columns } from './columns';
import { guessColumns, looksLikeQuestion } from './no-header';
import { filledWidth, fold, most, tidy, type Reading, type Row } from './rows';

export interface Table {
  columns: Columns;
  rows: Row[];
}

interface Found {
  tables: Table[];
  problems: Reading['problems'];
}

/** Every header starts a table, because people paste one file under another. */
export function findTables(rows: Row[]): Found {
  const above: Row[] = [];
  const sections: { header: Row; body: Row[] }[] = [];
  for (const row of rows) {
    if (isHeader(row) && !isQuestionUnder(sections.at(-1)?.header, row)) sections.push({ header: row, body: [] });
    else (sections.at(-1)?.body ?? above).push(row);
  }
  if (sections.length === 0) return findBareTable(rows);

  const tables: Table[] = [];
  // Titles are passed over in silence, but sorting a sheet can lift real questions above its header.
  const problems = above
    .filter((row) => filledWidth(row) > 1 && row.cells.some((cell) => tidy(cell).endsWith('?')))
    .map((row) => ({ row: row.number, message: 'This question is above the header. Move it below.' }));

  for (const { header, body } of sections) {
    const columns = nameColumns(header);
    if (typeof columns === 'string') problems.push({ row: header.number, message: columns });
    else if (!hidesOptions({ columns, rows: body })) tables.push({ columns, rows: body });
    else problems.push({ row: header.number, message: 'Name the option columns "answerA", "answerB" and "answerC".' });
  }
  return { tables, problems };
}

/** A question may have "Question" and "Answer" for its options. */
function isQuestionUnder(header: Row | undefined, row: Row): boolean {
  return !!header && row.cells.some((cell, index) => looksLikeQuestion(cell) && cell !== header.cells[index]);
}

function findBareTable(rows: Row[]): Found {
  const columns = guessColumns(rows);
  if (!columns) {
    const missing = rows.slice(0, 10).map(missingColumn).find(Boolean);
    const cause = missing
      ? `The header has no "${missing}" column`
      : 'No header was found, and the columns are unclear';
    return { tables: [], problems: [{ row: null, message: `${cause}. Start the file with ${EXPECTED_HEADERS}.` }] };
  }
  const start = rows.findIndex((row) => row.fault || filledWidth(row) > 1 || row.cells[0]?.includes('?'));
  const [first, ...rest] = rows.slice(start);
  // A header in unknown words would pass for a quick-fire question.
  if (first && !first.fault && columns.options.length === 0 && !looksLikeQuestion(first.cells[0])) {
    const message = 'This row was taken for a header. If it is a question, put "Question,Answer" above it.';
    return { tables: [{ columns, rows: rest }], problems: [{ row: first.number, message }] };
  }
  return { tables: [{ columns, rows: rows.slice(start) }], problems: [] };
}

/** Options under headings that we do not know would leave a quick-fire question whose answer is "B". */
function hidesOptions({ columns, rows }: Table): boolean {
  if (columns.options.length > 0) return false;
  return most(rows, (row) => {
    const cells = row.cells.map((cell) => fold(tidy(cell)));
    const answer = cells[columns.answer] ?? '';
    const others = cells.filter((cell, index) => cell && index !== columns.question && index !== columns.answer);
    return others.length >= 3 && (/^[a-d0-4]$/.test(answer) || others.includes(answer));
  });
}
