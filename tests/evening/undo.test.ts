import { describe, expect, test } from 'vitest';
import { start as chase } from '../chase/rounds';
import { crowd, from, gameOn } from '../pig/table';
import { evening, finish, inTeams, order, playNext, points, round, standings, upcoming } from '../support/evening';
import { act, Show } from '../support/show';

const [UNDO, REDO] = ['Mod+z', 'Mod+Shift+z'];
const NEXT = act('room.nextItem');
const teams = (show: Show) => show.operator.players.map(({ team }) => team ?? '-').join(' ');

describe('E15: undo', () => {
  const names = Array.from({ length: 16 }, (_, n) => `Name ${n}`);
  const holding = () =>
    crowd({}, names).play('5', act('pig.sitFor', { player: 'p1' }), ...names.slice(2).map((name) => from(name, 'sit')));
  const standing = (show: Show) => gameOn(show).standing.map(({ id }) => id);

  test('stands the wrong person up again, and keeps the holds that phones have sent since', () => {
    const show = holding();
    expect([standing(show.play(UNDO)), show.phone('Name 2').game.total]).toEqual([['p1', 'p2'], 5]);
    expect(standing(show.play(from('Name 0', 'sit'), REDO))).toEqual(['p2']);
  });

  test('keeps them when it comes back from a later roll', () => {
    expect(standing(holding().play(7000, '4', UNDO, UNDO))).toEqual(['p1', 'p2']);
  });

  test('drops them when it goes back past their roll, and the next roll does not inherit them', () => {
    const show = holding().play(UNDO, UNDO);
    expect([standing(show.fork().play('5')).length, standing(show.play(REDO)).length]).toEqual([16, 2]);
  });

  test.each([
    [act('buzzer.renameTeam', { team: 0, name: 'Owls' })],
    [act('buzzer.configure', { points: 3 })],
    [act('room.renameTeam', { team: 't1', name: 'Owls' })],
  ])('takes back %j, and keeps the teams that phones have picked since', (move) => {
    const show = evening().play(act('room.startGame', { game: 'buzzer', options: { teams: 2 } }), move);
    show.play({ ...act('buzzer.joinTeam', { team: 1 }), by: 'Ann' }, UNDO);
    expect([teams(show), show.operator.game]).toMatchObject([
      't2 - - -',
      { teams: [{ name: 'Team 1' }, { size: 1 }], settings: { points: 10 } },
    ]);
  });

  test('takes back a deal, but not for someone who has picked since', () => {
    const show = inTeams(evening(), 4, [0, 0, 0, 0]).play(act('room.dealTeams'));
    const { name, team } = show.operator.players.find((one) => one.team !== 't1');
    const picked = team === 't2' ? 't3' : 't2';
    show.play({ ...act('room.joinTeam', { team: picked }), by: name }, UNDO);
    expect(show.operator.players.map((one) => one.team)).toEqual(
      show.operator.players.map((one) => (one.name === name ? picked : 't1')),
    );
  });

  test('says what it took back, until the next move', () => {
    const show = chase().play(' ', 'ArrowRight', 2000, ' ');
    expect(show.play(UNDO).operator.undone).toMatch(
      /^Undid “.*clock.*”\. The clock stays stopped\. Undo again for “.+”\.$/,
    );
    expect([show.play(REDO).operator.undone, show.play('ArrowRight').operator.undone]).toEqual([
      expect.stringMatching(/^Redid/),
      null,
    ]);
  });
});

describe('E16', () => {
  test('undo across the start and end of a round restores it whole, and redo goes forward again', () => {
    const show = finish(
      inTeams(evening(), 2, [0, 1, 0, 1]).play(order(round('One'), { kind: 'slide' }, round('Two')), NEXT),
      7,
      3,
    );
    const { game } = show.operator;
    show.play(act('room.endGame'), NEXT, NEXT, UNDO, UNDO, UNDO);
    expect([show.operator.game, upcoming(show), standings(show), show.display.slide]).toEqual([
      game,
      'Slide,Two',
      '1 Team 1 7, 2 Team 2 3',
      null,
    ]);
    expect([standings(show.play(UNDO)), show.play(REDO, REDO, REDO).display.slide?.title]).toEqual(['', 'Slide']);
    expect([show.play(REDO).display.round.title, upcoming(show)]).toEqual(['Two', '']);
  });

  test('a round that was over as it began leaves no points when its start is undone', () => {
    const show = evening().play(
      act('room.startGame', { game: 'chase', options: { startAt: { round: 'chaserRound', headStart: 0 } } }),
    );
    expect([points(show)[3], points(show.play(UNDO))]).toEqual([5, [0, 0, 0, 0]]);
  });

  const cleared = () => playNext(evening().play(order(round('One'))), 4, 3).play(act('room.clearScores'));

  test('cleared scores stay cleared', () => {
    const show = cleared();
    expect([UNDO, UNDO, REDO, REDO].map((key) => standings(show.play(key)))).toEqual(['', '', '', '']);
  });

  test('a round that is finished after a clearing counts', () => {
    expect(points(finish(cleared().play(UNDO, act('buzzer.oneMore'))))).toEqual([4, 3, 0, 0]);
  });

  test('the scoreboard goes when the only result on it is undone', () => {
    const show = finish(evening().play(order(round('One')), NEXT), 4).play('Shift+s');
    expect([show.display.scores.length, show.play(UNDO).display.scores]).toEqual([4, null]);
  });
});
