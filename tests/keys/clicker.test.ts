import { expect, test } from 'vitest';
import { clickerAfter, isClickersSpare } from '@/lib/keys/clicker';

test.each([
  [[], '.', false],
  [['n', 'ArrowRight'], '.', false],
  [['PageDown', 'ArrowRight'], '.', true],
  [['Shift+F5'], '.', true],
  [['PageDown'], '>', false],
  [['F5'], 'Escape', true],
  [['PageDown'], 'Escape', false],
  [['F5', 'Escape'], 'Escape', false],
])('after %j, whether %s is a clicker’s spare button: %s', (before, chord, spare) => {
  expect(isClickersSpare(before.reduce(clickerAfter, 'unseen'), chord)).toBe(spare);
});
