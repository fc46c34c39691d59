import { expect, test } from 'vitest';
import { tensionAt, ticksOf } from '@/app/_client/sound/tension';

test.each([
  [120, 31, 0],
  [120, 15, 0.5],
  [40, 10, 0.5],
  [5, 4, 0.2],
  [120, 0, 0],
])('a clock of %i s with %i left has a tension of %d', (length, left, tension) => {
  expect(tensionAt({ at: 1000, length }, 1000 - left)).toBeCloseTo(tension);
});

test('the last seconds tick as they turn, and none that has passed', () => {
  expect(ticksOf({ at: 60.5, length: 60 }, 0)).toEqual([50.5, 51.5, 52.5, 53.5, 54.5, 55.5, 56.5, 57.5, 58.5, 59.5]);
  expect(ticksOf({ at: 5, length: 5 }, 2.5)).toEqual([3, 4]);
});
