import { describe, expect, test } from 'vitest';
import { holderOf } from '@/lib/room/people/roster';
import { operatorView } from '@/lib/room/views/operator';
import { lock, locking, roundOn, start } from '../chase/rounds';
import { act, Show } from '../support/show';

const lobby = (people: number) => new Show([]).join(...[...'ABCDEFG'].slice(0, people));
const seat = (player: string, role: string | null) => act('room.seatPlayer', { player, seat: role });
const remove = (player: string) => act('room.removePlayer', { player });
const handOver = (player: string, to: string) => act('room.handOver', { player, to });

/** One character for each person: a contestant's place, `*` for the Chaser, `-` for the audience. */
const plan = (show: Show) =>
  show.display.players.map(({ seat }) => (!seat ? '-' : seat.id === 'chaser' ? '*' : seat.place + 1)).join('');

describe('seating', () => {
  test.each([
    ['one person', 1, [], '1'],
    ['two people', 2, [], '1*'],
    ['five people', 5, [], '1234*'],
    ['more people than seats', 7, [], '1234*--'],
    ['a contestant swaps with the Chaser', 4, [seat('p2', 'chaser')], '1*32'],
    ['someone from the audience swaps with the Chaser', 6, [seat('p6', 'chaser')], '1234-*'],
    ['one goes to the audience and another takes a seat', 6, [seat('p1', null), seat('p6', 'contestant')], '-123*4'],
    ['seating someone where they are', 3, [seat('p1', 'contestant')], '12*'],
    ['a removal closes the gap', 6, [remove('p1')], '1234*'],
    ['a removal from chosen seats promotes nobody', 6, [seat('p1', 'chaser'), remove('p2')], '*231-'],
    ['back to the order of joining', 3, [seat('p1', 'chaser'), act('room.seatInOrder')], '12*'],
  ])('%s', (_, people, steps, expected) => expect(plan(lobby(people).play(...steps))).toBe(expected));

  test.each([
    [seat('p6', 'contestant'), 'not-allowed'],
    [seat('p6', 'banker'), 'bad-params'],
    [seat('p9', 'chaser'), 'unknown-player'],
  ])('%j is refused as %s', (move, code) => expect(lobby(6).attempt(move)?.code).toBe(code));

  test('a latecomer is audience, and seats cannot change in mid-game', () => {
    const show = lobby(2).play('n').join('Late');
    expect([plan(show), show.phone('Late')]).toEqual([
      '1*-',
      {
        id: 'p3',
        name: 'Late',
        bot: null,
        points: 0,
        standing: null,
        team: null,
        mayPickTeam: false,
        joker: null,
        tried: null,
        seat: null,
        game: null,
      },
    ]);
    expect(show.attempt(seat('p3', 'contestant'))?.message).toContain('belongs to the lobby');
  });
});

describe('starting', () => {
  const starting = (change: object) => {
    const seats = { contestant: ['p3', 'p2'], chaser: ['p1'], ...change };
    return act('room.startGame', { game: 'chase', options: { seats } });
  };

  test('seats can be given with the start', () => expect(plan(lobby(3).play(starting({})))).toBe('*21'));

  test.each([
    [{ chaser: [] }, 'The Chase needs 1 more Chaser.'],
    [{ chaser: ['p1', 'p4'] }, 'The Chase seats at most 1 Chaser.'],
    [{ chaser: ['p2'] }, 'Nobody can hold two seats.'],
    [{ chaser: ['p9'] }, 'Nobody in this room has the id "p9".'],
    [{ banker: ['p4'] }, 'The Chase has no "banker" seat.'],
  ])('%j is refused', (change, message) => expect(lobby(4).attempt(starting(change))?.message).toBe(message));

  test.each(['room.startGame', 'room.setUpGame'])('%s names the games that there are', (action) => {
    expect(lobby(2).attempt(act(action, { game: 'snap' }))?.message).toMatch(/no game "snap".*chase/);
  });

  test('options set up in the lobby are checked, used, and overridden by the start’s own', () => {
    const setUp = (perAnswer: number) =>
      act('room.setUpGame', { game: 'chase', options: { perAnswer, currency: 'EUR' } });
    const show = lobby(2).play(setUp(5));
    expect(show.attempt(setUp(0))?.code).toBe('bad-params');
    show.play(act('room.startGame', { game: 'chase', options: { currency: 'USD' } }));
    expect(show.display.game).toMatchObject({ perAnswer: 5, currency: 'USD' });
  });

  test.each([
    [0, [], 'needs 2 more players', 'room.addPlayer'],
    [1, [], 'needs 1 more player.', 'room.addPlayer'],
    [2, [seat('p2', null)], 'needs 1 more Chaser', 'room.fillSeats'],
    [2, [], 'start The Chase', 'room.startGame'],
  ])('with %i people and %j, the hint and the suggestion lead to a game', (people, steps, hint, id) => {
    const show = lobby(people).play(...steps);
    expect([show.operator.hint, show.suggestions[0].id]).toEqual([expect.stringContaining(hint), id]);
    expect(show.followSuggestions(25_000).display.game?.finished).toBe(true);
  });

  test('the room outlives its game', () => {
    const show = lobby(3).play('n', 'x', 'x');
    expect([show.operator.game, show.operator.scene, plan(show)]).toEqual([null, 'lobby', '12*']);
  });
});

describe('removing', () => {
  test('frees the name and the token, and never reuses the id', () => {
    const show = new Show();
    show.tryJoin('Jo', 'token');
    expect(holderOf(show.play(remove('p1')).room, 'token')).toBeUndefined();
    expect(show.join('Jo').operator.players).toMatchObject([{ id: 'p2', name: 'Jo' }]);
  });

  test('a seated player leaves their seat to the operator, under the same name', () => {
    const show = locking().play(remove('p1'));
    expect(show.attempt(lock('Ann', 'A'))?.code).toBe('unauthorised');
    expect(show.operator.players[0]).toMatchObject({ name: 'Ann', removed: true, hasPhone: false });
    expect(show.tryJoin('Ann')?.code).toBe('name-taken');
    expect(roundOn(show.play('4'))).toMatchObject({
      contestant: { name: 'Ann' },
      turn: { locks: { contestant: 'locked' } },
    });
  });

  test.each(['p9', 'p01', 'p', ''])('%j is nobody', (id) =>
    expect(lobby(2).attempt(remove(id))?.code).toBe('unknown-player'),
  );
});

describe('handing a seat over', () => {
  test.each([
    ['from its old phone', []],
    ['after its holder was removed', [remove('p1')]],
  ])('%s moves the token and leaves the game alone', (_, steps) => {
    const show = locking().play(...steps);
    const { play } = show.room;
    show.tryJoin('Spare', 'new');
    show.play(handOver('p1', 'p4'));
    expect(show.room.people.map(({ phone }) => phone)).toEqual(['new', '«digest 1»', '«digest 2»', null]);
    expect([show.room.play, plan(show)]).toEqual([play, '12*']);
    expect(show.attempt(lock('Ann', 'A'))).toBeNull();
  });

  test.each([
    ['p1', 'p1', 'own phone'],
    ['p1', 'p2', 'Bo is playing'],
    ['p1', 'p5', 'Typed has no phone'],
    ['p1', 'p9', 'Nobody'],
    ['p9', 'p4', 'Nobody'],
  ])('%s to %s is refused', (player, to, reason) => {
    const show = start()
      .join('Spare')
      .play(act('room.addPlayer', { name: 'Typed' }));
    expect(show.attempt(handOver(player, to))?.message).toContain(reason);
  });
});

test('the console shows who is connected', () => {
  const { room, site } = lobby(2).play(act('room.addPlayer', { name: 'Typed' }));
  const players = [
    { hasPhone: true, connected: false },
    { hasPhone: true, connected: true },
    { hasPhone: false, connected: false },
  ];
  expect(operatorView(room, site, { players: new Map([['p2', null]]), displays: 2 })).toMatchObject({
    players,
    displays: 2,
  });
});
