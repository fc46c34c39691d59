import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils, write } from '@e965/xlsx';
import { expect } from 'vitest';

export const fixturePath = (name: string) => join(import.meta.dirname, '../fixtures/questions', name);
export const fixture = (name: string) => readFileSync(fixturePath(name));
export const expected = JSON.parse(fixture('expected.json').toString());

export const plain = (questions) => questions.map(({ text, answer }) => ({ text, answer }));
export const problem = (row: number | null, cause: string) => ({ row, message: expect.stringContaining(cause) });
export const answersOf = (preview) => preview.questions.map(({ question }) => question.answer);

/** An .xlsx file. A sheet whose name starts with a dot is hidden. */
export function workbook(sheets: Record<string, unknown[][]>): Buffer {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  book.Workbook = { Sheets: book.SheetNames.map((name) => ({ Hidden: name.startsWith('.') ? 1 : 0 })) };
  return write(book, { type: 'buffer', compression: true });
}

/** "Question = answer [options]" for each question, and then "row: message" for each problem. */
export const brief = ({ questions, problems }): string[] => [
  ...questions.map(({ text, answer, options }) => `${text} = ${answer}${options ? ` [${options.join('|')}]` : ''}`),
  ...problems.map(({ row, message }) => `${row}: ${message}`),
];
