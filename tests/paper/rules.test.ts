import { expect, test } from 'vitest';
import { readMark } from '@/lib/games/paper/marks';
import { DOUBLE_CLICK } from '@/lib/room/remote/next';
import { DOUBLE_PRESS } from '@/lib/timing/time';
import { said } from '../support/language';
import { act } from '../support/show';
import { gridOn, mark, marked, marking, marksOn, pub, shownOn, writing } from './round';

const standings = (show: ReturnType<typeof pub>) =>
  show.operator.evening.standings.map(({ place, name, points }) => `${place} ${name} ${points}`);

test.each([
  ['7', 7],
  ['7.5', 7.5],
  ['7,5', 7.5],
  ['7½', 7.5],
  ['7 ½', 7.5],
  ['7 1/2', 7.5],
  ['½', 0.5],
  ['.5', 0.5],
  [' ７．５ ', 7.5],
  ['0', 0],
  ['-0', 0],
  ['  ', null],
])('E12: "%s" is the mark %s', (typed, expected) => expect(readMark(typed, 10)).toBe(expected));

test.each([
  ['seven', 'Type a number'],
  ['71/2', 'Type a number'],
  ['1e1', 'Type a number'],
  ['7.25', 'halves'],
  ['-1', 'below 0'],
  ['10½', 'is 10'],
])('E12: "%s" is refused, and says why', (typed, why) => {
  expect(said(readMark(typed, 10))).toMatchObject({ message: expect.stringContaining(why) });
});

test('E12: twelve teams with no phone and no person are marked, and count by their scores', () => {
  const show = pub(12).play(...Array.from({ length: 12 }, (_, side) => mark(side, side / 2)), 'Enter');
  expect(standings(show).slice(0, 2)).toEqual(['1 Team 12 5.5', '2 Team 11 5']);
  expect(standings(show)).toHaveLength(12);
});

test('E12: columns add up, and a cell holds no more than its limit', () => {
  const show = writing({ columns: 3, most: 2 }).play(mark(0, 2, 0), mark(0, 1.5, 2));
  expect([gridOn(show).rows[0], gridOn(show).outOf]).toMatchObject([{ marks: [2, null, 1.5], total: 3.5 }, 6]);
  expect([mark(0, 2.5), mark(0, 1, 3), mark(3, 1), mark(0, 0.25)].map((move) => show.attempt(move)?.message)).toEqual([
    'The most that a mark can be is 2.',
    'The grid has only 3 columns.',
    'The grid has no row 4.',
    'Marks go in halves.',
  ]);
});

test('E12: undo takes back one mark, and typing the same mark again is no move', () => {
  expect(marksOn(marked(4, 5).play(mark(1, 5), 'Mod+z'))).toEqual([[4], [null], [null]]);
});

test('E12: a latecomer and an added team get a row, and the marks stay', () => {
  expect(marksOn(marked(4).join('Di'))).toEqual([[4], [null], [null], [null]]);
  expect(marksOn(pub(2).play(mark(1, 3), act('room.setTeams', { count: 3 }), mark(2, 1)))).toEqual([[null], [3], [1]]);
});

test('E12: someone who leaves loses their row, and moves nobody else’s', () => {
  const show = marked(4).play(act('room.removePlayer', { player: 'p2' }), mark(2, 6), 'Enter');
  expect(shownOn(show).leaders.map(({ side, total }) => [side, total])).toEqual([
    [2, 6],
    [0, 4],
  ]);
});

test('E12: a joker can be played until marking begins', () => {
  const joker = (entrant: string) => act('room.playJoker', { round: 'pictures', entrant });
  const show = pub(2).play(joker('t1'), mark(0, 4));
  expect(show.attempt(joker('t2'))?.message).toContain('before its first question');
  expect(standings(show.play(mark(1, 7.5), 'Enter'))).toEqual(['1 Team 1 8', '2 Team 2 7.5']);
});

test('E12: a clicker shows the result only when every mark is in', () => {
  const show = marked(1, 2);
  expect([show.suggestions[0]?.kind, show.attempt(act('room.next'))?.message]).toEqual([
    'judge',
    expect.stringContaining('1 mark missing'),
  ]);
  expect(gridOn(show.play(mark(2, 0), DOUBLE_CLICK, act('room.next'))).finished).toBe(true);
});

test('E12: with marks missing the key has to be pressed again, and a double press will not do', () => {
  const show = marking().play('Enter', DOUBLE_PRESS - 1, 'Enter');
  expect(gridOn(show).finished).toBe(false);
  expect(gridOn(show.play(500, 'Enter')).finished).toBe(true);
});

test('E12: marks stay off the display and the phones until the result, and make no sound', () => {
  const show = marked(777, 888, 999);
  expect(JSON.stringify([show.display, show.audience, show.phone('Ann'), show.cues])).not.toMatch(
    /777|888|999|changed/,
  );
  expect(show.play('Enter').phone('Ann').game).toEqual({ side: 0, result: { total: 777, place: 3 } });
});

test('E12: a mark corrected after the result moves the standings', () => {
  const show = pub(2).play(mark(0, 4), mark(1, 5), 'Enter', mark(0, 6.5));
  expect([gridOn(show).finished, standings(show)]).toEqual([true, ['1 Team 1 6.5', '2 Team 2 5']]);
});

test('E12: the grid can be changed in mid-round, but never so as to lose a mark', () => {
  const configure = (change: object) => act('paper.configure', change);
  const show = marked(8).play(configure({ columns: 2 }), mark(1, 3, 1));
  expect([show.attempt(configure({ columns: 1 }))?.message, show.attempt(configure({ most: 5 }))?.message]).toEqual([
    'There are marks beyond column 1. Clear them first.',
    'There are marks above 5. Change them first.',
  ]);
  expect(marksOn(show.play(mark(1, null, 1), configure({ columns: 1 })))).toEqual([[8], [null], [null]]);
});

test('E9: a paper round in which nobody scored has no winner', () => {
  const show = marked(0, 0, 0).play('Enter');
  expect([shownOn(show).winners, show.operator.hint]).toEqual([0, expect.stringContaining('nobody wins')]);
});
