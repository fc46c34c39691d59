import { describe, expect, test } from 'vitest';
import { CARDS } from '@/lib/games/risk/cards';
import type { Territory } from '@/lib/games/risk/map';
import type { RiskView } from '@/lib/games/risk/views';
import type { Show } from '../../support/show';
import { ownedBy } from '../referee';
import { arrange, from, gameOn, holding, move, NAMES, ranksOn, seatOf, start, stateOf, STRAIT, strait } from '../table';
import { SURE_WIN, turnOn, type Layout } from '../table';

const capture = (show: Show) => show.loadDice(...SURE_WIN).play(move('attack', STRAIT));

describe('R22: choosing', () => {
  const choosing = (seed = 1) => start({ goal: 'capitals', placing: 'auto' }, undefined, seed);
  const home = (show: Show, place: number, nth = 0) => ownedBy(stateOf(show), place)[nth];
  const choose = (show: Show, place: number, nth = 0) =>
    show.play(from(NAMES[place], 'chooseCapital', { territory: home(show, place, nth) }));
  const shown = (show: Show) => (show.display.game as unknown as RiskView).players.map(({ capital }) => capital);

  test.each(['turns', 'together', 'auto'] as const)('comes after the armies are placed: %s', (placing) => {
    const show = start({ goal: 'capitals', placing });
    if (placing !== 'auto') show.play('Shift+Enter');
    expect([turnOn(show), gameOn(show).players.map(({ armies }) => armies)]).toEqual(['Ann capitals', [35, 35, 35]]);
  });

  test('is secret, in any order, can be changed, and all are shown together', () => {
    const show = choose(choose(choose(choosing(), 2), 0), 2, 1);
    expect([shown(show), seatOf(show, 'Cy').capital]).toEqual([[null, null, null], home(show, 2, 1)]);
    expect(show.operator.hint).toContain('Waiting for Bo.');
    expect([shown(choose(show, 1)), turnOn(show)]).toEqual([
      [home(show, 0), home(show, 1), home(show, 2, 1)],
      'Ann place',
    ]);
  });

  test('has to be a territory of your own, and the operator can choose for anyone', () => {
    const show = choosing();
    const territory = home(show, 1);
    expect(show.attempt(from('Ann', 'chooseCapital', { territory }))?.message).toContain('another side');
    expect(seatOf(show.play(move('chooseCapital', { territory })), 'Bo').capital).toBe(territory);
  });

  test('the suggestion names no territory', () => {
    expect([choosing().suggestions[0].label, gameOn(choosing()).advice]).toEqual([
      'Choose Ann’s capital for them',
      null,
    ]);
  });
});

describe('R22: play', () => {
  const CAPITALS: Territory[] = ['peru', 'kamchatka', 'egypt', 'siam', 'iceland', 'quebec'];

  /** Ann holds these capitals, and is about to take Bo's. */
  function assault(players: number, held: Territory[], layout: Layout = {}) {
    const capitals = CAPITALS.slice(0, players);
    const rest = capitals.map((_, place) => place).slice(1);
    return arrange(strait(9, 2, { names: NAMES.slice(0, players), capitals, rest, land: holding(0, held), ...layout }));
  }

  test.each<['all' | 'short', number, Territory[], boolean]>([
    ['all', 3, ['peru', 'egypt'], true],
    ['all', 3, ['egypt'], false],
    ['all', 4, ['peru', 'egypt'], false],
    ['all', 4, ['peru', 'egypt', 'siam'], true],
    ['short', 3, ['peru'], false],
    ['short', 4, ['peru', 'egypt'], true],
    ['short', 4, ['egypt', 'siam'], false],
    ['short', 5, ['peru', 'egypt'], false],
    ['short', 5, ['peru', 'egypt', 'siam'], true],
    ['short', 6, ['peru', 'egypt'], false],
    ['short', 6, ['peru', 'iceland', 'quebec'], true],
  ])('%s with %i players: do %j and Kamchatka win? %s', (capitals, players, held, won) => {
    const show = capture(assault(players, held, { options: { capitals } }));
    expect([gameOn(show).finished, ranksOn(show)[0] === 1]).toEqual([won, won]);
  });

  test('losing your capital does not put you out', () => {
    const show = capture(assault(3, ['peru'])).play(move('occupy', { armies: 3 }), move('pass'));
    expect([turnOn(show), seatOf(show, 'Bo').objective.standing]).toEqual(['Bo place', '0 of 3 capitals']);
  });

  test('the capitals’ cards have left the deck, so it runs out without them', () => {
    const inPlay = CARDS.filter((card) => !CAPITALS.slice(0, 3).includes(card as Territory));
    const [last, held, ...discards] = inPlay;
    for (let seed = 0; seed < 8; seed++) {
      const show = arrange({ capitals: CAPITALS.slice(0, 3), hands: [[], [held]], discards, captured: true }, seed);
      expect(gameOn(show.play(move('pass'))).hands[0]).toEqual([last]);
    }
  });
});
