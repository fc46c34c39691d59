import { describe, expect, test } from 'vitest';
import { start, typed } from '../pig/table';
import { act, Show } from '../support/show';

const points = (show: Show) => show.operator.players.map((player) => player.points).join(' ');
const won = () => start({ goal: 10 }).play(...typed('66h'));
const chaserRound = (headStart: number) =>
  act('room.startGame', { game: 'chase', options: { startAt: { round: 'chaserRound', headStart } } });
const correct = (side: string, by: number) => act('chase.correctSteps', { side, by });

describe('the night’s points', () => {
  test.each([
    ['66h', 2, '5 1'],
    ['2h 3h 66h', 3, '1 3 5'],
    ['2h 3h 4h 5h 66h', 5, '1 1 2 3 5'],
    ['4h 4h 2h 1 66h', 5, '3 3 1 1 5'],
  ])('after %s among %i are %s', (keys, count, expected) => {
    const names = Array.from({ length: count }, (_, n) => `Name ${n}`);
    expect(points(start({ goal: 10 }, names).play(...typed(keys)))).toBe(expected);
  });

  test('carry over from game to game, with nobody joining again', () => {
    const show = new Show().join('Ann', 'Bo', 'Cy').play(chaserRound(3), act('chase.skipRound'));
    expect(points(show)).toBe('5 5 1');
    show.play('x', 'x', act('room.startGame', { game: 'pig', options: { goal: 10 } }), ...typed('1 2h 66h'));
    expect([points(show), show.phone('Cy').points]).toEqual(['6 8 6', 6]);
    expect(points(show.play(...typed('n 66h')))).toBe('7 13 7');
  });

  test('count once, through undo, redo and ending the game', () => {
    const show = won();
    const steps = [['Mod+z'], ['Mod+Shift+z'], ['x', 'x'], ['Mod+z'], ['n'], ['Mod+z'], ['Mod+z']];
    expect(steps.map((keys) => points(show.play(...keys)))).toEqual(['0 0', '5 1', '5 1', '5 1', '5 1', '5 1', '0 0']);
  });

  test('follow a correction that changes the winner', () => {
    const show = new Show().join('Ann', 'Bo').play(chaserRound(1), act('chase.skipRound'));
    expect([points(show), points(show.play(correct('chaser', 1)))]).toEqual(['5 1', '1 5']);
  });

  test('are not given for a game that is abandoned', () => {
    expect(points(start().play('6', 'h', 'x', 'x'))).toBe('0 0');
  });

  test('can be edited, and an edit outlives an undo', () => {
    const show = won().play(act('room.setPoints', { player: 'p2', points: 9 }));
    expect([points(show), points(show.play('Mod+z'))]).toEqual(['5 9', '0 8']);
  });

  test('can be cleared, and the finished game does not count again', () => {
    const show = won().play(act('room.clearScores'), 'm');
    expect([points(show), points(show.play(...typed('n 66h')))]).toEqual(['0 0', '1 5']);
  });

  test('show on the display, best first and ties level, until play goes on', () => {
    const show = won()
      .join('Cy', 'Di')
      .play(act('room.setPoints', { player: 'p3', points: 5 }));
    expect(show.display.scores).toBeNull();
    expect(show.play('Shift+s').display.scores?.map(({ place, name }) => `${place} ${name}`)).toEqual([
      '1 Ann',
      '1 Cy',
      '3 Bo',
    ]);
    expect(show.play('n').display.scores).toBeNull();
    expect(start().attempt('Shift+s')?.message).toContain('Nobody has points yet');
  });
});
