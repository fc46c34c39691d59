import { expect, test } from 'vitest';
import { enterRace, hasPressed, openRace, raceDeadline, settleRace } from '@/lib/timing/race';

/** Three rivals' touches, in order of arrival. */
const raceOf = (touches: Record<string, number>) =>
  Object.entries(touches).reduce((race, [by, at]) => enterRace(race, { by, at }, 3), openRace);

test.each([
  ['nobody pressed', {}, null, null],
  ['one press', { a: 10 }, 10, 'a'],
  ['the earlier touch arrives first', { a: 10, b: 20 }, 10, 'a'],
  ['the earlier touch arrives second', { a: 20, b: 10 }, 10, 'b'],
  ['a tie goes to the first to arrive', { b: 10, a: 10 }, 10, 'b'],
  ['everyone pressed, so there is no wait', { a: 30, b: 20, c: 10 }, null, 'c'],
])('%s', (_, touches, deadline, winner) => {
  expect([raceDeadline(raceOf(touches)), settleRace(raceOf(touches)).winner]).toEqual([deadline, winner]);
});

test('a settled race stays settled', () => {
  expect(enterRace(settleRace(raceOf({ a: 20 })), { by: 'b', at: 10 }, 3)).toEqual({ winner: 'a' });
});

test('a press is held until the race is settled, and then only the winner’s', () => {
  const race = raceOf({ a: 10, b: 20 });
  expect([...'abc'].map((id) => hasPressed(race, id))).toEqual([true, true, false]);
  expect([...'abc'].map((id) => hasPressed(settleRace(race), id))).toEqual([true, false, false]);
});
