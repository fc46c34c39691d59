import { describe, expect, test } from 'vitest';
import { IN_FLIGHT } from '../support/links';
import { markersIn } from '../support/pack';
import { act, times, type Show } from '../support/show';
import { build, buzz, clockOn, DOWN, finalSetup, gameOn, getCaught, getHome, LEFT, RIGHT, roundOn } from './rounds';
import { runOut, secretsOn, SPACE, start, teamRound } from './rounds';

const HOME = [...build(4), ...getHome(), 'n'];
const CAUGHT = [...build(4), ...getCaught, 'n'];
const named = (...names: string[]) => names.map((name) => ({ name }));

describe('the set-up', () => {
  test.each([
    [
      ['Ann', 'Bo', 'Cy'],
      [HOME, HOME, HOME],
    ],
    [
      ['Ann', 'Cy'],
      [HOME, CAUGHT, HOME],
    ],
    [['Bo'], [CAUGHT, HOME, CAUGHT]],
  ])('C23: %j start with a step each', (finalists, rounds) => {
    const round = { finalists: named(...finalists), teamSteps: finalists.length, chaserSteps: 0 };
    const show = start({}, 3).play(...rounds.flat());
    expect(gameOn(show)).toMatchObject({ pot: 1000 * finalists.length, round });
    expect(show.attempt('1')?.message).toBe('Someone is through, so nobody has to be named.');
  });

  test('C23: if all were caught, they name one to play alone for one answer’s cash each, and share it', () => {
    const show = start({}, 3).play(...times(3, ...CAUGHT));
    expect(show.attempt('a')?.message).toBe('The team has to name who plays first.');
    expect(show.attempt('4')?.message).toBe('There is no contestant 4.');
    expect(gameOn(show.play('1', '2', 'a'))).toMatchObject({
      pot: 750,
      round: { finalists: named('Bo'), teamSteps: 1 },
    });
    show.play(SPACE, runOut(120), 'n', SPACE, runOut(120));
    expect(roundOn(show).shares).toMatchObject(['Ann', 'Bo', 'Cy'].map((name) => ({ name, amount: 250 })));
  });

  test('C23: a lone contestant who was caught needs no naming', () => {
    expect(gameOn(start({}, 1).play(...CAUGHT, 'a'))).toMatchObject({ pot: 250, round: { finalists: named('Ann') } });
  });

  // Alternate rows of the pack make up the two sets.
  const setRead = (show: Show) => 'AB'[Number(secretsOn(show).questions?.current?.text.match(/\d+/)) % 2];
  const setsRead = (show: Show, ...moveOn: string[]) =>
    Array.from({ length: 6 }, () => setRead(show.play(...moveOn))).join('');

  test.each([
    ['a', 'AAAAAA', 'BBBBBB'],
    ['b', 'BBBBBB', 'AAAAAA'],
  ])('C23: %s picks that set unseen, and the Chaser gets the other', (key, team, chaser) => {
    const show = finalSetup();
    expect(markersIn(show.operator)).toEqual([]);
    expect(setsRead(show.play(key, SPACE), RIGHT)).toBe(team);
    expect(setsRead(show.play(runOut(120), 'n', SPACE), RIGHT)).toBe(chaser);
  });
});

describe('steps', () => {
  test.each([
    [RIGHT, 3, 'next'],
    [DOWN, 2, 'next'],
    [LEFT, 1, 'current'],
  ] as const)('C24: %s takes 2 steps to %i and reads the %s question', (key, steps, question) => {
    const show = teamRound().play(SPACE);
    const before = secretsOn(show).questions;
    show.play(key);
    expect([roundOn(show).teamSteps, secretsOn(show).questions?.current]).toEqual([steps, before?.[question]]);
  });

  test.each([
    [[], RIGHT, 'only while the clock runs'],
    [[SPACE, SPACE], RIGHT, 'only while the clock runs'],
    [[SPACE, 120_001], RIGHT, 'the clock had run out'],
    [[SPACE, runOut(120)], RIGHT, 'Time is up'],
    [[LEFT, LEFT], LEFT, 'no step to remove'],
  ])('C24: after %j, %s is refused', (steps, key, reason) => {
    expect(
      teamRound()
        .play(...steps)
        .attempt(key)?.message,
    ).toContain(reason);
  });

  test('C24: a step touched in time counts though it arrives late', () => {
    expect(roundOn(teamRound().play(SPACE, 120_100, { ...act('chase.teamStep'), lag: 150 })).teamSteps).toBe(3);
  });

  test('C26: time running out ends the round, and n sets up the Chaser’s with the clock stopped', () => {
    const show = teamRound().play(SPACE, RIGHT, runOut(120));
    expect([show.cues, roundOn(show).phase]).toEqual([['timeUp'], 'finalTeam']);
    expect(roundOn(show.play('n'))).toMatchObject({ phase: 'finalChaser', teamSteps: 3, chaserSteps: 0 });
    expect(clockOn(show)).toEqual([120, 'stopped']);
  });

  test('C26: an answer on the last second can be counted afterwards', () => {
    expect(roundOn(teamRound().play(SPACE, runOut(120), ']', 'n')).teamSteps).toBe(3);
  });
});

describe('buzzing', () => {
  const running = (team = 3) => teamRound(team).play(SPACE, 1000);

  test.each([
    ['the first is named once slower links have had their chance', [buzz('Bo'), IN_FLIGHT], 'p2'],
    ['nobody is named before that', [buzz('Bo'), IN_FLIGHT - 1], null],
    ['the first of two', [buzz('Cy'), 20, buzz('Ann'), IN_FLIGHT], 'p3'],
    ['an earlier touch wins though it arrives later', [buzz('Cy'), 20, buzz('Ann', 60), IN_FLIGHT], 'p1'],
    ['there is no wait once all have pressed', [buzz('Bo'), buzz('Ann'), buzz('Cy')], 'p2'],
    ['the operator does not overrule an earlier phone', [buzz('Bo'), 20, '1'], 'p2'],
    ['a right answer opens the buzzers', ['1', RIGHT], null],
    ['a wrong answer opens the buzzers', ['1', DOWN, buzz('Bo'), IN_FLIGHT], 'p2'],
  ])('C25: %s', (_, steps, buzzed) => {
    expect(roundOn(running().play(...steps)).buzzed).toBe(buzzed);
  });

  test.each(['1', '2', '3', '4'])('C25: the operator buzzes for a finalist with %s', (key) => {
    const show = running(4).play(key);
    expect([roundOn(show).buzzed, show.cues]).toEqual([`p${key}`, ['buzz']]);
  });

  test('C25: the keys count finalists, not seats', () => {
    expect(roundOn(start({}, 3).play(...CAUGHT, ...HOME, ...HOME, 'a', SPACE, '1')).buzzed).toBe('p2');
  });

  test('C25: a phone knows at once that its press arrived, and the sound waits for the name', () => {
    const show = running().play(buzz('Bo'));
    expect([show.phone('Bo').game, show.phone('Ann').game, show.cues]).toMatchObject([
      { buzzed: true },
      { buzzed: false },
      [],
    ]);
    expect(show.play(IN_FLIGHT).cues).toEqual(['buzz']);
  });

  test.each([
    ['once someone is named', 3, ['1'], buzz('Bo'), 'too-late'],
    ['from the operator once someone is named', 3, ['1'], '2', 'not-now'],
    ['twice', 3, [buzz('Bo')], buzz('Bo'), 'not-now'],
    ['from the Chaser', 3, [], buzz('Zed'), 'forbidden'],
    ['while the clock is stopped', 3, [SPACE], buzz('Bo'), 'not-now'],
    ['after time', 3, [119_001], buzz('Bo'), 'too-late'],
    ['for a finalist who is not there', 3, [], '4', 'not-now'],
    ['from a lone finalist', 1, [], buzz('Ann'), 'not-now'],
  ])('C25: a buzz is refused %s', (_, team, steps, step, code) => {
    expect(
      running(team)
        .play(...steps)
        .attempt(step)?.code,
    ).toBe(code);
  });

  test('C25: a caught contestant cannot buzz', () => {
    expect(
      start({}, 3)
        .play(...CAUGHT, ...HOME, ...HOME, 'a', SPACE)
        .attempt(buzz('Ann'))?.code,
    ).toBe('forbidden');
  });

  test('C25: a buzz on the last instant is named, and then time runs out', () => {
    expect(running().play(118_990, buzz('Bo'), 1000).cues).toEqual(['buzz', 'timeUp']);
  });

  test('C25: one undo takes back a whole race', () => {
    const show = running().play(buzz('Bo'), buzz('Ann'), IN_FLIGHT, 'Mod+z');
    expect([roundOn(show).buzzed, show.phone('Bo').game]).toMatchObject([null, { buzzed: false }]);
  });
});
