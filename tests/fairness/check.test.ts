import { expect, test } from 'vitest';
import { act, Show } from '../support/show';

const tries = (by) => ({ action: 'room.tryBuzzer', by });
const checking = () => new Show().join('Ann', 'Bo', 'Cy').play(act('room.addPlayer', { name: 'Typed' }), 'b');

test('each try sounds, and shows on the display, the console and that phone', () => {
  const show = checking().play(tries('Bo'), tries('Ann'), tries('Bo'));
  expect([show.cues, show.display.check]).toEqual([['buzz'], ['p1', 'p2']]);
  expect(show.operator.players.map(({ tried }) => tried)).toEqual([true, true, false, false]);
  expect(show.operator.hint).toContain('2 of 3 have');
  expect([show.phone('Ann').tried, show.phone('Cy').tried]).toEqual([true, false]);
});

test('a try changes nothing that every phone gets, and leaves nothing to undo', () => {
  const show = checking();
  const before = show.audience;
  expect(show.play(tries('Ann')).audience).toEqual(before);
  expect(show.room.past).toEqual([]);
});

test.each([
  ['the same key', ['b']],
  ['a game', ['n', act('room.endGame')]],
])('%s ends the check, and the next starts afresh', (_, steps) => {
  const show = checking().play(tries('Ann'), ...steps);
  expect([show.display.check, show.phone('Ann').tried]).toEqual([null, null]);
  expect(show.attempt(tries('Bo'))?.message).toBe('The buzzer check is over.');
  expect(show.play('b').display.check).toEqual([]);
});
