import { utils, write } from '@e965/xlsx';
import Papa from 'papaparse';

let made = 0;

/** No two are the same, since the server remembers the last file that it read. */
function grid(count: number, padding = ''): string[][] {
  made++;
  const rows = Array.from({ length: count }, (_, n) => [
    `In chapter ${n}, which café does the detective visit first${padding}?`,
    ...['The Anchor', 'The Bell', 'The Crown'].map((name) => `${name} ${(n + made) % 97}`),
    'ABC'.charAt(n % 3),
  ]);
  return [['Question', 'A', 'B', 'C', 'Answer'], ...rows];
}

const csv = (rows: string[][]) => Buffer.from(Papa.unparse(rows));

function json([, ...rows]: string[][]): Buffer {
  const results = rows.map(([question, right, ...wrong]) => ({
    question,
    correct_answer: right,
    incorrect_answers: wrong.slice(0, 2),
  }));
  return Buffer.from(JSON.stringify({ results }));
}

function xlsx(rows: string[][]): Buffer {
  const book = utils.book_new(utils.aoa_to_sheet(rows, { dense: true }));
  return write(book, { type: 'buffer', compression: true, bookSST: true }) as Buffer;
}

/** Two sizes of each kind, and then files that are over a limit. */
export const FILES: [string, () => Buffer][] = [
  ...Object.entries({ csv, json, xlsx }).flatMap(([kind, save]) =>
    [5000, 50_000].map((count): [string, () => Buffer] => [`${kind}, ${count}`, () => save(grid(count))]),
  ),
  ['csv, 50001 long', () => csv(grid(50_001, ' again'.repeat(47)))],
  ['csv, 180000', () => csv(grid(180_000))],
  ['csv, 200000', () => csv(grid(200_000))],
  ['json, 50001', () => json(grid(50_001))],
  ['xlsx, 50001', () => xlsx(grid(50_001))],
  ['xlsx, 60000', () => xlsx(grid(60_000))],
  ['xlsx, 100000', () => xlsx(grid(100_000))],
];
