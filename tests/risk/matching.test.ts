import { expect, test } from 'vitest';
import { matching } from '@/app/_games/risk/matching';
import { TERRITORY_NAMES } from '@/lib/games/risk/map';
import { english } from '../support/language';

const found = (labels: string[], typed: string) =>
  matching(
    labels.map((label) => ({ label, at: label })),
    typed,
  ).map(({ label }) => label);

const NAMES = Object.values(TERRITORY_NAMES).map(english);

test.each([
  ['kam', 'Kamchatka'],
  [' KAM ', 'Kamchatka'],
  ['ｋａｍ', 'Kamchatka'],
  ['québec', 'Quebec'],
  ['w a', 'Western Australia'],
  ['wus', 'Western United States'],
  ['britain', 'Great Britain'],
  ['n. europe', 'Northern Europe'],
  ['newguinea', 'New Guinea'],
  ['east a', 'East Africa'],
])('typing "%s" finds %s first', (typed, name) => {
  expect(found(NAMES, typed)[0]).toBe(name);
});

test('every territory comes first for its own name', () => {
  expect(NAMES.map((name) => found(NAMES, name)[0])).toEqual(NAMES);
});

test.each([
  ['1', ['1 army']],
  ['3', []],
  ['-1', []],
  ['1.2', []],
  ['?', []],
  ['', ['12 armies', '2 armies', '1 army']],
])('a number matches only itself: "%s"', (typed, labels) => {
  expect(found(['12 armies', '2 armies', '1 army'], typed)).toEqual(labels);
});
