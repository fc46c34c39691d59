import Papa from 'papaparse';
import { msg } from '../../../language/words';
import type { Row } from '../rows';

// These bound the work that one broken row can cause.
const MAX_LINES_PER_CELL = 60;
const MAX_TALL_CELLS = 40;
const MAX_LINE_LENGTH = 50_000;

const BLANK = /^[\s,;]*$/;
const BAD_QUOTE = msg('A quote mark (") is not closed. Close it, and double any quote mark inside a quoted cell.');

type Split = Omit<Row, 'number'> & { lineCount: number };

/** Each row is parsed by itself, so that an unclosed quote costs one row and not all those after it. */
export function csvRows(lines: string[], delimiter: string, maxRows: number): Row[] {
  const rows: Row[] = [];
  for (let at = 0, number = 1; at < lines.length && rows.length < maxRows; number++) {
    if (BLANK.test(lines[at] ?? '')) {
      at++;
      continue;
    }
    const { lineCount, ...row } = splitRow(lines, at, delimiter);
    if (row.fault || row.cells.some((cell) => cell.trim())) rows.push({ number, ...row });
    at += lineCount;
  }
  return rows;
}

function splitRow(lines: string[], start: number, delimiter: string): Split {
  const first = lines[start] ?? '';
  if (first.length > MAX_LINE_LENGTH) return { cells: [], fault: msg('The row is far too long.'), lineCount: 1 };
  if (!first.includes('"')) return { cells: first.split(delimiter), lineCount: 1 };

  let text = first;
  for (let lineCount = 1, tallCells = 0; ; lineCount++, tallCells++) {
    const { data, errors } = Papa.parse<string[]>(unpadQuotes(text, delimiter), { delimiter, newline: '\n' });
    const cells = data[0] ?? [];
    if (errors.length === 0 && !cells.some((cell) => swallowsRow(cell, delimiter))) return { cells, lineCount };

    const stillOpen = errors.length > 0 && errors.every((error) => error.code === 'MissingQuotes');
    const more = stillOpen && tallCells < MAX_TALL_CELLS ? linesToNextQuote(lines, start + lineCount) : [];
    text = [text, ...more].join('\n');
    if (more.length === 0 || text.length > MAX_LINE_LENGTH) return splitAsTyped(first, delimiter);
    lineCount += more.length - 1;
  }
}

function linesToNextQuote(lines: string[], from: number): string[] {
  const next = lines.slice(from, from + MAX_LINES_PER_CELL);
  return next.slice(0, next.findIndex((line) => line.includes('"')) + 1);
}

/** People type a space after the separator, and papaparse sees a quoted cell only when the quote comes first. */
function unpadQuotes(text: string, delimiter: string): string {
  if (!text.includes(' "') && !text.endsWith(' ')) return text;
  return text.replace(new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*(?:"|$)) *(?=[${delimiter}]|$)`, 'g'), '$1$2');
}

/** A stray quote that a later one happens to close, such as the inch mark in 12", is valid CSV. */
function swallowsRow(cell: string, delimiter: string): boolean {
  return cell.includes('\n') && cell.includes(`?${delimiter}`);
}

/** `"Jaws" is about what?` is not valid CSV, but its meaning is plain while every cell's quotes pair up. */
function splitAsTyped(line: string, delimiter: string): Split {
  const cells = line.split(delimiter);
  if (cells.some((cell) => cell.split('"').length % 2 === 0)) return { cells: [], fault: BAD_QUOTE, lineCount: 1 };
  return { cells: cells.map((cell) => cell.replace(/^\s*"([^"]*)"\s*$/, '$1')), lineCount: 1 };
}
