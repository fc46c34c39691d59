import { describe, expect, test } from 'vitest';
import { evening, finish, inTeams, order, playNext, points, round, seated, standings } from '../support/evening';
import { act, Show } from '../support/show';

const NEXT = act('room.nextItem');
const END = act('room.endGame');
const from = (by: string, action: string, params: object) => ({ ...act(action, params), by });
const teams = (show: Show) => show.operator.players.map(({ team }) => team ?? '-').join(' ');
const names = (show: Show) => show.operator.evening.teams.map(({ name }) => name).join();

describe('E6: teams', () => {
  test('are picked and named on phones, until the evening has begun', () => {
    const show = evening().play(act('room.setTeams', { count: 2 }), order(round('One')));
    show.play(from('Ann', 'room.joinTeam', { team: 't1' }), from('Ann', 'room.joinTeam', { team: 't2' }));
    show.play(from('Ann', 'room.nameTeam', { name: 'Owls' }), from('Bo', 'room.joinTeam', { team: 't2' }));
    expect(show.attempt(from('Bo', 'room.nameTeam', { name: 'Bats' }))?.code).toBe('not-now');
    expect(playNext(show, 1).attempt(from('Ann', 'room.joinTeam', { team: 't1' }))?.code).toBe('not-now');
    show.play(from('Cy', 'room.joinTeam', { team: 't1' }));
    expect([teams(show), show.phone('Bo').team.name]).toEqual(['t2 t2 t1 -', 'Owls']);
  });

  test('can be dealt, latecomers too, and bots are left out', () => {
    const show = evening().play(act('room.setTeams', { count: 3, joining: 'dealt' }));
    expect(teams(show.play(act('room.addPlayer', { name: 'Tin', bot: 'easy' })).join('Late'))).toBe('t1 t2 t3 t1 - t2');
  });

  test('can be left to the host to place', () => {
    const show = evening().play(act('room.setTeams', { count: 2, joining: 'placed' }));
    expect([show.phone('Ann').mayPickTeam, show.attempt(from('Ann', 'room.joinTeam', { team: 't1' }))?.code]).toEqual([
      false,
      'not-now',
    ]);
  });

  test.each([{ teams: 2 }, {}])('that a round made last into one with the options %j, and add up', (options) => {
    const first = round('One', { options: { teams: 2, questions: 1 } });
    const show = evening().play(order(first, round('Two', { options: { ...options, questions: 1 } })), NEXT);
    show.play(from('Ann', 'buzzer.joinTeam', { team: 1 }), from('Ann', 'buzzer.nameTeam', { name: 'Owls' }));
    playNext(finish(show, 80, 70).play(END), 10, 90);
    expect([standings(show), show.phone('Ann').standing]).toEqual([
      '1 Owls 160, 2 Team 1 90',
      { place: 1, of: 2, points: 160 },
    ]);
  });

  test('outlast a round that is played alone, in which each gets its best member’s result', () => {
    const show = inTeams(evening(), 2, [0, 0, 1, null]).play(
      order(round('Solo', { options: { teams: 0, questions: 1 } })),
    );
    expect([standings(playNext(show, 3, 8, 5, 9)), teams(show)]).toEqual(['1 Team 1 8, 2 Team 2 5', 't1 t1 t2 -']);
  });

  test('can gain one in mid-round, and lose one only after it', () => {
    const show = inTeams(evening(), 2, [0, 1, 0, 1]).play(
      order(round('One')),
      NEXT,
      act('room.setTeams', { count: 3 }),
    );
    expect(show.attempt(act('room.removeTeam', { team: 't1' }))?.code).toBe('not-now');
    finish(show, 3, 2, 1).play(END, act('room.removeTeam', { team: 't1' }));
    expect([standings(show), names(show)]).toEqual(['1 Team 1 3, 2 Team 2 2, 3 Team 3 1', 'Team 2,Team 3']);
  });

  test('that are switched off and on again come back with their points', () => {
    const show = playNext(inTeams(evening(), 2, [0, 1, 0, 1]).play(order(round('One'))), 7, 3);
    show.play(act('room.setTeams', { count: 0 }), act('room.setTeams', { count: 3 }));
    expect([standings(show), teams(show)]).toEqual(['1 Team 1 7, 2 Team 2 3, 3 Team 3 0', 't1 t2 t1 t2']);
  });

  test('keep a member whose phone is replaced in mid-round', () => {
    const show = inTeams(evening(), 2, [0, 1, 0, 1])
      .play(order(round('One')), NEXT)
      .join('Spare');
    expect(show.attempt(act('room.handOver', { player: 'p1', to: 'p2' }))?.code).toBe('not-allowed');
    const { phone } = show.room.people.at(-1);
    expect(show.play(act('room.handOver', { player: 'p1', to: 'p5' })).room.people[0]).toMatchObject({
      phone,
      team: 't1',
    });
  });

  test('of a saved game come into another room with their members', () => {
    const saved = inTeams(evening(), 2, [1, 0, 1, 0]).play(act('room.renameTeam', { team: 't2', name: 'Owls' }));
    const file = saved.play(act('room.startGame', { game: 'buzzer' })).save();
    const show = evening().play(act('room.loadGame', { file }));
    expect([teams(show), names(show)]).toEqual(['t2 t1 t2 t1', 'Team 1,Owls']);
  });

  test('that only a game off the cuff asked for leave later games to people, as its API always has', () => {
    const show = evening().play(
      act('room.startGame', { game: 'buzzer', options: { teams: 2, joining: 'dealt' } }),
      END,
    );
    expect(show.fork().play(act('room.startGame', { game: 'buzzer' })).display.game.inTeams).toBe(false);
    expect(show.play(act('room.startGame', { game: 'pig' })).display.game.table.players).toHaveLength(4);
  });
});

describe('E7', () => {
  const pig = () => inTeams(evening(), 2, [0, 0, 1, null]).play(order({ game: 'pig', options: { goal: 10 } }));

  test('in a game of seats a team sends one member, and gets that member’s result', () => {
    const show = pig();
    expect(seated(show)).toBe('Ann player, Cy player');
    show.play(act('room.seatPlayer', { player: 'p2', seat: 'player' }), NEXT, '6', '6', 'h');
    expect([seated(show), standings(show), points(show)]).toEqual([
      'Bo player, Cy player',
      '1 Team 1 5, 2 Team 2 1',
      [5, 5, 1, 0],
    ]);
    expect(show.operator.evening.played[0].results[0]).toMatchObject({ name: 'Team 1', sent: 'Bo' });
  });

  test('the console says who has no team', () => {
    expect(pig().operator).toMatchObject({
      hint: expect.stringContaining('1 in no team'),
      evening: { teamless: ['p4'] },
    });
  });
});
