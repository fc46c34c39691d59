import { describe, expect, test } from 'vitest';
import { timeLeft } from '@/lib/timing/countdown';
import { IN_FLIGHT } from '../support/links';
import { act, Show, type Step } from '../support/show';
import { corner, deal, from, gameOn, holders, move, start, STRAIT, SURE_WIN, turnOn, type Layout } from './table';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const placeOne = from('Ann', 'place', { armies: { alaska: 1 } });
const setBot = (bot: string | null, player = 'p1') => act('room.setBot', { player, bot });

/** Ann has 9 armies, and a minute that is running. */
const timed = (layout: Layout = {}) =>
  corner(9, 2, { ...layout, options: { turnSeconds: 60, ...layout.options } }).play('c');

function clockOn(show: Show) {
  const { clock } = gameOn(show);
  return clock && `${timeLeft(clock, show.now) / 1000} ${clock.running ? 'running' : 'stopped'}`;
}

describe.each([
  ['the clock', [MINUTE + IN_FLIGHT], 'ran out of time'],
  ['the operator', ['Shift+n', 'Shift+n'], 'had the turn ended'],
])('a turn ended by %s', (_, ending: Step[], did) => {
  const LAST_STAND: Layout = { land: { japan: [2, 1] }, hands: deal('iiic', 'ccaaa') };
  const attack = move('attack', STRAIT);

  test.each([
    ['with armies to place', { step: 'place' }, [], 9 + 3, 0],
    ['with some of them placed', { step: 'place' }, [placeOne], 9 + 3, 0],
    ['while looking at a set that could wait', { step: 'cards', hands: deal('iii') }, [], 9 + 3, 3],
    ['with a set that is due', { step: 'cards', hands: deal('iiicc') }, [], 9 + 3 + 4, 2],
    ['while attacking', {}, [], 9, 0],
    ['while moving in', {}, [attack], 9, 1],
    ['after a capture', {}, [attack, move('occupy', { armies: 3 })], 9, 1],
    ['while fortifying', { captured: true }, ['f'], 9, 1],
    ['while moving in on nine cards', LAST_STAND, [attack], 9 + 4 + 6, 3 + 1],
    ['with nine cards to turn in', LAST_STAND, [attack, move('occupy', { armies: 3 })], 9 + 4 + 6, 3 + 1],
  ] as [string, Layout, Step[], number, number][])('R18: %s loses nothing', (_, layout, steps, armies, cards) => {
    const show = timed(layout).loadDice(...SURE_WIN);
    show.play(...steps, ...ending);
    expect(gameOn(show).players[0]).toMatchObject({ armies, cards, reserve: 0 });
    expect([turnOn(show), gameOn(show).news[0]]).toMatchObject([
      expect.stringMatching(/^(Bo|Cy) place/),
      { by: 0, did },
    ]);
    expect(clockOn(show)).toMatch(/^(60|59.8) running/);
  });

  test('R18: in the last round ends the game, with its armies counted', () => {
    const show = timed({ step: 'place', current: 2, options: { goal: 'rounds', rounds: 1 } }).play(...ending);
    expect([gameOn(show).finished, gameOn(show).players[2].armies, show.wakeTime]).toEqual([true, 39 + 3, null]);
  });
});

describe('a phone that is asleep or gone', () => {
  test.each(['place', 'attack', 'fortify'] as const)('R18: with no clock, the %s step waits for ever', (step) => {
    const show = corner(9, 2, { step });
    expect([show.wakeTime, turnOn(show.play(24 * HOUR))]).toEqual([null, `Ann ${step}`]);
  });

  test('R18: a sleeping defender costs the attacker no time', () => {
    const show = timed({ options: { defence: 'choose' } }).play(20_000, move('attack', STRAIT), HOUR);
    expect([turnOn(show), clockOn(show)]).toEqual(['Ann defend', '40 stopped']);
    expect(clockOn(show.play(from('Bo', 'defend', { dice: 1 }), 5000))).toBe('35 running');
  });

  test('R18: ending a turn that waits for the defender calls the attack off', () => {
    const show = timed({ options: { defence: 'choose' }, captured: true }).play(
      move('blitz', STRAIT),
      move('cutShort'),
    );
    expect([holders(show, 'alaska', 'kamchatka'), turnOn(show)]).toEqual(['Ann 9, Bo 2', 'Bo place']);
    expect(gameOn(show).players[0].cards).toBe(1);
  });

  test('R18: a removed player keeps their turn, land and cards, for the operator or a bot to play', () => {
    const show = corner(9, 2, { step: 'place', hands: deal('ic') }).play(
      act('room.removePlayer', { player: 'p1' }),
      HOUR,
    );
    expect([turnOn(show), gameOn(show).players[0]]).toMatchObject(['Ann place', { armies: 9, cards: 2, out: false }]);
    expect(show.attempt(placeOne)?.code).toBe('unauthorised');
    expect(holders(show.fork().play({ ...placeOne, by: undefined }), 'alaska')).toBe('Ann 10');
    expect(gameOn(show.play(setBot('easy'), 10_000)).players[0].armies).toBeGreaterThan(9);
  });
});

describe('the turn clock', () => {
  test('starts with the first turn, and not while setting up', () => {
    const show = start({ turnSeconds: 30 }).play(HOUR);
    expect([clockOn(show), clockOn(show.play('Shift+Enter'))]).toEqual([null, '30 running']);
    expect(clockOn(start({ turnSeconds: 30, placing: 'auto' }))).toBe('30 running');
  });

  test('covers the whole turn, and is fresh for the next', () => {
    const show = timed({ step: 'place' }).play(10_000, move('place', { armies: { alaska: 3 } }), 10_000, 'f');
    expect([clockOn(show), clockOn(show.play('Shift+e'))]).toEqual(['40 running', '60 running']);
  });

  test('waits for a move that is on its way, and then sounds', () => {
    const show = timed().play(MINUTE + IN_FLIGHT - 1);
    expect(show.fork().attempt({ ...from('Ann', 'attack', STRAIT), lag: IN_FLIGHT })).toBeNull();
    expect([turnOn(show), show.play(1).cues]).toEqual(['Ann attack', ['timeUp', 'turn']]);
  });

  test('can be stopped and started by the operator', () => {
    const show = timed().play(15_000, 'c', HOUR);
    expect([clockOn(show), clockOn(show.play('c', 5000))]).toEqual(['45 stopped', '40 running']);
    expect(corner(9, 2).attempt('c')?.message).toBe('This turn has no clock.');
  });

  test.each([
    ['an undo', [placeOne, 5000, 'Mod+z'], 50],
    ['a redo', [placeOne, 5000, 'Mod+z', 'Mod+Shift+z'], 45],
    ['undoing a turn that ran out', [placeOne, 55_000, 'Mod+z'], 50],
    ['undoing a turn that the operator ended', [move('cutShort'), 5000, 'Mod+z'], 50],
  ])('is stopped by %s, until the next move', (_, steps, left) => {
    const show = timed({ step: 'place' }).play(10_000, ...steps, HOUR);
    expect([turnOn(show), clockOn(show)]).toEqual(['Ann place', `${left} stopped`]);
    expect(clockOn(show.play(placeOne, 1000))).toBe(`${left - 1} running`);
  });

  test('is stopped by a crash, even one as time runs out', () => {
    expect(clockOn(timed().play(20_000).crash(HOUR).play(HOUR))).toBe('40 stopped');
    const late = timed()
      .play(MINUTE + 100)
      .crash(HOUR);
    expect([turnOn(late.play(HOUR)), turnOn(late.play('c', 1000))]).toEqual(['Ann attack', 'Bo place']);
  });

  test('is saved stopped, with the time that was left', () => {
    expect(timed().play(20_000).save().state.clock).toEqual({ running: false, left: 40_000, length: MINUTE });
  });

  test('does not run in a bot’s turn', () => {
    expect(clockOn(timed().play(setBot('easy', 'p2'), 'Shift+e'))).toBeNull();
  });

  test('never runs out on a bot that takes over at the last moment, and runs again for the next person', () => {
    const show = timed({ step: 'place' }).play(MINUTE - 10, setBot('normal'), 1000);
    expect([turnOn(show)[0], clockOn(show), show.cues.includes('timeUp')]).toEqual(['A', null, false]);
    for (let moves = 0; moves < 100 && gameOn(show).current === 0; moves++) show.play(show.wakeTime! - show.now);
    expect(clockOn(show)).toBe('60 running');
  });

  describe('of a seat that a bot hands back in mid-turn', () => {
    const relieved = () => timed({ step: 'place' }).play(setBot('easy'), { ...placeOne, by: undefined });

    test('is a full one, which runs out, and handing back is no step to undo', () => {
      const show = relieved();
      const { past } = show.room;
      expect([clockOn(show), clockOn(show.play(setBot(null))), show.room.past]).toEqual([null, '60 running', past]);
      expect(turnOn(show.play(MINUTE + IN_FLIGHT))).toBe('Bo place');
    });

    test('starts too when a new phone takes the seat', () => {
      const show = relieved().claim('Ann');
      const [{ number }] = show.operator.claims.waiting;
      expect(clockOn(show.play(act('room.approveClaim', { number })))).toBe('60 running');
    });

    test.each([
      ['an undo into the bot’s moves', () => relieved().play({ ...placeOne, by: undefined }, setBot(null), 'Mod+z')],
      [
        'a person loading a save from the bot’s turn',
        () => new Show().join('Di').play(act('room.loadGame', { file: relieved().save(), seats: { p1: 'p1' } })),
      ],
    ])('is full after %s, and waits for C or the next move', (_, reach) => {
      const show = reach();
      const after = (step: Step) => clockOn(show.fork().play(step, 1000));
      expect([clockOn(show), after('c'), after({ ...placeOne, by: undefined })]).toEqual([
        '60 stopped',
        '59 running',
        '59 running',
      ]);
    });

    test('cannot be started while the bot plays', () => {
      expect(relieved().attempt('c')?.message).toBe('This turn has no clock.');
    });

    test('waits behind a holding screen', () => {
      expect(clockOn(relieved().play(act('room.interval', { on: true }), setBot(null), HOUR))).toBe('60 stopped');
    });

    test('is not started for another seat’s sake', () => {
      expect(clockOn(relieved().play(setBot('easy', 'p2'), setBot(null, 'p2')))).toBeNull();
    });
  });

  test.each([
    [null, null, null],
    [20, '60 running', '20 running'],
  ])('can be changed to %s in mid-game', (turnSeconds, now, next) => {
    const show = timed().play(move('configure', { turnSeconds }));
    expect([clockOn(show), clockOn(show.play('Shift+e'))]).toEqual([now, next]);
  });

  test('a change that names no setting is refused, and so is not a place for undo to stop', () => {
    expect(timed().attempt(move('configure', {}))?.message).toBe('Name at least one setting.');
  });
});
