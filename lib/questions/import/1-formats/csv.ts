import { csvRows } from './csv-rows';
import { headerStrength } from '../2-tables/headings';
import { guessRoles } from '../2-tables/no-header';
import { filledWidth, TOO_MANY_ROWS, type Row, type Sheet } from '../rows';

/** A tie goes to the first, because a tab or a semicolon in most rows is less likely to be an accident than a comma. */
const DELIMITERS = ['\t', '|', ';', ','];
const SAMPLE_ROWS = 100;

/** CSV, TSV or cells pasted from a spreadsheet. */
export function csvSheet(text: string): Sheet {
  const lines = text.replace(/^\ufeff+/, '').split(/\r{0,2}\n|\r/);
  // Excel hides this line, so it is not counted as a row.
  const declared = /^"?sep=([,;\t|:~])"?[,;\s]*$/i.exec(lines[0] ?? '')?.[1];
  if (declared) lines.shift();
  const delimiter = declared ?? findDelimiter(lines);
  return { name: '', rows: csvRows(lines, delimiter, TOO_MANY_ROWS), delimiter };
}

/** Questions are full of commas, so counting separators misleads. The right one is the one that reveals a table. */
function findDelimiter(lines: string[]): string {
  const scores = DELIMITERS.map((delimiter) => tableScore(csvRows(lines, delimiter, SAMPLE_ROWS)));
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** A header counts for most, then columns that explain themselves, then the share of rows that are split at all. */
function tableScore(rows: Row[]): number {
  const split = rows.filter((row) => filledWidth(row) > 1).length / (rows.length + 1);
  const explained = split > 0.3 && guessRoles(rows).includes('answer');
  return 2 * Math.max(0, ...rows.map(headerStrength)) + Number(explained) + split;
}
