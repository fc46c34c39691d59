import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCsv } from '@/lib/questions/read-csv';
import { loadLibrary } from '@/server/library';

const folder = join(import.meta.dirname, '../../questions');
const { questions, problems } = await loadLibrary(folder);
const threeOption = questions.filter(({ options }) => options);
const quickFire = questions.filter(({ options }) => !options);

test('the bundled packs load whole, with no question twice', () => {
  expect([quickFire.length, threeOption.length, problems]).toEqual([260, 100, []]);
  expect(new Set(questions.map(({ text }) => text)).size).toBe(360);
});

test.each([
  ['quick-fire.csv', quickFire, 'Ernő Rubik'],
  ['three-option.csv', threeOption, 'Comăneci'],
])('%s is recognised as UTF-8', (name, loaded, accented) => {
  expect(loaded).toEqual(readCsv(readFileSync(join(folder, name), 'utf8')).questions);
  expect(JSON.stringify(loaded)).toContain(accented);
});

test('right answers are spread evenly over A, B and C', () => {
  const count = (place) => threeOption.filter(({ options, answer }) => options[place] === answer).length;
  expect([0, 1, 2].map(count)).toEqual([34, 33, 33]);
});

test('quick-fire questions are short enough to read against the clock', () => {
  expect(quickFire.filter(({ text }) => text.split(' ').length > 11)).toEqual([]);
});
