import { expect, test } from 'vitest';
import { parsePoints } from '@/lib/room/scores/typed';
import { act, Show } from '../support/show';

test.each([
  ['7', 7],
  [' 7.5 ', 7.5],
  ['7,5', 7.5],
  ['7 ½', 7.5],
  ['½', 0.5],
  ['−2.50', -2.5],
  ['１２', 12],
  ['', null],
  ['7.25', null],
  ['1,000', null],
  ['1e3', null],
  ['100000', null],
])('points typed as "%s" are %s', (typed, points) => expect(parsePoints(typed)).toBe(points));

test('E2: the console counts the prepared rounds, and leaves out the skipped', () => {
  const show = new Show();
  show.join('Ann', 'Bo');
  expect(show.operator.evening.progress).toBeNull();
  const items = [{ game: 'pig' }, { game: 'pig', skipped: true }, { kind: 'interval' }, { game: 'buzzer' }];
  show.play(act('room.setRunningOrder', { items }), 'n');
  expect(show.operator.evening.progress).toEqual({ number: 1, of: 2 });
  show.play(act('room.endGame'));
  expect(show.operator.evening.progress).toEqual({ number: 2, of: 2 });
});
