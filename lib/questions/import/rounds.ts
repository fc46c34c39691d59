import { namesRounds } from './2-tables/headings';
import { subheadingsOf } from './2-tables/subheadings';
import { previewSheets, type Preview } from './preview';
import { tablesOf } from './read-table';
import { fold, tidy, type Sheet } from './rows';
import type { Table } from './table';
import { roundHeading } from './wording';

/** There can be two, such as "Round" and "Round name". */
const roundColumns = ({ header, roles }: Table): number[] =>
  header?.cells.flatMap((cell, at) => (roles[at] === 'ignore' && namesRounds(cell) ? at : [])) ?? [];

// eslint-disable-next-line showcaller/prose -- it is matched with the file’s own headings
const titleOf = (cells: string[]) => cells.join(': ').replace(/^(\d+)\.?(?=$|: )/, 'Round $1');

/** "Music." and "music" are one round, and so are "2" and "Round 2". */
const keyOf = (cell: string) => fold(titleOf([cell.normalize('NFKC')])).replace(/[.:,;]$/, '');

/** The round of each row, by its number. A blank cell carries on the round above it, as a merged one does. */
function roundsIn({ rows }: Sheet): Map<number, string> {
  const { tables } = tablesOf(rows);
  const columnsOf = new Map(
    tables.flatMap((table) => {
      const columns = roundColumns(table);
      return columns.length > 0 ? table.rows.map((row) => [row, columns] as const) : [];
    }),
  );
  const subheadings = new Map(tables.flatMap(subheadingsOf));
  const rounds = new Map<number, string>();
  // Of a round's number and its name, either may be typed only once.
  const titles = new Map<string, string>();
  let round = '';
  for (const row of rows) {
    const cells = (columnsOf.get(row) ?? []).map((at) => tidy(row.cells[at])).filter(Boolean);
    const keys = cells.map(keyOf);
    const [key] = keys;
    if (key !== undefined && !titles.has(key)) for (const one of keys) titles.set(one, titleOf(cells));
    round = (key === undefined ? (roundHeading(row.cells) ?? subheadings.get(row)) : titles.get(key)) ?? round;
    rounds.set(row.number, round);
  }
  return rounds;
}

/** Every sheet of questions, each question with its sheet and the round that the sheet gives it, which may be none. */
export function previewRounds(sheets: Sheet[]): Preview {
  const preview = previewSheets(sheets, { sheet: 'all' });
  const [first] = preview.questions;
  if (!first) return preview;
  // A preview names no sheet when only one holds questions.
  const only = first.sheet === undefined ? sheets[previewSheets(sheets).table?.sheet ?? 0] : undefined;
  const rounds = new Map((only ? [only] : sheets).map((sheet) => [sheet.name, roundsIn(sheet)]));
  const questions = preview.questions.map(({ sheet = only?.name ?? '', ...one }) => {
    return { ...one, sheet, round: rounds.get(sheet)?.get(one.row) ?? '' };
  });
  return { ...preview, questions };
}
