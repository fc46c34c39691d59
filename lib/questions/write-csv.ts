/* eslint-disable showcaller/prose -- the importer knows an exported file by these headings */
import Papa from 'papaparse';
import type { Say } from '../language/translator';
import { numberOf } from '../language/words';
import { slicesOf } from '../slices';
import { writeMediaCell } from './media-cell';
import type { Question } from './question';
import { letterFor, type Row } from './import/rows';

/** A spreadsheet would run a cell that starts like this. Apostrophes count too, so that one can always be taken off. */
const FORMULA = /^'*[=+\-@\t\r]/;

const guard = (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell);

export const unguard = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

/** The answer's heading says what it holds, so no pack can read back as letters or numbers. */
const AFTER_OPTIONS = ['Correct answer (text)', 'Category', 'Difficulty', 'Note', 'Media'];

/** Only in a pack that has a use for them. Then come the other accepted answers, one to a column. */
const FOR_THE_QUIZ = ['kind', 'points', 'seconds', 'margin', 'explanation'] as const;

const numbered = (name: string, length: number) => Array.from({ length }, (_, place) => `${name} ${place + 1}`);

interface Layout {
  options: number;
  /** Null without the quiz's columns. */
  accepted: number | null;
}

function headings({ options, accepted }: Layout): string[] {
  const named = FOR_THE_QUIZ.map((name) => name.charAt(0).toUpperCase() + name.slice(1));
  const forQuiz = accepted === null ? [] : [...named, ...numbered('Also accept', accepted)];
  return ['Question', ...numbered('Option', options), ...AFTER_OPTIONS, ...forQuiz];
}

/** Under our own header every cell means what it says: there is no help row, and "A) Mars" is an option's text. */
export function isOwnHeader({ cells }: Row): boolean {
  const width = cells.indexOf('Media') + 1;
  const accepted = cells.length > width ? cells.length - width - FOR_THE_QUIZ.length : null;
  return width > 0 && headings({ options: width - AFTER_OPTIONS.length - 1, accepted }).join() === cells.join();
}

/** A whole sheet, to be saved as UTF-8. Text stays text, and numbers stay numbers. */
export function csvOf(rows: (string | number | null)[][], say: Say): string {
  // Where the comma is the decimal sign, spreadsheets split a line at semicolons.
  const comma = say(numberOf(0.5)).includes(',');
  const written = (cell: string | number | null) =>
    typeof cell === 'string'
      ? guard(cell)
      : comma && cell !== null && !Number.isInteger(cell)
        ? String(cell).replace('.', ',')
        : cell;
  const options = { delimiter: comma ? ';' : ',', quotes: (cell: unknown) => typeof cell === 'string' };
  return `\ufeff${Papa.unparse(
    rows.map((row) => row.map(written)),
    options,
  )}\r\n`;
}

const ROWS_AT_ONCE = 500;

const linesOf = (rows: string[][]) => `${Papa.unparse(rows, { quotes: (cell) => cell !== '' })}\r\n`;

const padded = (cells: string[], length: number) => Array.from({ length }, (_, place) => cells[place] ?? '');

function rowOf(question: Question, layout: Layout): string[] {
  const {
    text,
    options = [],
    rightOptions,
    accepted = [],
    category = '',
    difficulty = '',
    note = '',
    media,
  } = question;
  // An option can hold any separator, so several are named by letter.
  const answer = rightOptions?.map((option) => letterFor(options.indexOf(option))).join(', ') ?? question.answer;
  const plain = [
    text,
    ...padded(options, layout.options),
    answer,
    category,
    difficulty,
    note,
    media ? writeMediaCell(media) : '',
  ];
  if (layout.accepted === null) return plain;
  return [...plain, ...FOR_THE_QUIZ.map((name) => String(question[name] ?? '')), ...padded(accepted, layout.accepted)];
}

/** In parts, to be joined and saved as UTF-8. Without the byte-order mark, Excel garbles accents. */
export function* csvParts(questions: readonly Question[]): Generator<string> {
  const longest = (list: 'options' | 'accepted') =>
    questions.reduce((max, one) => Math.max(max, one[list]?.length ?? 0), 0);
  const forQuiz = questions.some((one) => one.accepted ?? FOR_THE_QUIZ.some((name) => name in one));
  const layout = { options: longest('options'), accepted: forQuiz ? longest('accepted') : null };
  yield `\ufeff${linesOf([headings(layout)])}`;
  for (const slice of slicesOf(questions, ROWS_AT_ONCE))
    yield linesOf(slice.map((one) => rowOf(one, layout).map(guard)));
}
