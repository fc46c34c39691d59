import { describe, expect, test } from 'vitest';
import type { Options } from '@/lib/games/risk/settings';
import { act, type Show } from '../../support/show';
import { arrange, gameOn, idleTurn, load, lobby, move, ranksOn, start, type Layout } from '../table';

// A show begins at midnight, in UTC.

const [MINUTE, HOUR] = [60_000, 3_600_000];

const begin = (finish: Options['finish'], more: Options = {}) => start({ placing: 'auto', finish, ...more });
const minutesLeft = (show: Show) => (gameOn(show).endsBy - show.now) / MINUTE;

/** Plays idle turns that take so many minutes, and tells when the last round was called and when the game ended. */
function playOut(show: Show, minutesFor: (turn: number) => number) {
  const [from, called] = [show.now, []];
  for (let turn = 0; !gameOn(show).finished && turn < 200; turn++) {
    idleTurn(show.play(minutesFor(turn) * MINUTE));
    if (show.cues.includes('lastRound')) called.push(`${gameOn(show).round}.${gameOn(show).current}`);
  }
  return { called, turns: gameOn(show).turns, minutes: (show.now - from) / MINUTE };
}

describe('R24: a finishing time', () => {
  test.each([
    ['a length, at a minute a turn', { minutes: 30 }, () => 1, ['9.0'], 27, 27],
    ['a length, at three', { minutes: 60 }, () => 3, ['5.0'], 15, 45],
    ['a time of day', { at: '00:30Z' }, () => 1, ['9.0'], 27, 27],
    ['one slow player', { minutes: 60 }, (turn) => (turn % 3 === 1 ? 4 : 0.5), ['11.0'], 33, 55],
  ])('%s: the last round is called once, as it begins, and all get as many turns', (_, finish, pace, ...expected) => {
    expect(Object.values(playOut(begin(finish), pace))).toEqual(expected);
  });

  test.each([
    ['turns grow slower', (turn) => 1 + turn / 10],
    ['there is a break in a turn', (turn) => (turn === 13 ? 20 : 1)],
  ])('it ends in time, and not far short, when %s', (_, pace) => {
    const { minutes, turns } = playOut(begin({ minutes: 60 }), pace);
    expect([minutes > 45, minutes <= 60, turns % 3]).toEqual([true, true, 0]);
  });

  test.each([
    ['01:30+01:00', 30],
    ['19:45-05:00', 45],
    ['06:00+05:30', 30],
    ['20:00Z', 20 * 60],
    ['23:50Z', -10],
  ])('%s is %i minutes away', (at, minutes) => expect(minutesLeft(begin({ at }))).toBe(minutes));

  test.each([{ at: '21:30' }, { at: '24:00Z' }, { minutes: 0 }, { minutes: 721 }, 90])('%j is refused', (finish) => {
    expect(lobby().attempt(act('room.startGame', { game: 'risk', options: { finish } }))?.code).toBe('bad-params');
  });

  test('a time that has been missed leaves one round, and the room is told', () => {
    const show = begin({ at: '23:50Z' });
    expect([show.cues, show.operator.hint, show.audience.game]).toMatchObject([
      ['begin', 'lastRound'],
      expect.stringContaining('This is the last round.'),
      { lastRound: 1 },
    ]);
  });

  test('set rounds that run out first end the game, and their last is called too', () => {
    const show = begin({ minutes: 60 }, { goal: 'rounds', rounds: 2 });
    expect(playOut(show, () => 1)).toEqual({ called: ['2.0'], turns: 6, minutes: 6 });
  });

  // Each holds 14 territories with one army. Alaska is Ann's, Ontario is Bo's and Greenland is Cy's.
  test.each<[string, Layout, number[]]>([
    ['territories decide', { land: { greenland: [1, 1], alaska: [0, 50] } }, [2, 1, 3]],
    ['then armies', { land: { greenland: [2, 3], ontario: [1, 2] } }, [3, 2, 1]],
    [
      'whatever the missions',
      { missions: ['hold-24', 'hold-18', 'asia-africa'], land: { ontario: [1, 2] } },
      [2, 1, 2],
    ],
    [
      'or capitals',
      { capitals: ['alaska', 'ontario', 'greenland'], land: { ontario: [0, 1], alberta: [2, 1], quebec: [2, 1] } },
      [2, 3, 1],
    ],
  ])('if nobody has met the goal, %s', (_, layout, ranks) => {
    const show = arrange({ ...layout, current: 2 }).play(move('configure', { finish: { minutes: 1 } }), 'Shift+e');
    expect([gameOn(show).finished, ranksOn(show)]).toEqual([true, ranks]);
  });

  test('it can be set in mid-game from the pace until then, put off, and dropped', () => {
    const show = begin(null);
    for (let turn = 0; turn < 4; turn++) idleTurn(show.play(4 * MINUTE));
    const lastRound = (finish) => gameOn(show.play(move('configure', { finish }))).lastRound;
    expect([lastRound({ minutes: 15 }), show.cues]).toEqual([2, ['lastRound']]);
    expect([lastRound({ minutes: 60 }), minutesLeft(show)]).toEqual([null, 60]);
    expect(show.attempt(move('configure', { finish: { at: '00:10Z' } }))?.message).toBe('That time has passed.');
    expect([lastRound(null), gameOn(show).endsBy]).toEqual([null, null]);
  });

  test('undo, a crash and other settings leave it where it is', () => {
    const show = idleTurn(begin({ minutes: 30 }).play(MINUTE));
    show.crash(MINUTE).play('Mod+z', MINUTE, move('configure', { turnSeconds: 60 }));
    expect(minutesLeft(show)).toBe(27);
  });

  test.each([
    [{ minutes: 60 }, 59],
    [{ at: '01:00Z' }, 120],
  ])('a game with %j that is put away until the next evening goes on with %i minutes', (finish, minutes) => {
    const file = idleTurn(begin(finish).play(MINUTE)).save();
    const show = idleTurn(idleTurn(lobby().play(23 * HOUR, load(file))));
    expect([minutesLeft(show), gameOn(show).lastRound]).toEqual([minutes, null]);
  });
});
