import { describe, expect, test } from 'vitest';
import { inTeams, order, seated } from '../support/evening';
import { act, Show } from '../support/show';

const seat = (player: string, role: string | null) => act('room.seatPlayer', { player, seat: role });
const computer = (bot: string) => act('room.seatComputer', { bot });
const addBot = (name: string) => act('room.addPlayer', { name, bot: 'easy' });
const lobby = (game: string, ...names: string[]) => new Show().join(...names).play(act('room.setUpGame', { game }));
const names = (show: Show) => show.operator.players.map(({ name, bot }) => (bot ? `${name}:${bot}` : name)).join();

describe('once a seat has been picked by hand', () => {
  test.each([
    ['off the cuff', []],
    ['in the running order', [order({ game: 'chase' })]],
  ])('arrivals take the free seats %s, and the Chaser stays', (_, steps) => {
    const show = lobby('chase', 'Zed').play(...steps, seat('p1', 'chaser'));
    show.join('A', 'B', 'C', 'D', 'E').play('n');
    expect(seated(show)).toBe('Zed chaser, A contestant, B contestant, C contestant, D contestant');
  });

  test.each(['pig', 'risk'])('%s seats arrivals and added bots, and not someone sent to the audience', (game) => {
    const show = lobby(game, 'Ann', 'Bo').play(seat('p2', null), addBot('Tin')).join('Cy');
    expect(seated(show.play('n'))).toBe('Ann player, Tin player, Cy player');
  });

  test('an arrival who is sent to the audience stays there', () => {
    const show = lobby('pig', 'Ann', 'Bo').play(seat('p2', null)).join('Cy', 'Di').play(seat('p3', null));
    expect(seated(show)).toBe('Ann player, Di player');
  });

  test('an arrival goes first to a seat that the game cannot do without', () => {
    expect(seated(lobby('chase', 'Ann', 'Bo').play(seat('p2', null)).join('Cy'))).toBe('Ann contestant, Cy chaser');
  });

  test('the suggested cure fills what is short, and keeps the Chaser', () => {
    const show = lobby('chase', 'Zed', 'Ann', 'Bo').play(seat('p1', 'chaser'), seat('p2', null), seat('p3', null));
    expect(show.suggestions.map(({ id }) => id)).toEqual(['room.fillSeats']);
    expect(seated(show.play(act('room.fillSeats'), 'n'))).toBe('Zed chaser, Ann contestant');
  });

  test('a team that has sent someone sends no second', () => {
    const show = inTeams(lobby('pig', 'Ann', 'Bo', 'Cy'), 3, [0, 1, 0])
      .play(seat('p3', 'player'))
      .join('Di', 'Ed');
    show.play(
      act('room.placePlayer', { player: 'p4', team: 't2' }),
      act('room.placePlayer', { player: 'p5', team: 't3' }),
    );
    expect(seated(show)).toBe('Bo player, Cy player, Ed player');
  });

  test('a round for the top few is not opened to arrivals', () => {
    const show = new Show().join('Ann', 'Bo').play(order({ game: 'pig', entrants: { who: 'top', count: 2 } }));
    expect(seated(show.play(seat('p1', null), seat('p1', 'player')).join('Late'))).toBe('Ann player, Bo player');
  });

  test('seats that a program gives with a round stay as they were given', () => {
    const show = new Show().join('Ann', 'Bo', 'Cy').play(order({ game: 'pig', seats: { player: ['p1', 'p3'] } }));
    expect(seated(show.join('Late'))).toBe('Ann player, Cy player');
  });
});

describe('the computer as the opponent', () => {
  test.each([
    ['twice', []],
    ['after a person took its seat', [seat('p1', 'chaser')]],
    ['after it was sent to the audience', [seat('p3', null)]],
    ['after it was switched off in mid-game', ['n', act('room.setBot', { player: 'p3', bot: null }), 'x', 'x']],
  ])('is one player when chosen %s', (_, steps) => {
    const show = lobby('chase', 'Ann', 'Bo').play(computer('easy'), ...steps, computer('hard'));
    expect([names(show), seated(show)]).toEqual([
      'Ann,Bo,The Machine:hard',
      'Ann contestant, Bo contestant, The Machine chaser',
    ]);
  });

  test('is not added again for a round whose Chaser’s seat was left empty', () => {
    const show = new Show().join('Ann').play(order({ game: 'chase' }), computer('easy'), seat('p2', null), 'n');
    expect([names(show), seated(show)]).toEqual(['Ann,The Machine:easy', 'Ann contestant, The Machine chaser']);
  });

  test('never takes over a person who has its name', () => {
    expect(names(lobby('chase', 'The Machine').play(computer('easy')))).toBe('The Machine,The Machine 2:easy');
  });

  test('is refused in a game that has none', () => {
    expect(lobby('pig', 'Ann').attempt(computer('easy'))?.code).toBe('not-allowed');
  });
});
