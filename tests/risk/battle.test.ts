import { describe, expect, test } from 'vitest';
import { reasonOf } from '@/lib/refusal';
import { english } from '../support/language';
import { act, type Show } from '../support/show';
import { corner, from, gameOn, holders, move, STRAIT, SURE_WIN, turnOn, type Layout } from './table';

const front = (show: Show) => holders(show, 'alaska', 'kamchatka');
const faces = (dice: string) => [...dice.replace(/\D/g, '')].map(Number);
const roll = (dice?: number) => move('attack', { ...STRAIT, dice });
const blitz = (stopAt?: number) => move('blitz', { ...STRAIT, stopAt });

describe('a roll', () => {
  test.each([
    [9, 9, '6 v 54', 'Ann 9, Bo 8'],
    [9, 9, '5 v 15', 'Ann 8, Bo 9'],
    [9, 9, '64 v 53', 'Ann 9, Bo 7'],
    [9, 9, '46 v 45', 'Ann 8, Bo 8'],
    [9, 9, '33 v 33', 'Ann 7, Bo 9'],
    [9, 9, '126 v 25', 'Ann 8, Bo 8'],
    [9, 9, '145 v 34', 'Ann 9, Bo 7'],
    [9, 9, '666 v 66', 'Ann 7, Bo 9'],
    [9, 1, '666 v 6', 'Ann 8, Bo 1'],
    [2, 2, '1 v 11', 'Ann 1, Bo 2'],
    [3, 2, '55 v 56', 'Ann 1, Bo 2'],
  ])('R14: %i against %i, rolling %s, leaves %s', (ours, theirs, dice, board) => {
    const show = corner(ours, theirs).loadDice(...faces(dice));
    expect([front(show.play(roll(dice.indexOf(' ')))), turnOn(show)]).toEqual([board, 'Ann attack']);
  });

  test.each([
    [2, 1, [1, 1]],
    [3, 2, [2, 2]],
    [4, 1, [3, 1]],
    [9, 9, [3, 2]],
  ])('R14: %i against %i roll %j dice unless told otherwise', (ours, theirs, dice) => {
    const { battle } = gameOn(corner(ours, theirs).play(roll()));
    expect([battle?.attack.length, battle?.defence.length]).toEqual(dice);
  });

  test('R14: the room sees the dice paired off, highest first, with the losses', () => {
    const show = corner(9, 9).loadDice(2, 6, 4, 4, 5).play(roll());
    expect(show.display.game).toMatchObject({
      battle: { ...STRAIT, defender: 1, attack: [6, 4, 2], defence: [5, 4], lost: [1, 1], rolls: 1, captured: false },
    });
  });

  test.each([
    ['one army', 1, roll(), 'only the one army'],
    ['one army, in a blitz', 1, blitz(), 'only the one army'],
    ['as many dice as armies', 2, roll(2), '2 dice need 3 armies'],
    ['three dice with three armies', 3, roll(3), '3 dice need 4 armies'],
    ['four dice', 9, roll(4), 'dice: '],
    ['no dice', 9, roll(0), 'dice: '],
    ['no border', 9, move('attack', { from: 'alaska', to: 'japan' }), 'Alaska does not border Japan.'],
    ['no border, in a blitz', 9, move('blitz', { from: 'alaska', to: 'japan' }), 'Alaska does not border Japan.'],
    ['one’s own land', 9, move('attack', { from: 'alaska', to: 'alberta' }), 'Alberta is your own.'],
    ['another side’s armies', 9, move('attack', { from: 'kamchatka', to: 'yakutsk' }), 'belongs to another side'],
    ['a floor that is reached', 5, blitz(5), 'down to 5 already'],
    ['a floor of none', 5, blitz(0), 'stopAt: '],
  ])('R14: an attack is refused for %s', (_, ours, attack, reason) => {
    expect(reasonOf(corner(ours, 5, { land: { alberta: [0, 1] } }).attempt(attack), english).message).toContain(reason);
  });

  test('R14: one can attack again and again, even after looking at Fortify', () => {
    const show = corner(9, 9).loadDice(...SURE_WIN, ...SURE_WIN, ...SURE_WIN);
    expect(front(show.play(roll(), roll(), 'f', 'a', roll()))).toBe('Ann 9, Bo 3');
  });

  test.each([
    ['a roll', roll()],
    ['a blitz', blitz()],
  ])('undoing %s restores the board and is announced', (_, attack) => {
    const show = corner(9, 9);
    const before = gameOn(show);
    const after = gameOn(show.play(attack));
    expect([show.play('Mod+z').cues, gameOn(show)]).toEqual([['undo', 'rollUndone'], before]);
    expect(gameOn(show.play('Mod+Shift+z'))).toEqual(after);
  });

  test('undo passes over looking at an attack or a step, and announces no roll for another move', () => {
    const show = corner(9, 9, { step: 'place' }).play(move('place', { armies: { alaska: 3 } }));
    show.play(move('aim', { at: STRAIT }), 'f', 'Mod+z');
    expect([show.cues, turnOn(show), front(show)]).toEqual([['undo'], 'Ann place', 'Ann 9, Bo 9']);
  });
});

describe('a blitz', () => {
  test.each([
    ['goes on until the territory falls', 6, 3, undefined, '666 11, 111 6, 666 1', 'Ann 2, Ann 3'],
    ['or until one army is left', 4, 3, undefined, '111 66, 1 66', 'Ann 1, Bo 3'],
    ['or until its floor', 9, 3, 5, '111 66, 11 66', 'Ann 5, Bo 3'],
    ['rolls one die when two losses would break the floor', 9, 3, 6, '111 66, 1 66', 'Ann 6, Bo 3'],
    ['keeps its floor at home after a capture', 9, 1, 7, '66 1', 'Ann 7, Ann 2'],
  ])('%s', (_, ours, theirs, stopAt, dice, board) => {
    const show = corner(ours, theirs).loadDice(...faces(dice));
    expect([front(show.play(blitz(stopAt))), gameOn(show).battle?.rolls]).toEqual([board, dice.split(',').length]);
  });
});

describe('the defender’s choice', () => {
  const choosing = (theirs = 5) => corner(9, theirs, { options: { defence: 'choose' } });
  const defend = (dice: number, by = 'Bo') => from(by, 'defend', { dice });

  test.each([
    [1, 'Ann 9, Bo 4'],
    [2, 'Ann 9, Bo 3'],
  ])('nothing is rolled until they choose %i', (dice, board) => {
    const show = choosing().loadDice(...SURE_WIN);
    expect([front(show.play(roll())), show.cues, turnOn(show)]).toEqual(['Ann 9, Bo 5', ['challenge'], 'Ann defend']);
    expect([front(show.play(defend(dice))), turnOn(show)]).toEqual([board, 'Ann attack']);
  });

  test('is theirs or the operator’s, and is one die or two', () => {
    const show = choosing().play(roll(2));
    const refused = [defend(1, 'Ann'), defend(1, 'Cy'), defend(0), defend(3), from('Ann', 'pass')];
    expect(refused.map((step) => show.attempt(step)?.code).join()).toBe(
      'forbidden,forbidden,bad-params,bad-params,not-now',
    );
    expect(gameOn(show.play(move('defend', { dice: 2 }))).battle?.attack).toHaveLength(2);
  });

  test('is not asked of a single army', () => {
    expect(gameOn(choosing(1).play(roll())).battle?.defence).toHaveLength(1);
  });

  test('holds for a whole blitz', () => {
    const show = choosing(3).loadDice(...faces('666 1, 666 1, 666 1'));
    expect(gameOn(show.play(blitz(), defend(1))).battle).toMatchObject({ rolls: 3, lost: [0, 3], captured: true });
  });

  test('is made by a bot that holds the seat', () => {
    const show = choosing().play(act('room.setBot', { player: 'p2', bot: 'easy' }), roll(), 10_000);
    expect([turnOn(show), gameOn(show).battle?.rolls]).toEqual(['Ann attack', 1]);
  });
});

describe('a capture', () => {
  const taken = (ours: number, dice: number) =>
    corner(ours, 1)
      .loadDice(...Array(dice).fill(6), 1)
      .play(roll(dice));

  test.each([
    [9, 3, [3, 4, 5, 6, 7, 8]],
    [5, 2, [2, 3, 4]],
    [3, 1, [1, 2]],
  ])('R15: from %i armies with %i dice, %j can move in', (ours, dice, choices) => {
    const show = taken(ours, dice);
    expect(front(show)).toBe(`Ann ${ours - dice}, Ann ${dice}`);
    const boards = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((armies) => {
      const copy = show.fork();
      return copy.attempt(move('occupy', { armies })) ? [] : [front(copy)];
    });
    expect(boards).toEqual(choices.map((armies) => `Ann ${ours - armies}, Ann ${armies}`));
  });

  test.each([1, 2, 3])('R15: with %i dice and no more to spare, there is nothing to choose', (dice) => {
    const show = taken(dice + 1, dice);
    expect([front(show), turnOn(show)]).toEqual([`Ann 1, Ann ${dice}`, 'Ann attack']);
  });

  test('R15: the move in comes before anything else', () => {
    const show = taken(9, 3);
    const others = [move('attack', { from: 'alaska', to: 'alberta' }), 'Shift+e', 'f'];
    expect(others.map((step) => show.attempt(step)?.code)).toEqual(Array(3).fill('not-now'));
  });

  test.each([
    ['a territory', {}, ['roll', 'capture'], 'took Kamchatka'],
    [
      'a continent',
      { rest: [0], land: { japan: [0, 1], peru: [1, 1], brazil: [2, 1] } },
      ['roll', 'capture', 'continent'],
      'holds all of Asia',
    ],
    ['a last territory', { land: { japan: [2, 1] } }, ['roll', 'capture', 'eliminated'], 'eliminated'],
  ] as [string, Layout, string[], string][])('of %s is announced', (_, layout, cues, did) => {
    const show = corner(9, 2, layout).loadDice(...SURE_WIN);
    expect([show.play(roll()).cues, gameOn(show).news[0]]).toMatchObject([cues, { by: 0, did }]);
  });
});

describe('fortifying', () => {
  // Alaska, Alberta, Ontario and Quebec are a chain. Peru is cut off.
  const land: Layout['land'] = { alberta: [0, 1], ontario: [0, 1], quebec: [0, 1], peru: [0, 1] };
  const table = (fortify: 'adjacent' | 'chain') => corner(5, 5, { land, options: { fortify }, captured: true });

  test.each([
    ['adjacent', 'alberta', 1, 'Ann 4, Ann 2'],
    ['adjacent', 'alberta', 4, 'Ann 1, Ann 5'],
    ['chain', 'alberta', 4, 'Ann 1, Ann 5'],
    ['chain', 'quebec', 3, 'Ann 2, Ann 4'],
  ] as const)('R17: %s, to %s with %i, leaves %s and ends the turn', (rule, to, armies, board) => {
    const show = table(rule).play(move('fortify', { from: 'alaska', to, armies }));
    expect([holders(show, 'alaska', to), turnOn(show), gameOn(show).players[0].cards]).toEqual([board, 'Bo place', 1]);
  });

  test.each([
    ['adjacent', 'alaska', 'alberta', 5, 'at most 4 can move'],
    ['adjacent', 'alaska', 'alberta', 0, 'armies: '],
    ['adjacent', 'alberta', 'alaska', 1, 'only the one army'],
    ['adjacent', 'alaska', 'ontario', 1, 'Alaska does not border Ontario.'],
    ['adjacent', 'alaska', 'kamchatka', 1, 'Kamchatka belongs to another side.'],
    ['adjacent', 'kamchatka', 'alaska', 1, 'Kamchatka belongs to another side.'],
    ['chain', 'alaska', 'alaska', 1, 'another territory'],
    ['chain', 'alaska', 'peru', 1, 'No chain'],
    ['chain', 'alaska', 'quebec', 5, 'at most 4 can move'],
  ] as const)('R17: %s, from %s to %s with %i, is refused', (rule, source, to, armies, reason) => {
    expect(reasonOf(table(rule).attempt(move('fortify', { from: source, to, armies })), english).message).toContain(
      reason,
    );
  });

  test.each([[['Shift+e']], [['f', 'Shift+e']]])('R17: passing with %j ends the turn and moves nothing', (keys) => {
    const show = table('adjacent');
    const { land: before } = gameOn(show);
    expect([turnOn(show.play(...keys)), gameOn(show).land]).toEqual(['Bo place', before]);
  });
});
