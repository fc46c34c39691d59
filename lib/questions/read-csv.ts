import { isHeader } from './columns';
import { csvRows } from './csv-rows';
import { guessColumns } from './no-header';
import { readRows } from './read-rows';
import { TOO_MANY_ROWS, type Reading } from './rows';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_ROWS = 100;

/** Reads every good row of a CSV file and says what is wrong with the others. It never throws. */
export function readCsv(text: string): Reading {
  const lines = text.replace(/^\ufeff+/, '').split(/\r{0,2}\n|\r/);
  // Excel hides this line, so it is not counted as a row.
  const declared = /^"?sep=([,;\t|:~])"?[,;\s]*$/i.exec(lines[0] ?? '')?.[1];
  if (declared) lines.shift();

  return readRows(csvRows(lines, declared ?? findDelimiter(lines), TOO_MANY_ROWS));
}

/** Questions are full of commas, so counting separators misleads. The right one is the one that reveals a table. */
function findDelimiter(lines: string[]): string {
  const samples = DELIMITERS.map((delimiter) => ({ delimiter, rows: csvRows(lines, delimiter, SAMPLE_ROWS) }));
  const found =
    samples.find(({ rows }) => rows.some(isHeader)) ??
    // From the end, because a tab or a semicolon in most rows is less likely to be an accident than a comma.
    samples.findLast(({ rows }) => guessColumns(rows));
  return found?.delimiter ?? ',';
}
