import { describe, expect, test } from 'vitest';
import { settingsFrom } from '@/lib/games/chase/settings';
import { chooseAnswer, chooseOffers, knows } from '@/lib/games/chase/strengths';
import { BOT_LEVELS, BOT_PACES } from '@/lib/engine/bot-levels';
import { markersIn, pack } from '../support/pack';
import { seeded } from '../support/seeded';
import { act, Show, times, type Step } from '../support/show';
import { record } from './match';
import { againstComputer, clockOn, gameOn, LEFT, lock, RIGHT, roundOn, runOut, secretsOn } from './rounds';
import { locking, SPACE, turnOn, vote } from './rounds';

const addBot = (name = 'Tin', bot = 'normal') => act('room.addPlayer', { name, bot });
const setBot = (bot: string | null) => act('room.setBot', { player: 'p3', bot });
const pace = (botPace: string) => act('room.setPreferences', { botPace });

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => new Show(undefined, seed));
const untilItMoves = (show: Show) => show.play(show.wakeTime - show.now);

const offering = (show?: Show, bot = 'normal', options = {}) =>
  againstComputer(bot, { startAt: { round: 'headToHead', amount: 1000 }, ...options }, show);
const asked = (show?: Show) => untilItMoves(offering(show)).play('2', 'Enter', 'Enter');
const chasing = (show?: Show, headStart = 30) =>
  againstComputer('normal', { startAt: { round: 'chaserRound', headStart } }, show);

/** Its next answer is right, or wrong. The first draw is for its next pause. */
const answers = (show: Show, right: boolean) => untilItMoves(show.loadDice(3, right ? 6 : 1));

describe('seating', () => {
  const seats = (show: Show) => show.display.players.map(({ seat }) => seat?.id.slice(0, 3) ?? '-').join(' ');

  test.each<[string, (show: Show) => Show, string]>([
    ['after the people', (show) => show.join('A', 'B').play(addBot()), 'con con cha'],
    ['before one person', (show) => show.play(addBot()).join('A'), 'cha con'],
    ['in a full room', (show) => show.join(...'ABCDE').play(addBot()), 'con con con con - cha'],
    ['after another bot', (show) => show.play(addBot(), addBot('Can')).join('A'), '- cha con'],
    [
      'after the seats were chosen',
      (show) => show.join('A', 'B').play(act('room.seatPlayer', { player: 'p1', seat: 'chaser' }), addBot()),
      'con con cha',
    ],
  ])('a bot that is added %s is the Chaser', (_, fill, expected) => {
    expect(seats(fill(new Show()).play('n'))).toBe(expected);
  });

  test('bots alone still need a contestant', () => {
    const show = new Show().play(addBot(), addBot('Can'));
    expect([show.operator.hint, show.suggestions[0].id]).toEqual([
      expect.stringContaining('needs 1 more'),
      'room.addPlayer',
    ]);
  });
});

describe('its offers', () => {
  test('show by themselves, and differ from game to game', () => {
    const shows = seeds(12).map((show) => offering(show));
    expect([roundOn(shows[0]).offers, shows[0].suggestions]).toEqual([null, []]);
    const made = shows.map((show) => roundOn(untilItMoves(show)).offers);
    expect(new Set(made.map(({ high }) => high)).size).toBeGreaterThan(3);
    expect(
      made.filter(({ high, middle, low }) => !(high >= 3000 && middle === 1000 && low >= 0 && low <= 500)),
    ).toEqual([]);
  });

  test.each(BOT_LEVELS)('at %s are in order and within the limit, whatever the cash', (bot) => {
    for (const amount of [0, 1, 250, 1100, 9999]) {
      const { high, middle, low } = secretsOn(
        offering(undefined, bot, { startAt: { round: 'headToHead', amount } }),
      ).offers;
      expect([low < middle, middle < high, high <= 10_000]).toEqual([true, true, true]);
    }
  });

  test('are bolder the stronger it is, and go below zero only with a pot to lose', () => {
    const random = seeded(1);
    const made = (bot, pot) =>
      Array.from({ length: 50 }, () => chooseOffers(bot, { cash: 2000, pot }, settingsFrom({}), random));
    const mean = (bot, offer) => made(bot, 5000).reduce((sum, offers) => sum + offers[offer], 0);
    const rising = (values: number[]) => expect(values).toEqual(values.toSorted((a, b) => a - b));
    rising(BOT_LEVELS.map((bot) => mean(bot, 'high')));
    rising(BOT_LEVELS.map((bot) => -mean(bot, 'low')));
    expect([0, 5000].map((pot) => made('hard', pot).some(({ low }) => low < 0))).toEqual([false, true]);
  });

  test('keep the operator’s change', () => {
    const show = offering().play(act('chase.setOffer', { offer: 'high', amount: 7777 }));
    expect(roundOn(untilItMoves(show)).offers.high).toBe(7777);
  });
});

describe('in the Head to Head', () => {
  test('it locks in after a pause that varies, follows the pace, and is shorter once the contestant has', () => {
    const waits = (...steps: Step[]) => seeds(10).map((show) => asked(show).play(...steps).wakeTime - show.now);
    const within = (all: number[], least: number, most: number) =>
      expect(all.filter((one) => one < least || one > most)).toEqual([]);
    expect(new Set(waits()).size).toBe(10);
    within(waits(), 4 * BOT_PACES.steady, 7 * BOT_PACES.steady);
    within(waits(pace('slow')), 4 * BOT_PACES.slow, 7 * BOT_PACES.slow);
    within(waits(lock('Ann', 'A')), 700, 2600);
    expect(waits(1000, vote('Bo', 'A')).map((wait) => Math.round(wait + 1000))).toEqual(waits().map(Math.round));
  });

  test.each<[string, Step[]]>([
    [
      'the clock is a second long',
      [act('chase.configure', { lockInSeconds: 1 }), pace('slow'), lock('Ann', 'A'), runOut(1)],
    ],
    ['it is paused', ['g', lock('Ann', 'A'), runOut(5)]],
    ['the clock is cut short', [lock('Ann', 'A'), '-']],
    ['the operator locks it in', ['6', lock('Ann', 'A')]],
  ])('it has an answer of its own when %s', (_, steps) => {
    const show = asked().play(...steps, 'Enter', 'Enter', 'Enter');
    expect([turnOn(show).locks.chaser, turnOn(show).revealed.chaser]).toEqual([
      'locked',
      expect.stringMatching(/^[ABC]$/),
    ]);
  });

  test('the contestant is still suggested while it thinks, and it is not', () => {
    expect(asked().suggestions.map(({ control }) => control)).toEqual([
      'chase.lockInFor:contestant',
      'chase.toggleLockClock',
    ]);
  });

  test('its answer moves it or not, and is the same after an undo', () => {
    const reveal = (...dice: number[]) =>
      untilItMoves(asked().loadDice(3, ...dice)).play(lock('Ann', 'A'), ...times(3, 'Enter'));
    const outcome = (show: Show) => [turnOn(show).revealed.chaser, roundOn(show).steps.chaser];
    expect([reveal(6), reveal(1, 3), reveal(1, 6).play('Mod+z', 'Enter')].map(outcome)).toEqual([
      ['B', 0],
      ['C', -1],
      ['A', -1],
    ]);
  });

  test('it can be right about the operator’s own question', () => {
    const show = untilItMoves(asked(new Show([])).loadDice(3, 6)).play(
      lock('Ann', 'A'),
      'Enter',
      'Shift+c',
      'Enter',
      'Enter',
    );
    expect([turnOn(show).revealed.chaser, roundOn(show).steps.chaser]).toEqual(['C', 0]);
  });

  test('the phone that it stands in for cannot move for it, or see its answer early', () => {
    const show = locking().play(setBot('hard'));
    expect(show.attempt({ action: 'chase.computerMoves', by: 'Zed' })?.code).toBe('not-allowed');
    untilItMoves(show).play(setBot(null), lock('Ann', 'A'), 'Enter', 'Enter');
    expect([show.phone('Zed').game.letter, show.play('Enter').phone('Zed').game.letter]).toEqual([
      null,
      turnOn(show).revealed.chaser,
    ]);
  });

  test('an undo or a crash pauses it', () => {
    for (const show of [untilItMoves(asked()).play('Mod+z'), asked().crash(1000)]) {
      expect([show.wakeTime, turnOn(untilItMoves(show.play('g'))).locks.chaser]).toEqual([null, 'locked']);
    }
  });
});

describe('in the Final Chase', () => {
  const attempt = (show: Show) => roundOn(show).attempt;

  test('the room sees a question, then its answer, then the next question', () => {
    const show = chasing();
    const { current, next } = secretsOn(show).questions;
    expect([attempt(show), show.wakeTime]).toEqual([null, null]);
    expect([attempt(show.play(SPACE)), show.suggestions]).toEqual([
      { text: current.text, verdict: null, said: null },
      [],
    ]);
    expect(attempt(answers(show, true))).toEqual({ text: current.text, verdict: 'right', said: current.answer });
    expect([roundOn(show).chaserSteps, markersIn(show.display)]).toEqual([1, [current.text, current.answer]]);
    expect(attempt(untilItMoves(show))).toEqual({ text: next.text, verdict: null, said: null });
  });

  test('a miss stops the clock with the answer still secret, and it carries on after the pushback', () => {
    const show = answers(untilItMoves(answers(chasing().play(SPACE), true)), false);
    const { current, next } = secretsOn(show).questions;
    expect([attempt(show).verdict, markersIn(show.display), show.wakeTime]).toEqual(['wrong', [current.text], null]);
    expect([roundOn(show.play(LEFT)).chaserSteps, attempt(show.play(SPACE)).text]).toEqual([0, next.text]);
    expect(roundOn(answers(show, true)).chaserSteps).toBe(1);
  });

  test('with a choice of two, its miss is the other one', () => {
    const show = chasing(new Show([{ text: 'Ice floats.', answer: 'True', options: ['True', 'False'] }])).play(SPACE);
    expect(attempt(answers(show, false))).toEqual({
      text: 'True or false: Ice floats.',
      verdict: 'wrong',
      said: 'False',
    });
  });

  test('its winning answer stays on the result', () => {
    expect(roundOn(answers(chasing(undefined, 1).play(SPACE), true))).toMatchObject({
      winner: 'chaser',
      attempt: { verdict: 'right' },
    });
  });

  test('it takes longer over a long question, and the bots’ pace changes nothing', () => {
    const wait = (text: string, botPace: string) => {
      const show = chasing(new Show([{ text, answer: 'Yes' }])).play(pace(botPace), SPACE);
      return show.wakeTime - show.now;
    };
    expect([wait('Short?', 'instant'), wait('Short?'.padEnd(106), 'slow') - 4000]).toEqual(
      times(2, wait('Short?', 'steady')),
    );
    expect(roundOn(answers(chasing().play(pace('instant'), SPACE), true)).attempt.verdict).toBe('right');
  });

  test('it gets no answer in that it had no time for', () => {
    const show = chasing()
      .play(act('chase.configure', { finalSeconds: 1 }), SPACE)
      .loadDice(6, 6)
      .play(60_000);
    expect(roundOn(show)).toMatchObject({ winner: 'team', chaserSteps: 0 });
  });

  test.each<[string, (show: Show) => Show]>([
    ['pausing the bots', (show) => show.play('g')],
    ['stopping the clock', (show) => show.play(SPACE)],
    ['an undo', (show) => show.play('.', 'Mod+z')],
    ['a crash', (show) => show.crash(5000)],
  ])('%s costs it no time, and the clock sets it going again', (_, interrupt) => {
    const show = interrupt(chasing().play(SPACE, 1000)).play(60_000);
    expect([clockOn(show), show.wakeTime]).toEqual([[119, 'stopped'], null]);
    expect(roundOn(answers(show.play(SPACE), true)).chaserSteps).toBe(1);
  });

  test('the operator judges for it only after taking the seat back, which hides the question', () => {
    const show = answers(chasing().play(SPACE), true);
    expect(show.attempt(RIGHT)?.message).toMatch(/answers for itself/);
    expect([markersIn(show.play(setBot(null)).display), roundOn(show.play(RIGHT, 20_000)).chaserSteps]).toEqual([
      [],
      2,
    ]);
  });
});

test.each([
  ['a pack', pack(80, 40)],
  ['no questions', []],
])('the first suggestion, again and again, ends a game against it with %s', (_, questions) => {
  expect(gameOn(againstComputer('hard', {}, new Show(questions)).followSuggestions(3000)).round.phase).toBe('result');
});

describe('its strength', () => {
  const share = (draw: (random: () => number) => boolean, random = seeded(3)) =>
    Array.from({ length: 4000 }, () => draw(random)).filter(Boolean).length / 4000;

  test.each([
    ['easy', 'medium', 0.62],
    ['normal', undefined, 0.76],
    ['hard', 'medium', 0.88],
    ['normal', 'easy', 0.856],
    ['normal', 'hard', 0.64],
  ])('at %s, it knows %s questions %f of the time, and guesses a third of the rest', (bot, difficulty, chance) => {
    const question = { text: 'Who?', answer: 'Me', difficulty };
    expect(Math.abs(share((random) => knows(bot, question, random)) - chance)).toBeLessThan(0.02);
    const right = share((random) => chooseAnswer(bot, question, random).off === 0);
    expect(Math.abs(right - chance - (1 - chance) / 3)).toBeLessThan(0.02);
  });

  test('each wins more, knows more and is quicker than the one below', () => {
    const [easy, normal, hard] = BOT_LEVELS.map((bot) => record(bot, 10));
    for (const [weaker, stronger] of [
      [easy, normal],
      [normal, hard],
    ]) {
      for (const figure of ['wins', 'accuracy']) expect(stronger[figure]).toBeGreaterThan(weaker[figure]);
      expect(stronger.secondsEach).toBeLessThan(weaker.secondsEach);
    }
  });
});
