import Papa from 'papaparse';
import { slicesOf } from '../slices';
import type { Question } from './question';
import type { Row } from './import/rows';

/** A spreadsheet would run a cell that starts like this. Apostrophes count too, so that one can always be taken off. */
const FORMULA = /^'*[=+\-@\t\r]/;

const guard = (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell);

export const unguard = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

/** The answer's heading says what it holds, so no pack can read back as letters or numbers. */
const AFTER_OPTIONS = ['Correct answer (text)', 'Category', 'Difficulty', 'Note', 'Media'];

function headings(optionCount: number): string[] {
  return ['Question', ...Array.from({ length: optionCount }, (_, place) => `Option ${place + 1}`), ...AFTER_OPTIONS];
}

/** Under our own header every cell means what it says: there is no help row, and "A) Mars" is an option's text. */
export function isOwnHeader({ cells }: Row): boolean {
  return cells.at(-1) === 'Media' && headings(cells.length - AFTER_OPTIONS.length - 1).join() === cells.join();
}

/** A whole sheet, to be saved as UTF-8. Text stays text, and numbers stay numbers. */
export function csvOf(rows: (string | number | null)[][]): string {
  const guarded = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? guard(cell) : cell)));
  return `\ufeff${Papa.unparse(guarded, { quotes: (cell) => typeof cell === 'string' })}\r\n`;
}

const ROWS_AT_ONCE = 500;

const linesOf = (rows: string[][]) => `${Papa.unparse(rows, { quotes: (cell) => cell !== '' })}\r\n`;

/** In parts, to be joined and saved as UTF-8. Without the byte-order mark, Excel garbles accents. */
export function* csvParts(questions: readonly Question[]): Generator<string> {
  const optionCount = questions.reduce((max, { options = [] }) => Math.max(max, options.length), 0);
  const rowOf = ({ text, answer, options = [], category = '', difficulty, note = '', media }: Question) => {
    const padded = Array.from({ length: optionCount }, (_, place) => options[place] ?? '');
    return [text, ...padded, answer, category, difficulty ?? '', note, media ? `${media.kind}:${media.id}` : ''].map(
      guard,
    );
  };
  yield `\ufeff${linesOf([headings(optionCount)])}`;
  for (const slice of slicesOf(questions, ROWS_AT_ONCE)) yield linesOf(slice.map(rowOf));
}
