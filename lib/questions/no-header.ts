import { QUICK_FIRE, THREE_OPTION, type Columns } from './columns';
import { filledWidth, fold, most, tidy, type Row } from './rows';

export function looksLikeQuestion(cell: string | undefined): boolean {
  const text = tidy(cell);
  return /[?？؟]/.test(text) || text.split(' ', 4).length === 4;
}

/** Without a header only our own two layouts are safe to assume, and only when most rows bear one out. */
export function guessColumns(rows: Row[]): Columns | undefined {
  const wide = rows.filter((row) => filledWidth(row) > 1);
  if (most(wide, fitsThreeOption)) return THREE_OPTION;
  if (most(wide, fitsQuickFire)) return QUICK_FIRE;
  return undefined;
}

function fitsThreeOption(row: Row): boolean {
  if (filledWidth(row) !== THREE_OPTION.width) return false;
  const [, a, b, c, answer = ''] = row.cells.slice(0, 5).map((cell) => fold(tidy(cell)));
  return [a, b, c, 'a', 'b', 'c'].includes(answer) || (!a && !b && !c);
}

function fitsQuickFire(row: Row): boolean {
  const [question, answer] = row.cells;
  return filledWidth(row) === QUICK_FIRE.width && looksLikeQuestion(question) && !tidy(answer).endsWith('?');
}
