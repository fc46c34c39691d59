import { nameOf, namesOtherThings } from '../2-tables/headings';
import type { Role } from '../corrections';
import { filledWidth, fold, most, SAMPLE_ROWS, tidy } from '../rows';
import type { Table } from '../table';
import { roundHeading } from '../wording';

/** A column, with enough of its cells to tell what it holds. */
export interface Column {
  at: number;
  role: Role;
  /** Its heading, as `nameOf` gives it. */
  name: string;
  /** Filled, and under no heading that we know. */
  unknown: boolean;
  cells: string[];
}

export function contentsOf({ header, roles, rows }: Table): Column[] {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => filledWidth(row) > 1 && !roundHeading(row.cells));
  return roles.map((role, at) => {
    const cells = sample.map((row) => fold(tidy(row.cells[at])));
    const heading = header?.cells[at] ?? '';
    const unknown = role === 'ignore' && cells.some(Boolean) && !namesOtherThings(heading);
    return { at, role, name: nameOf(heading), unknown, cells };
  });
}

/** Whether most rows pass a test of one column's cell and those of some others. */
export const inMostRows = (one: Column, others: Column[], test: (cell: string, others: string[]) => boolean): boolean =>
  most([...one.cells.entries()], ([row, cell]) =>
    test(
      cell,
      others.map(({ cells }) => cells[row] ?? ''),
    ),
  );

export const isNumber = (cell: string): boolean => /^\W?\d[\d.,]*\W?$/.test(cell);

/** Unlike categories, points and difficulties, which repeat. */
export function isVaried({ cells }: Column): boolean {
  const filled = cells.filter(Boolean);
  return filled.length * 2 > cells.length && new Set(filled).size > filled.length * 0.7;
}

const meanLength = ({ cells }: Column) => cells.join('').length / Math.max(cells.filter(Boolean).length, 1);

/** Whether a column could hold rivals to another's answers, and not remarks, file names or other spellings. */
export function isAlike(one: Column, other: Column): boolean {
  const [short = 0, long = 0] = [meanLength(one), meanLength(other)].sort((a, b) => a - b);
  const rivals = (cell: string, [answer = '']: string[]) =>
    isNumber(cell) === isNumber(answer) &&
    !/:\/\/|\w\.[a-z][a-z\d]{2,3}$/.test(cell) &&
    (isNumber(cell) || !(cell.includes(answer) || answer.includes(cell)));
  return isVaried(one) && long <= short * 3 && inMostRows(one, [other], rivals);
}

/** The longest run of neighbours in which each follows from the last, if there is one. */
export function longestRun(columns: Column[], follows: (one: Column, last: Column) => boolean): Column[] {
  const runs: Column[][] = [];
  for (const column of columns) {
    const last = runs.at(-1)?.at(-1);
    if (last?.at === column.at - 1 && follows(column, last)) runs.at(-1)?.push(column);
    else runs.push([column]);
  }
  return runs.filter(({ length }) => length > 1).sort((a, b) => b.length - a.length)[0] ?? [];
}
