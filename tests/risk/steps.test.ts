import { describe, expect, test } from 'vitest';
import { TURN_STEPS } from '@/lib/games/risk/steps';
import { act, type Show } from '../support/show';
import { arrange, corner, deal, from, gameOn, holders, move, start, STRAIT, turnOn, type Layout } from './table';

const ALBERTA = { alberta: [0, 1] } satisfies Layout['land'];
const KEYS = { cards: 't', place: 'l', attack: 'a', fortify: 'f' };

describe('the steps of a turn', () => {
  test('R3, R5: a phone plays a whole turn, and every screen has the map and the step', () => {
    const [hand] = deal('ccc');
    const show = corner(5, 1, { step: 'place', hands: [hand], land: ALBERTA });
    const moves = [
      from('Ann', 'goTo', { step: 'cards' }),
      from('Ann', 'trade', { cards: hand }),
      from('Ann', 'place', { armies: { alaska: 1, alberta: 2 } }),
      from('Ann', 'place', { armies: { alberta: 4 } }),
      from('Ann', 'attack', { ...STRAIT, dice: 2 }),
      from('Ann', 'occupy', { armies: 4 }),
      from('Ann', 'goTo', { step: 'fortify' }),
      from('Ann', 'fortify', { from: 'alberta', to: 'alaska', armies: 5 }),
    ];
    show.loadDice(6, 6, 1);
    expect(moves.map((one) => turnOn(show.play(one))).join(', ')).toBe(
      'Ann cards, Ann place, Ann place, Ann attack, Ann occupy, Ann attack, Ann fortify, Bo place',
    );
    expect(holders(show, 'alberta', 'alaska', 'kamchatka')).toBe('Ann 2, Ann 7, Ann 4');
    const { land, step } = gameOn(show);
    expect([show.display.game, show.audience.game]).toMatchObject(Array(2).fill({ land, step }));
  });

  const DEFEND = { step: { name: 'defend', order: { ...STRAIT, dice: 1 } }, options: { defence: 'choose' } } as const;
  const at = (layout: Layout) => () => corner(5, 2, layout);
  const all = (reason: string) => Array(4).fill(reason);
  const [PLACE_FIRST, LATE, PLACED] = ['place the reinforcements: 3 to go', 'start of a turn', 'are placed'];

  test.each([
    ['while setting up', start, all('Turns begin once')],
    ['with two cards', at({ step: 'place', hands: deal('ii') }), ['has 2 cards', null, PLACE_FIRST, PLACE_FIRST]],
    ['with three cards', at({ step: 'place', hands: deal('iic') }), [null, null, PLACE_FIRST, PLACE_FIRST]],
    ['with five cards', at({ step: 'cards', hands: deal('iicca') }), [null, ...all('turned in first').slice(1)]],
    ['while attacking', at({ hands: deal('iii') }), [LATE, PLACED, null, null]],
    ['while fortifying', at({ step: 'fortify' }), [LATE, PLACED, null, null]],
    ['with no army to spare', () => corner(1, 1, { step: 'fortify' }), [LATE, PLACED, 'No territory with two', null]],
    ['while the defender chooses', at(DEFEND), all('The defender is choosing')],
    ['after a capture', at({ step: { name: 'occupy', ...STRAIT }, land: { kamchatka: [0, 1] } }), all('move in')],
    ['at the end', () => arrange({ rest: [0], step: { name: 'over', goal: 'world', replay: null } }), all('is over')],
  ])('R4: %s, each button works or says why not, and the menu saves and quits', (_, begin, reasons) => {
    const show = begin();
    TURN_STEPS.forEach((step, n) => {
      const copy = show.fork();
      const answer = copy.attempt(KEYS[step])?.message ?? turnOn(copy);
      expect(answer).toContain(reasons[n] ?? `Ann ${step}`);
    });
    expect([show.save().game, show.play(act('room.endGame')).operator.scene]).toEqual(['risk', 'lobby']);
  });

  test.each([
    ['attack', 'place', STRAIT],
    ['blitz', 'cards', STRAIT],
    ['attack', 'fortify', STRAIT],
    ['fortify', 'place', { from: 'alaska', to: 'alberta', armies: 1 }],
    ['pass', 'place', {}],
    ['place', 'attack', { armies: { alaska: 1 } }],
    ['occupy', 'attack', { armies: 1 }],
    ['defend', 'attack', { dice: 1 }],
  ] as const)('R4: %s is refused in the %s step', (action, step, params) => {
    expect(corner(5, 1, { step, land: ALBERTA }).attempt(move(action, params))?.code).toBe('not-now');
  });

  test.each([
    ['goTo', { step: 'fortify' }],
    ['aim', { at: STRAIT }],
    ['attack', STRAIT],
    ['pass', {}],
  ])('only the player whose turn it is may %s', (action, params) => {
    expect(corner(5, 1).attempt(from('Bo', action, params))?.message).toBe('It is Ann’s move.');
  });

  test('R5: the room sees the attack that is being chosen, until it is rolled or dropped', () => {
    const aiming = () => corner(5, 5).play(from('Ann', 'aim', { at: STRAIT }));
    expect(aiming().display.game).toMatchObject({ aim: STRAIT });
    const after = [move('aim', { at: null }), move('attack', STRAIT), 'f', 'Shift+e'];
    expect(after.map((step) => gameOn(aiming().play(step)).aim)).toEqual([null, null, null, null]);
    expect(aiming().attempt(move('aim', { at: { from: 'alaska', to: 'peru' } }))?.code).toBe('not-allowed');
  });

  test('a double tap rolls once', () => {
    const show = corner(9, 9);
    const tap = { ...from('Ann', 'attack', STRAIT), moment: show.room.moment };
    expect(show.play(tap).attempt(tap)?.code).toBe('too-late');
  });
});

describe('hands', () => {
  const hands = deal('iw', 'ccaaw', '');
  const everyPhone = (show: Show) => [show.display, show.audience, show.phone('Cy'), show.phone('Late')];

  test('R3, R6: each phone has its own, the console has all, and the display has counts', () => {
    const show = corner(5, 1, { hands }).join('Late');
    expect(['Ann', 'Bo', 'Cy', 'Late'].map((name) => show.phone(name).game)).toEqual([
      ...hands.map((hand, place) => ({ place, hand, objective: null, placing: null, capital: null })),
      null,
    ]);
    expect(gameOn(show).hands).toEqual(hands);
    expect(show.display.game).toMatchObject({ players: [{ cards: 2 }, { cards: 5 }, { cards: 0 }] });
  });

  test('R6: other cards in the same numbers look the same to everyone else', () => {
    const [one, other] = [hands, deal('ac', 'iiiic', '')].map((held) => corner(5, 1, { hands: held }).join('Late'));
    expect(everyPhone(other)).toEqual(everyPhone(one));
  });

  test.each([
    ['four cards', 'iiic', 'iicc'],
    ['five cards', 'iiicc', 'wwaac'],
  ])('R6: with %s, the console’s words do not tell which', (_, ...kinds) => {
    const [one, other] = kinds.map((hand) => {
      const { hint, actions, blocked } = corner(5, 1, { step: 'cards', hands: deal(hand) }).operator;
      return { hint, actions, blocked };
    });
    expect(other).toEqual(one);
  });

  test('R6: a rival cannot probe a hand by offering sets from it', () => {
    const [held, elsewhere] = deal('iii', 'ccc');
    const show = corner(5, 1, { step: 'cards', hands: [held] });
    const answers = [held, elsewhere].map((cards) => show.attempt(from('Bo', 'trade', { cards }))?.message);
    expect(answers).toEqual(['It is Ann’s move.', 'It is Ann’s move.']);
  });
});
