import type { Role } from '../corrections';
import { hasOneMark } from '../marks';
import { filledWidth, fold, MAX_COLUMNS, most, placeOfLetter, SAMPLE_ROWS, tidy, type Row } from '../rows';
import { isTotal, looksLikeQuestion, roundHeading } from '../wording';

/** Names only the columns that most rows bear out: the question, and then an answer alone or with its options. */
export function guessRoles(rows: Row[]): Role[] {
  const sample = rows
    .slice(0, SAMPLE_ROWS)
    .filter((row) => filledWidth(row) > 1 && !roundHeading(row.cells) && !isTotal(row.cells));
  const grid = sample.map(({ cells }) => cells.slice(0, MAX_COLUMNS).map((cell) => fold(tidy(cell))));
  const widths = sample.map(filledWidth).sort((a, b) => a - b);
  const width = Math.min(widths[Math.floor(widths.length / 2)] ?? 1, MAX_COLUMNS);
  const roles = Array<Role>(width).fill('ignore');

  const column = (test: (cell: string) => boolean) =>
    roles.findIndex((_, index) => most(grid, (cells) => test(cells[index] ?? '')));
  const asking = column((cell) => cell.endsWith('?'));
  const question = asking < 0 ? column(looksLikeQuestion) : asking;
  if (question < 0) return roles;
  roles[question] = 'question';
  // The answers may come first, and are then swapped like any others. Categories would repeat, and numbers run on.
  const fronts = new Set(grid.map(([front = '']) => front).filter((front) => !/^\D?\d{1,3}\W?$/.test(front)));
  if (width === 2 && asking === 1 && grid.length > 2 && fronts.size > grid.length * 0.7) return ['question', 'answer'];

  const after = grid.map((cells) => cells.slice(question + 1, width));
  const [first, last] = [question + 1, width - 1];
  if (first === last && most(after, ([answer = '']) => !answer.endsWith('?'))) return roles.with(last, 'answer');
  if (last - first < 2) return roles;
  const withAnswerAt = (index: number) => roles.fill('option', first).with(index, 'answer');
  if (most(after, (cells) => pointsAt(cells.at(-1), cells.slice(0, -1)))) return withAnswerAt(last);
  if (most(after, ([answer, ...options]) => pointsAt(answer, options))) return withAnswerAt(first);
  return most(after, hasOneMark) ? roles.fill('option', first) : roles;
}

/** Whether an answer is one of the options, or the letter or number of one. */
export function pointsAt(answer = '', options: string[]): boolean {
  if (!answer) return false;
  if (options.includes(answer) || options.every((option) => !option)) return true;
  // Among other numbers, one more may be just another option.
  if (/^\d$/.test(answer)) return Number(answer) <= options.length && options.some((option) => /\p{L}/u.test(option));
  return /^[a-h]$/.test(answer) && placeOfLetter(answer) < options.length;
}
