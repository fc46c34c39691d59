import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readCsv } from './previewing';
import { chosenQuestions, USUAL_CHOICE } from '@/lib/questions/choice';
import { asUtf8, loadLibrary } from '@/server/library/files';

const folder = join(import.meta.dirname, '../../questions');
const { packs, problems } = await loadLibrary(folder, asUtf8);
const questions = chosenQuestions(packs, USUAL_CHOICE, []);
const threeOption = questions.filter(({ options }) => options);
const quickFire = questions.filter(({ options }) => !options);

const DIFFICULTIES = ['easy', 'medium', 'hard'];
const rowsOf = (name: string) =>
  Papa.parse<{ Category: string; Difficulty: string }>(readFileSync(join(folder, name), 'utf8'), {
    header: true,
    skipEmptyLines: true,
  }).data;
const categoriesOf = (name: string) => new Set(rowsOf(name).map(({ Category }) => Category));

test('the bundled packs load whole, with no question twice', () => {
  expect([quickFire.length, threeOption.length, problems]).toEqual([455, 180, []]);
  expect(new Set(questions.map(({ text }) => text)).size).toBe(635);
});

test.each([
  ['model-written-quick-fire.csv', quickFire, 'Ernő Rubik'],
  ['model-written-three-option.csv', threeOption, 'Comăneci'],
])('%s is recognised as UTF-8', (name, loaded, accented) => {
  expect(loaded).toEqual(readCsv(readFileSync(join(folder, name), 'utf8')).questions);
  expect(JSON.stringify(loaded)).toContain(accented);
});

test('right answers are spread evenly over A, B and C', () => {
  const count = (place) => threeOption.filter(({ options, answer }) => options[place] === answer).length;
  expect([0, 1, 2].map(count)).toEqual([60, 60, 60]);
});

test('picking the longest or the shortest option is no better than guessing', () => {
  for (const pick of [Math.max, Math.min]) {
    const wins = threeOption.map(({ options, answer }) => {
      const length = pick(...options.map((option) => option.length));
      return answer.length === length ? 1 / options.filter((option) => option.length === length).length : 0;
    });
    expect(wins.reduce((sum, win) => sum + win) / wins.length).toBeLessThan(0.4);
  }
});

test('both packs use the same categories, at least ten of them', () => {
  const categories = categoriesOf('model-written-quick-fire.csv');
  expect(categories.size).toBeGreaterThanOrEqual(10);
  expect(categories).not.toContain('');
  expect(categoriesOf('model-written-three-option.csv')).toEqual(categories);
});

test.each([
  ['model-written-quick-fire.csv', 8],
  ['model-written-three-option.csv', 3],
])('%s has every category at all three difficulties, %i times or more', (name, least) => {
  const rows = rowsOf(name);
  expect(new Set(rows.map(({ Difficulty }) => Difficulty))).toEqual(new Set(DIFFICULTIES));
  for (const category of categoriesOf(name)) {
    for (const difficulty of DIFFICULTIES) {
      const found = rows.filter((row) => row.Category === category && row.Difficulty === difficulty);
      expect(found.length, `${category}, ${difficulty}`).toBeGreaterThanOrEqual(least);
    }
  }
});

test.each(['model-written-quick-fire.csv', 'model-written-three-option.csv'])(
  '%s never has a category twice running',
  (name) => {
    expect(rowsOf(name).filter((row, index, rows) => row.Category === rows[index - 1]?.Category)).toEqual([]);
  },
);

test('quick-fire questions are short enough to read against the clock', () => {
  expect(quickFire.filter(({ text }) => text.split(' ').length > 11)).toEqual([]);
});
