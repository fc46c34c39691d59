import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { resultsCsv } from '@/lib/room/scores/csv';
import { evening, finish, inTeams, order, playNext, points, round, standings } from '../support/evening';
import { act, Show } from '../support/show';

const NEXT = act('room.nextItem');
const END = act('room.endGame');
const offTheCuff = (options = {}, show = evening()) =>
  show.play(act('room.startGame', { game: 'buzzer', options: { questions: 1, ...options } }));
const sheet = (show: Show) =>
  Papa.parse(resultsCsv(show.room, show.say) as string, { header: true, skipEmptyLines: true }).data;

describe('E8: a record', () => {
  test.each([
    ['on the result', []],
    ['after the round', [END]],
  ])('keeps the winner who goes home %s, also through undo', (_, steps) => {
    const show = finish(offTheCuff(), 40, 30, 20, 10).play(...steps, act('room.removePlayer', { player: 'p1' }));
    for (const more of [[], ['Mod+z', 'Mod+Shift+z'], steps.length ? ['Mod+z'] : []])
      expect(standings(show.play(...more))).toBe('1 Ann 5, 2 Bo 3, 3 Cy 2, 4 Di 1');
    expect([show.operator.hint, sheet(show)[0].Name]).toEqual([expect.stringContaining('Ann won with 40'), 'Ann']);
  });

  test('is not moved by a change of teams', () => {
    const show = finish(offTheCuff({ teams: 2, joining: 'dealt' }), 9, 1);
    expect(points(show.play(act('buzzer.movePlayer', { player: 'p2', team: 0 })))).toEqual([5, 1, 5, 1]);
    expect(points(show.play(act('buzzer.setScore', { side: 1, score: 10 })))).toEqual([1, 5, 1, 5]);
  });

  test('has the Chase’s pot and shares, after the game has ended and in the export', () => {
    const startAt = { round: 'chaserRound', headStart: 3, amount: 1001 };
    const show = evening(['Ann', 'Bo', 'Zed']).play(
      order({ title: 'Final', game: 'chase', options: { startAt }, counts: 'none' }),
    );
    show.play(NEXT, act('chase.skipRound'), END);
    expect(show.operator.evening.played[0]).toMatchObject({
      prize: { pot: 1001, currency: 'GBP' },
      results: [501, 500, 0].map((money) => ({ money, points: 0 })),
    });
    expect(sheet(show)[0]).toMatchObject({ 'Round 1: Final, won (GBP)': '5.01', 'Round 1: Final, pot (GBP)': '10.01' });
  });

  test('follows a correction, rounds later', () => {
    const show = playNext(
      playNext(evening().play(order(round('One', { counts: 'places' }), round('Two'))), 4, 3, 2, 1),
    );
    expect(points(show.play(act('room.correctScore', { round: 'One', entrant: 'p4', score: 4.5 })))).toEqual([
      3, 2, 1, 5,
    ]);
  });

  test('stays under a neutral name when its owner is forgotten (E19)', () => {
    const show = finish(offTheCuff(), 40).play(act('room.setLowerThird', { title: 'Champion: ANN' }));
    show.play(act('room.forgetPlayer', { player: 'p1' }));
    expect([standings(show), JSON.stringify(show.room)]).toEqual([
      expect.stringMatching(/^1 Former player 1 5,/),
      expect.not.stringMatching(/Ann\b/i),
    ]);
  });
});

describe('E9', () => {
  test.each([
    ['ties share the higher place, and the next is skipped', [0, 1, 2, 3], [9, 9, 5, 1], [5, 5, 2, 1]],
    ['a team with no members keeps its place', [1, 1, 2, 3], [9, 7, 5, 1], [3, 3, 2, 1]],
    ['someone in no team has no place', [0, 0, 1, null], [9, 1], [5, 5, 1, 0]],
    ['where nobody scored, nobody wins', [0, 1, 2, 3], [0, 0, 0, -5], [1, 1, 1, 1]],
  ])('%s', (_, places, scores, expected) => {
    const show = offTheCuff({ teams: scores.length });
    places.forEach((team, at) => team !== null && show.play(act('buzzer.movePlayer', { player: `p${at + 1}`, team })));
    expect(points(finish(show, ...scores))).toEqual(expected);
  });

  test('a round in which nobody scored has no places, and says so', () => {
    const show = offTheCuff().play('Enter', 'a', 'Enter');
    const { hint, evening } = show.operator;
    expect(show.cues).not.toContain('win');
    expect([hint, evening.played[0].results.map(({ place }) => place)]).toEqual([
      expect.stringContaining('nobody wins'),
      [null, null, null, null],
    ]);
  });
});

describe('E10: a round counts', () => {
  test.each([
    [{}, [40, 30, 20, 10]],
    [{ counts: 'places' }, [5, 3, 2, 1]],
    [{ counts: 'none' }, [0, 0, 0, 0]],
    [{ multiplier: 2 }, [80, 60, 40, 20]],
    [{ counts: 'places', multiplier: 1.5 }, [7.5, 4.5, 3, 1.5]],
  ])('as prepared: %j', (how, expected) => {
    expect(points(playNext(evening().play(order(round('One', how))), 40, 30, 20, 10))).toEqual(expected);
  });

  test('by places when it is started off the cuff, until the host says otherwise', () => {
    const show = finish(offTheCuff(), 40, 30, 20, 10);
    const amend = act('room.amendRound', { round: show.operator.evening.current, counts: 'scores' });
    expect([points(show), points(show.play(amend))]).toEqual([
      [5, 3, 2, 1],
      [40, 30, 20, 10],
    ]);
  });
});

describe('E11: a joker', () => {
  const joker = (round: string | null, by?: string, entrant?: string) => ({
    ...act('room.playJoker', { round, entrant }),
    by,
  });
  const ready = (show = evening()) =>
    show.play(order(round('One'), round('Two')), act('room.allowJokers', { on: true }));

  test('doubles one round, chosen on the phone or by the host, and can be moved until then', () => {
    const show = ready().play(joker('One', 'Ann'), joker('Two', 'Ann'), joker('One', 'Cy'), joker(null, 'Cy'), NEXT);
    finish(show.play(joker('One', undefined, 'p2')), 1, 1, 1, 1).play(END);
    expect(show.attempt(joker('Two', 'Bo'))?.message).toBe('That joker has been played, on One.');
    expect(points(playNext(show, 10, 10, 10, 10))).toEqual([21, 12, 11, 11]);
    expect(show.operator.evening.standings.map(({ joker }) => joker)).toEqual([1, 0, undefined, undefined]);
  });

  test('is too late once the first question is up, and is not there unless allowed', () => {
    expect(ready().play(NEXT, 'Enter').attempt(joker('One', 'Ann'))?.code).toBe('not-now');
    expect(
      evening()
        .play(order(round('One')))
        .attempt(joker('One', 'Ann'))?.code,
    ).toBe('not-now');
  });

  test('belongs to the team in an evening of teams', () => {
    const show = ready(inTeams(evening(), 2, [0, 0, 1, null])).play(joker('One', 'Ann'));
    expect([show.phone('Bo').joker, show.attempt(joker('One', 'Di'))?.code]).toEqual([
      { round: 'One', title: 'One', spent: false },
      'not-now',
    ]);
    expect(standings(playNext(show, 4, 5))).toBe('1 Team 1 8, 2 Team 2 5');
  });

  test('comes back if its round is skipped', () => {
    const show = ready().play(joker('One', 'Ann'), act('room.skipItem', { item: 'One' }));
    expect([show.phone('Ann').joker, show.attempt(joker('Two', 'Ann'))]).toEqual([null, null]);
  });
});

describe('E13: the standings', () => {
  const crowd = Array.from({ length: 23 }, (_, n) => `Name ${n}`);
  const shown = (show: Show) => [show.display.standings.page, show.display.scores[0]?.place];

  test('show each round and the total, on the display and in the export', () => {
    const show = playNext(
      playNext(evening(['Ann', 'Bo']).play(order(round('One'), round('Two'))), 7, 9).join('Cy'),
      9,
      1,
      2,
    );
    expect(show.play('Shift+s').display).toMatchObject({
      standings: { rounds: ['One', 'Two'] },
      scores: [{ name: 'Ann', rounds: [7, 9], points: 16 }, { rounds: [9, 1] }, { rounds: [null, 2] }],
    });
    expect(sheet(show)[2]).toMatchObject({
      Name: 'Cy',
      'Round 1: One': '',
      'Round 2: Two': '2',
      'Round 2: Two, score': '2',
      Total: '2',
    });
  });

  test('are revealed from the bottom, ties together, and no phone or display knows a place before its turn', () => {
    const scores = crowd.map((_, n) => (n < 2 ? 99 : 90 - n));
    const show = playNext(
      evening(crowd).play(order(round('One'), { kind: 'standings', reveal: true })),
      ...scores,
    ).play(NEXT);
    expect([show.phone('Name 0').standing, show.phone('Name 22').standing.place]).toEqual([null, 23]);
    const steps = [shown(show)];
    while (show.suggestions.length > 0) steps.push(shown(show.play(act(show.suggestions[0].id))));
    expect(steps).toEqual([[2, 11], [1, 11], [0, 11], ...[10, 9, 8, 7, 6, 5, 4, 3, 1].map((place) => [0, place])]);
    expect(show.phone('Name 1').standing).toEqual({ place: 1, of: 23, points: 99 });
  });

  test('page through any number', () => {
    const show = playNext(evening(crowd).play(order(round('One'))), 1).play(
      'Shift+s',
      'Shift+ArrowRight',
      'Shift+ArrowRight',
    );
    expect([show.display.standings, show.attempt('Shift+ArrowRight')?.code]).toMatchObject([
      { page: 2, pages: 3 },
      'not-now',
    ]);
  });
});
