import { expect, test } from 'vitest';
import { parseParams } from '@/lib/params';
import { readPoints, writePoint } from '@/lib/questions/clip-points';
import { mediaSchema } from '@/lib/questions/schema';
import { csvParts } from '@/lib/questions/write-csv';
import { said, worded } from '../support/language';
import { readSource } from './previewing';

test.each([
  ['', '', {}],
  ['0', '65', { end: 65 }],
  [' 1:05,5 ', '', { start: 65.5 }],
  ['0:01.1', '1:00:00', { start: 1.1, end: 3600 }],
  ['1:5', '', expect.stringContaining('65 or 1:05')],
  ['', '-3', expect.stringContaining('65 or 1:05')],
  ['10', '0:10', 'A clip has to end after it starts.'],
  ['', '0', 'A clip has to end after it starts.'],
  ['1:40', '', 'The clip is only 1:30 long.'],
])('%j to %j is read as %j', (start, end, points) => {
  expect(worded(readPoints({ start, end }, 90))).toEqual(points);
});

test.each([0.001, 9.5, 65.3, 3600])('%d s is read back as it is written', (start) => {
  expect(readPoints({ start: writePoint(start), end: '' })).toEqual({ start });
});

test.each([
  [{ kind: 'picture', start: 1 }, 'A picture has no start or end.'],
  [{ kind: 'video', start: 2, end: 2 }, 'A clip has to end after it starts.'],
])('%j is refused', (media, message) => {
  expect(said(parseParams(mediaSchema, { id: 'a', ...media }))).toMatchObject({ message });
});

test('an export keeps the points', async () => {
  const questions = [{}, { start: 0 }, { start: 1.5 }, { end: 20 }, { start: 0.001, end: 86_400 }].map((points, n) => ({
    text: `Which film is number ${n}?`,
    answer: 'Bars',
    media: { kind: 'video' as const, id: 'abc', ...points },
  }));
  expect(await readSource(Buffer.from([...csvParts(questions)].join('')))).toEqual({ questions, problems: [] });
});
