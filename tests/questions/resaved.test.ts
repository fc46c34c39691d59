import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { decodeText } from '@/server/library/import/text';
import { fixture, workbook } from './support';
import { readSource } from './previewing';

type Grid = string[][];

const csv = (grid: Grid, config = {}) => Papa.unparse(grid, config);
const eachCell = (grid: Grid, change: (cell: string) => string) => grid.map((row) => row.map(change));
/** Headings and answer letters: the rows that hold no question, and the cells of one letter. */
const recase = (grid: Grid, change: (cell: string) => string) =>
  grid.map((row) => row.map((cell) => (cell.length === 1 || !row.join().includes('?') ? change(cell) : cell)));

const WAYS: Record<string, (grid: Grid) => string | Uint8Array> = {
  commas: (grid) => csv(grid),
  semicolons: (grid) => csv(grid, { delimiter: ';' }),
  'pasted cells': (grid) => csv(grid, { delimiter: '\t' }),
  bars: (grid) => csv(grid, { delimiter: '|' }),
  'a space after each comma': (grid) => csv(grid, { delimiter: ', ', quotes: (cell) => cell.includes(',') }),
  'every cell quoted': (grid) => csv(grid, { quotes: true }),
  'Unix line ends': (grid) => csv(grid, { newline: '\n' }),
  'old Mac line ends': (grid) => csv(grid, { newline: '\r' }),
  'upper case': (grid) => csv(recase(grid, (cell) => cell.toUpperCase())),
  'lower case': (grid) => csv(recase(grid, (cell) => cell.toLowerCase())),
  'spaces round cells': (grid) => csv(eachCell(grid, (cell) => `  ${cell} `)),
  'odd spaces in cells': (grid) => csv(eachCell(grid, (cell) => cell.replaceAll(' ', '\u00a0 '))),
  'title rows': (grid) => csv([['Quiz night'], ['Questions, answers; and more'], [], ...grid]),
  'padded title rows': (grid) =>
    csv([grid[0].map((_, index) => (index ? '' : 'Quiz night')), ...grid], { delimiter: ';' }),
  'blank rows': (grid) => csv(grid.flatMap((row) => [[], row, row.map(() => '')])),
  'empty columns': (grid) => csv(grid.map((row) => ['', ...row, '', ''])),
  'a Markdown fence': (grid) => ['```csv', csv(grid), '```'].join('\r\n'),
  'full-width brackets': (grid) => csv(grid).replaceAll('(', '（').replaceAll(')', '）'),
  'UTF-16': (grid) => iconv.encode(csv(grid), 'utf-16'),
  'Windows-1252': (grid) => iconv.encode(csv(grid), 'windows-1252'),
  'a workbook': (grid) => workbook({ Quiz: grid }),
};

describe.each([
  'native-text.csv',
  'native-letter.csv',
  'short-header.csv',
  'no-header.csv',
  'quick-fire.csv',
  'excel-semicolon-1252.csv',
  'excel-unicode-text.txt',
  'title-and-numbers.csv',
  'correct-first.csv',
  'two-bad-rows.csv',
])('%s gives the same questions', async (name) => {
  const original = await readSource(fixture(name));
  const grid = Papa.parse<string[]>(await decodeText(fixture(name)), { skipEmptyLines: true }).data;
  const causes = ({ problems }) => problems.map(({ message }) => message);

  test.each(Object.keys(WAYS))('with %s', async (way) => {
    const reading = await readSource(WAYS[way](grid));
    expect(reading.questions).toHaveLength(4);
    expect([reading.questions, causes(reading)]).toEqual([original.questions, causes(original)]);
  });
});
