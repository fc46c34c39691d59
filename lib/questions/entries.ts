import type { Table } from './find-tables';
import { filledWidth, most, tidy, type Row } from './rows';

/** What a row says, before anyone has decided what its answer means. */
export interface Entry {
  row: number;
  text: string;
  answer: string;
  /** Empty when every option cell is. Otherwise gaps are kept, so that letters still point at the right one. */
  options: string[];
  fault?: string;
}

const QUOTE_IT = 'Put quotes round any cell that contains a comma or the separator.';

export function entriesOf(table: Table): Entry[] {
  const { columns, rows } = table;
  const findShift = shiftFinder(table);
  return rows.flatMap((row) => {
    const text = tidy(row.cells[columns.question]);
    const answer = tidy(row.cells[columns.answer]);
    const cells = columns.options.map((index) => tidy(row.cells[index]));
    const options = cells.slice(0, cells.findLastIndex(Boolean) + 1);
    // Templates come with rows that hold only a number or a category.
    if (!text && !answer && options.length === 0 && !row.fault) return [];
    return [{ row: row.number, text, answer, options, fault: row.fault ?? findShift(row) }];
  });
}

/** An unquoted comma pushes cells to the right: off the table's edge or, less visibly, into a column of notes. */
function shiftFinder({ columns, rows }: Table): (row: Row) => string | undefined {
  const used = Math.max(columns.question, columns.answer, ...columns.options) + 1;
  const spaced = (row: Row) => row.cells.slice(1, used + 1).some((cell) => /^ +\S/.test(cell));
  const overlong = (row: Row) => row.cells.length > columns.width;
  const spacesAreUsual = most(rows, (row) => row.cells.every((cell, index) => !index || /^( |$)/.test(cell)));
  const overlongIsUsual = most(rows, overlong);

  return (row) => {
    const width = filledWidth(row);
    if (width > columns.width) return `The row has ${width} cells, but the table has ${columns.width}. ${QUOTE_IT}`;
    if (width <= used) return undefined;

    const [text, answer, next] = [columns.question, columns.answer, columns.answer + 1].map(
      (at) => row.cells[at] ?? '',
    );
    const splitQuestion = !text?.includes('?') && /^ .*\?\s*$/.test(answer ?? '');
    const splitNumber = /\d$/.test(answer ?? '') && /^0\d\d\b/.test(next ?? '');
    const oddOneOut = (spaced(row) && !spacesAreUsual) || (overlong(row) && !overlongIsUsual);
    return splitQuestion || splitNumber || oddOneOut ? `A comma seems to have split a cell. ${QUOTE_IT}` : undefined;
  };
}
