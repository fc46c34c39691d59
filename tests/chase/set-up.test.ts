import { describe, expect, test } from 'vitest';
import { translatorOf } from '@/lib/language/translator';
import { translator } from '../support/language';
import { act, Show, times } from '../support/show';
import { board, build, clockOn, gameOn, getHome, lock, offers, RIGHT, roundOn, runOut } from './rounds';
import { secretsOn, SPACE, start, take, TEAM, teamRound } from './rounds';

const named = (...names: string[]) => names.map((name) => ({ name }));
const configure = (change: object) => act('chase.configure', change);

describe('seats', () => {
  test.each([1, 2, 3, 4])('with %i contestants, the last person seated is the Chaser', (team) => {
    expect(gameOn(start({}, team))).toMatchObject({
      contestants: named(...TEAM.slice(0, team)),
      chaser: { name: 'Zed' },
    });
  });

  test('the operator can choose the Chaser', () => {
    const show = new Show()
      .join('Ann', 'Bo', 'Zed')
      .play(act('room.seatPlayer', { player: 'p1', seat: 'chaser' }), 'n');
    expect(gameOn(show)).toMatchObject({ contestants: named('Zed', 'Bo'), chaser: { name: 'Ann' } });
  });
});

describe('settings', () => {
  const clocks = { cashBuilderSeconds: 60, lockInSeconds: 5, finalSeconds: 120 };
  const own = {
    currency: 'points',
    perAnswer: 3,
    maxAmount: 50,
    cashBuilderSeconds: 9,
    lockInSeconds: 8,
    finalSeconds: 7,
  };

  test.each([
    ['Party is the default', {}, { currency: 'GBP', perAnswer: 250, maxAmount: 100_00, ...clocks }],
    ['TV', { preset: 'tv' }, { currency: 'GBP', perAnswer: 1000_00, maxAmount: null, ...clocks }],
    ['a value overrides its preset', { preset: 'tv', maxAmount: 5 }, { perAnswer: 1000_00, maxAmount: 5 }],
    ['every value can be changed', own, own],
    ['the team’s name is tidied', { teamName: ' The  Owls ' }, { teamName: 'The Owls' }],
  ])('%s', (_, options, settings) => {
    expect(start(options).operator.game).toMatchObject({ settings });
  });

  test.each([
    ['currency', 'pounds'],
    ['perAnswer', 0],
    ['perAnswer', 2.5],
    ['maxAmount', -1],
    ['finalSeconds', 0],
    ['teamName', ' '],
    ['colour', 'red'],
  ])('%s: %j is refused, at the start and in mid-game', (field, value) => {
    const refusal = { code: 'bad-params', param: expect.stringContaining(field) };
    const starting = act('room.startGame', { game: 'chase', options: { [field]: value } });
    expect(new Show().join('Ann', 'Zed').attempt(starting)).toMatchObject(refusal);
    expect(start().attempt(configure({ [field]: value }))).toMatchObject(refusal);
  });

  test('the team’s name follows the room’s language until the host gives it one', () => {
    const german = translatorOf('de', (phrase) => (phrase === 'The team' ? 'Das Team' : phrase));
    const show = start();
    Object.assign(show.site, { translator: (language) => (language === 'de' ? german : translator(language)) });
    expect(gameOn(show).teamName).toBe('The team');
    expect(gameOn(show.play(act('room.setLanguage', { language: 'de' }))).teamName).toBe('Das Team');
    expect(show.room.play.state).toMatchObject({ settings: { teamName: 'The team' } });
    expect(gameOn(show.play(configure({ teamName: 'Owls' }))).teamName).toBe('Owls');
  });

  test('names change in mid-game', () => {
    const show = board().play(
      act('room.renamePlayer', { player: 'p1', name: 'Anya' }),
      configure({ teamName: 'Owls' }),
    );
    expect(gameOn(show)).toMatchObject({ teamName: 'Owls', round: { contestant: { name: 'Anya' } } });
  });

  test.each([
    ['applies at once to a clock not yet started', [], [], [30, 'stopped']],
    ['leaves a running clock alone', [SPACE, 1000], [], [59, 'running']],
    ['applies at the next reset', [SPACE, 1000], ['r'], [30, 'stopped']],
  ])('a new length %s', (_, before, after, clock) => {
    expect(clockOn(start().play(...before, configure({ cashBuilderSeconds: 30 }), ...after))).toEqual(clock);
  });

  test('the lock-in and Final Chase clocks take their settings', () => {
    expect(clockOn(board().play(configure({ lockInSeconds: 8 }), 'Enter', 'Enter'))).toEqual([8, 'stopped']);
    expect(clockOn(teamRound().play(configure({ finalSeconds: 90 })))).toEqual([90, 'stopped']);
  });

  test('a lower limit holds the offers that are up, so the amount taken is the amount shown', () => {
    const show = offers(3000).play('Enter');
    const { moment } = show.audience;
    expect(roundOn(show.play(configure({ maxAmount: 600 }))).offers).toEqual({ high: 600, middle: 600, low: 0 });
    expect(show.attempt({ ...take('Ann', 'high'), moment })?.code).toBe('too-late');
  });

  test('a lower limit holds the amount being played for, and the offers that a reset brings back', () => {
    const show = board().play(configure({ maxAmount: 600 }));
    expect(roundOn(show).amount).toBe(600);
    expect(secretsOn(show.play('Escape', 'Escape')).offers).toEqual({ high: 600, middle: 600, low: 250 });
  });

  test('a change that leaves the offers alone does not spoil a phone’s press', () => {
    const show = offers().play('Enter');
    const press = { ...take('Ann', 'high'), moment: show.audience.moment };
    expect(show.play(configure({ teamName: 'Owls' })).attempt(press)).toBeNull();
  });
});

describe('going straight to a round', () => {
  test.each([
    [{ round: 'cashBuilder', seat: 2 }, { round: { phase: 'cashBuilder', contestant: { name: 'Bo' }, cash: 0 } }],
    [{ round: 'headToHead', amount: 750 }, { round: { phase: 'offers', contestant: { name: 'Ann' }, cash: 750 } }],
    [{ round: 'headToHead', amount: 999_00 }, { round: { cash: 100_00 } }],
    [{ round: 'finalChase' }, { pot: 0, round: { phase: 'finalSetup', teamSteps: 2, finalists: named('Ann', 'Bo') } }],
    [
      { round: 'finalChase', amount: 900, headStart: 5 },
      { pot: 900, round: { teamSteps: 5 } },
    ],
    [
      { round: 'chaserRound', amount: 900, headStart: 17 },
      { pot: 900, round: { phase: 'finalChaser', teamSteps: 17 } },
    ],
  ])('%j, from the lobby or in mid-game', (to, game) => {
    expect(gameOn(start({ startAt: to }))).toMatchObject(game);
    expect(gameOn(start().play(SPACE, act('chase.goToRound', to)))).toMatchObject(game);
  });

  test('results so far are kept', () => {
    const show = start().play(...build(4), ...getHome(), act('chase.goToRound', { round: 'cashBuilder' }));
    expect(gameOn(show)).toMatchObject({ pot: 1000, round: { contestant: { name: 'Bo' } } });
  });

  test('playing a round again takes its result back', () => {
    const show = start().play(...build(4), ...getHome(), 'n', act('chase.goToRound', { round: 'headToHead', seat: 1 }));
    expect(gameOn(show)).toMatchObject({ pot: 0, contestants: [{ result: null }, { result: null }] });
  });

  test('an empty seat is refused in mid-game; set up in the lobby, it falls back to the first', () => {
    const to = { round: 'cashBuilder', seat: 3 };
    expect(start().attempt(act('chase.goToRound', to))?.message).toBe('There is no contestant 3.');
    expect(roundOn(start({ startAt: to })).contestant).toMatchObject({ name: 'Ann' });
  });
});

describe.each([
  ['phones', () => true],
  ['no phones', () => false],
  ['some phones', (place: number) => place % 2 === 0],
])('a whole show with %s', (_, hasPhone) => {
  test.each([1, 2, 3, 4])('and %i contestants', (size) => {
    const show = new Show();
    const team = TEAM.slice(0, size);
    const phones = [...team, 'Zed'].filter((_, place) => hasPhone(place));
    const either = (name: string, press: ReturnType<typeof lock>, key: string) => (phones.includes(name) ? press : key);
    for (const name of [...team, 'Zed']) {
      if (phones.includes(name)) show.join(name);
      else show.play(act('room.addPlayer', { name }));
    }
    show.play('n');
    for (const name of team) {
      const locks = [either(name, lock(name, 'B'), '4'), either('Zed', lock('Zed', 'A'), '6')];
      const question = ['Enter', 'Enter', ...locks, '2', '5'];
      show.play(...build(3), 'Enter', either(name, take(name, 'middle'), '2'));
      show.play(...times(4, ...question, '7', 'Enter'), ...question, 'n');
    }
    show.play('b', SPACE, RIGHT, runOut(120), 'n', SPACE, RIGHT, runOut(120));
    const shares = team.map((name) => ({ name, amount: 750 }));
    expect(gameOn(show)).toMatchObject({ finished: true, pot: 750 * size, round: { winner: 'team', shares } });
  });
});
