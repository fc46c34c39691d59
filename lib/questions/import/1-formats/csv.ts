import { headerStrength } from '../2-tables/headings';
import { guessRoles } from '../2-tables/no-header';
import { filledWidth, most, tidy, TOO_MANY_ROWS, type Row, type Sheet } from '../rows';
import { endsAsQuestion, hasQuestionMark, roundHeading } from '../wording';
import { csvRows } from './csv-rows';

/** A tie goes to the first, because a tab or a semicolon in most rows is less likely to be an accident than a comma. */
const DELIMITERS = ['\t', '|', ';', ','];
const SAMPLE_ROWS = 100;

/** CSV, TSV or cells pasted from a spreadsheet. */
export const csvSheet = (lines: string[], delimiter: string): Sheet => ({
  name: '',
  rows: csvRows(lines, delimiter, TOO_MANY_ROWS),
  delimiter,
});

/** Excel hides its "sep=" line, so that is not counted as a row. */
export function declaredSheet([first = '', ...lines]: string[]): Sheet | undefined {
  const declared = /^"?sep=([,;\t|:~])"?[,;\s]*$/i.exec(first)?.[1];
  return declared ? csvSheet(lines, declared) : undefined;
}

/** Questions are full of commas, so counting separators misleads. The right one is the one that reveals a table. */
export function likeliestTable(lines: string[]): { delimiter: string; sample: Row[] } {
  const tables = DELIMITERS.map((delimiter) => ({ delimiter, sample: csvRows(lines, delimiter, SAMPLE_ROWS) }));
  const scores = tables.map(({ sample, delimiter }) => tableScore(sample, delimiter));
  return tables[scores.indexOf(Math.max(...scores))] ?? { delimiter: ',', sample: [] };
}

const isSplit = (row: Row) => filledWidth(row) > 1;

/** A header counts for most, then columns that explain themselves, then the share of rows that are split at all. */
function tableScore(rows: Row[], delimiter: string): number {
  const split = rows.filter(isSplit).length / (rows.length + 1);
  const regular = isRegular(rows, delimiter);
  const explained = regular && guessRoles(rows).includes('answer');
  return 4 * Math.max(0, ...rows.map(headerStrength)) + Number(regular) + Number(explained) + split;
}

/** Not "Questions, answers" as the title of typed text, nor "Question: Name a fish, Answer: Cod" on every line. */
export function isHeaded(rows: Row[]): boolean {
  const at = rows.findIndex(headerStrength);
  const below = rows.slice(at + 1);
  if (
    at < 0 ||
    most(rows, ({ cells }) => /^\s*\p{L}+: \S/u.test(cells[0] ?? '') && headerStrength({ number: 0, cells }) > 0)
  )
    return false;
  const inSentence = rows[at]?.cells.length === 2 && rows[at].cells[1]?.startsWith(' ');
  return !inSentence || below.length === 0 || most(below, isSplit);
}

const runsOn = (cell = '') => hasQuestionMark(cell) && !endsAsQuestion(tidy(cell));

/** Whether rows with no header are a table, and not sentences that happen to hold the separator. */
export function isRegular(sample: Row[], delimiter: string): boolean {
  const rows = sample.filter((row) => !row.fault && !roundHeading(row.cells));
  const titles = rows.findIndex((row) => isSplit(row) || row.cells.some(hasQuestionMark));
  const body = rows.slice(Math.min(Math.max(titles, 0), 5));
  const split = body.filter(isSplit);
  if (split.length * 2 < body.length || split.length === 0) return false;
  if (most(split, (row) => runsOn(row.cells[filledWidth(row) - 1]))) return false;
  if (delimiter === '\t' || delimiter === '|') return true;
  if (most(split, ({ cells }) => cells.slice(0, -1).some((cell) => endsAsQuestion(tidy(cell))))) return true;
  if (split.length * 4 < body.length * 3) return false;
  const spaced = ({ cells }: Row) => cells.slice(1).every((cell) => cell.startsWith(' '));
  const thousands = ({ cells: [first = '', second = ''] }: Row) =>
    /\d$/.test(first) && /^\d{3}\b/.test(second) && runsOn(first);
  if (!most(split, spaced)) return !most(split, thousands);
  // Typed by hand, with no question marks: only a name or a number after every line's one comma will do.
  const [first] = split;
  const answered = ({ cells }: Row) =>
    !cells.some(runsOn) && /^ [\p{Lu}\d](.*[^.!])?$/u.test(cells.at(-1)?.trimEnd() ?? '');
  const sameWidth = body.every((row) => row.cells.length === first?.cells.length);
  return sameWidth && (delimiter === ';' || most(split, answered)) && !most(split, ({ cells }) => cells.some(runsOn));
}
