import { describe, expect, test } from 'vitest';
import { reasonOf } from '@/lib/refusal';
import { CARDS, kindOf, type Card } from '@/lib/games/risk/cards';
import { CONTINENTS, TERRITORIES, type Territory } from '@/lib/games/risk/map';
import { english } from '../support/language';
import type { Show } from '../support/show';
import { arrange, corner, deal, gameOn, holders, idleTurn, move, NAMES, stateOf, STRAIT } from './table';
import { SURE_WIN, turnOn, type Layout } from './table';

const reserve = (show: Show) => gameOn(show).players[gameOn(show).current].reserve;
const counts = (show: Show) => gameOn(show).players.map(({ cards }) => cards);
const trade = (cards: Card[], bonus?: Card) => move('trade', { cards, bonus });
const annHolds = (territories: readonly Card[]): Layout['land'] =>
  Object.fromEntries(territories.map((at) => [at, [0, 1]]));

/** Ann at the start of her turn, with 3 armies to place. */
const holding = (hand: Card[], layout: Layout = {}) => corner(4, 2, { step: 'cards', hands: [hand], ...layout });

describe('reinforcements', () => {
  /** What Ann gets for these, once Bo has passed. */
  const incomeFor = (territories: readonly Territory[]) =>
    reserve(arrange({ names: ['Ann', 'Bo'], current: 1, rest: [1], land: annHolds(territories) }).play('Shift+e'));
  const scattered = CONTINENTS.flatMap(({ territories }) => territories.slice(1));
  const whole = (...names: string[]) =>
    CONTINENTS.flatMap(({ name, territories }) => (names.includes(english(name)) ? territories : []));

  test.each([
    [1, 3],
    [11, 3],
    [12, 4],
    [14, 4],
    [15, 5],
    [36, 12],
  ])('R9: %i territories bring %i', (count, armies) => expect(incomeFor(scattered.slice(0, count))).toBe(armies));

  test.each([
    [['North America'], 3 + 5],
    [['South America'], 3 + 2],
    [['Europe'], 3 + 5],
    [['Africa'], 3 + 3],
    [['Asia'], 4 + 7],
    [['Australia'], 3 + 2],
    [['Asia', 'Australia'], 5 + 7 + 2],
  ])('R9: %j brings %i', (names, armies) => expect(incomeFor(whole(...names))).toBe(armies));

  test.each([
    [{ alaska: 3 }, 'Ann 7, Ann 1', 'Ann attack'],
    [{ alaska: 1, peru: 2 }, 'Ann 5, Ann 3', 'Ann attack'],
    [{ peru: 2, japan: 0 }, 'Ann 4, Ann 3', 'Ann place'],
  ])('R9: placing %j of 3 leaves %s, at %s', (armies, board, turn) => {
    const show = holding([], { step: 'place', land: annHolds(['peru']) }).play(move('place', { armies }));
    expect([holders(show, 'alaska', 'peru'), turnOn(show)]).toEqual([board, turn]);
  });

  test.each([
    [{ alaska: 4 }, 'Place from 1 to 3 armies.'],
    [{ alaska: 2, peru: 2 }, 'Place from 1 to 3 armies.'],
    [{}, 'Place from 1 to 3 armies.'],
    [{ alaska: 1, japan: 1 }, 'Japan belongs to another side.'],
    [{ alaska: 4, peru: -1 }, 'armies.peru: '],
    [{ atlantis: 1 }, 'armies'],
  ])('R9: placing %j of 3 is refused', (armies, reason) => {
    const show = holding([], { step: 'place', land: annHolds(['peru']) });
    expect(reasonOf(show.attempt(move('place', { armies })), english).message).toContain(reason);
  });
});

describe('the deck', () => {
  test('R10: 44 cards: one for each territory, 14 of each kind, and 2 wild', () => {
    const count = (kind: string) => CARDS.filter((card) => kindOf(card) === kind).length;
    expect(['infantry', 'cavalry', 'artillery', 'wild'].map(count)).toEqual([14, 14, 14, 2]);
    expect([new Set(CARDS).size, CARDS.filter((card) => kindOf(card) !== 'wild')]).toEqual([44, TERRITORIES]);
  });

  const attack = (to: string) => move('attack', { from: 'alaska', to });
  const moveIn = move('occupy', { armies: 3 });
  const WIN_ONE = [6, 6, 6, 1];

  test.each([
    ['no attack', [], [], 0],
    ['an attack that took nothing', SURE_WIN, [attack('kamchatka')], 0],
    ['a capture', WIN_ONE, [attack('alberta'), moveIn], 1],
    ['two captures', [...WIN_ONE, ...WIN_ONE], [attack('alberta'), moveIn, attack('northwest-territory'), moveIn], 1],
    ['a capture and then a defeat', [...WIN_ONE, 1, 1, 1, 6, 6], [attack('alberta'), moveIn, attack('kamchatka')], 1],
  ])('R10: a turn with %s earns its due, at its end, and the next turn none', (_, dice, moves, earned) => {
    const show = corner(20, 9).loadDice(...dice);
    expect(counts(show.play(...moves))).toEqual([0, 0, 0]);
    expect(counts(idleTurn(show.play('Shift+e')))).toEqual([earned, 0, 0]);
  });

  /** What Ann draws over many seeds when these are in hands and these have been turned in. */
  function draws(hands: Card[][], discards: Card[]) {
    const layout = { names: NAMES, hands: [[], ...hands], discards, captured: true };
    const shows = Array.from({ length: 60 }, (_, seed) => arrange(layout, seed).play('Shift+e'));
    const drawn = new Set(shows.flatMap((show) => gameOn(show).hands[0]));
    return { drawn, discards: stateOf(shows[0]).discards };
  }
  const hands = (count: number) => [0, 1, 2, 3, 4].map((n) => CARDS.slice(0, count).slice(6 * n, 6 * n + 6));

  test('R10: a card comes from the deck while it has any', () => {
    const discards = CARDS.slice(30, 42);
    expect(draws(hands(30), discards)).toEqual({ drawn: new Set(['wild-1', 'wild-2']), discards });
  });

  test('R10: the last card of the deck is drawn before any is reused', () => {
    expect(draws(hands(28), CARDS.slice(28, 43)).drawn).toEqual(new Set(['wild-2']));
  });

  test('R10: with the deck empty, the turned-in cards become the deck', () => {
    const discards = CARDS.slice(29);
    const { drawn, discards: left } = draws(hands(29), discards);
    expect([left, [...drawn].filter((card) => !discards.includes(card)), drawn.size > 10]).toEqual([[], [], true]);
  });
});

describe('sets', () => {
  test.each([
    ['iii', 4],
    ['ccc', 6],
    ['aaa', 8],
    ['ica', 10],
    ['iiw', 4],
    ['cwc', 6],
    ['waa', 8],
    ['iwa', 10],
    ['wwi', 10],
    ['wcw', 10],
  ])('R11: %s is a set, worth 4 as the first or %i with fixed values', (kinds, fixed) => {
    const [hand] = deal(kinds);
    const shows = [holding(hand), holding(hand, { options: { sets: 'fixed' }, setsTurnedIn: 7 })];
    expect(shows.map((show) => reserve(show.play(trade(hand))) - 3)).toEqual([4, fixed]);
    expect([counts(shows[0]), stateOf(shows[0]).discards]).toEqual([[0, 0, 0], hand]);
  });

  test.each(['iic', 'iai', 'cci', 'acc', 'aai', 'aca'])('R11: %s is no set', (kinds) => {
    const [hand] = deal(kinds);
    expect(holding(hand).attempt(trade(hand))?.message).toMatch(/^A set is three alike/);
  });

  test('R11: a set is three different cards from one’s own hand', () => {
    const [[a, b, c, d], [other]] = deal('iiii', 'i');
    const show = corner(4, 2, { step: 'cards', hands: [[a, b, c, d], [other]] });
    const offers = [
      [a, a, a],
      [a, b, a],
      [a, b, other],
      [a, b, 'wild-1'],
      [a, b],
      [a, b, c, d],
    ] as Card[][];
    expect(offers.map((cards) => show.attempt(trade(cards))?.code)).toEqual([
      ...Array(4).fill('not-allowed'),
      ...Array(2).fill('bad-params'),
    ]);
  });

  test('R11: sets are worth 4, 6, 8, 10, 12, 15, then 5 more each', () => {
    const [hand] = deal('ica');
    const worth = (setsTurnedIn: number) => reserve(holding(hand, { setsTurnedIn }).play(trade(hand))) - 3;
    expect([0, 1, 2, 3, 4, 5, 6, 7, 8, 20].map(worth)).toEqual([4, 6, 8, 10, 12, 15, 20, 25, 30, 90]);
  });

  test('R11: they are counted across all players', () => {
    const hands = deal('iii', 'ccc');
    const show = idleTurn(corner(4, 2, { step: 'cards', hands }).play(trade(hands[0])));
    expect([turnOn(show), reserve(show.play(trade(hands[1])))]).toEqual(['Bo place', 3 + 6]);
  });

  test.each([
    [4, 'Bo place'],
    [5, 'Bo cards'],
    [6, 'Bo cards'],
  ])('R13: with %i cards a turn begins at "%s"', (count, turn) => {
    expect(turnOn(corner(4, 2, { hands: deal('', 'iiccaa'.slice(0, count)) }).play('Shift+e'))).toBe(turn);
  });

  test('R13: nothing is placed from five cards until a set is turned in', () => {
    const [hand] = deal('iiicc');
    const [show, place] = [holding(hand), move('place', { armies: { alaska: 1 } })];
    expect(show.attempt(place)?.message).toBe('With 5 cards, a set has to be turned in first.');
    expect(show.play(trade(hand.slice(0, 3))).attempt(place)).toBeNull();
  });

  test('R13: of six cards one set must be turned in, and the other may be', () => {
    const [first, second] = deal('iii', 'ccc');
    const show = holding([...first, ...second]).play(trade(first));
    expect(turnOn(idleTurn(show.fork()))).toBe('Bo place');
    expect(reserve(show.play(trade(second)))).toBe(3 + 4 + 6);
  });
});

describe('the two extra armies', () => {
  const [first, second] = deal('iii', 'ccc') as Territory[][];
  const [a, b, c] = first;
  const owning = (own: Card[], layout: Layout = {}) => holding(first, { land: annHolds(own), ...layout });

  test.each([
    ['none', [], undefined, 'Cy 1, Cy 1, Cy 1'],
    ['one', [b], undefined, 'Cy 1, Ann 3, Cy 1'],
    ['two, choosing the first', [a, c], a, 'Ann 3, Cy 1, Ann 1'],
    ['two, choosing the last', [a, c], c, 'Ann 1, Cy 1, Ann 3'],
  ])('R12: of the territories pictured Ann holds %s', (_, own, bonus, board) => {
    const show = owning(own).play(trade(first, bonus));
    expect([holders(show, a, b, c), reserve(show)]).toEqual([board, 3 + 4]);
  });

  test('R12: with several and no choice made, just one gets them', () => {
    expect(
      holders(owning(first).play(trade(first)), a, b, c)
        .split(', ')
        .sort(),
    ).toEqual(['Ann 1', 'Ann 1', 'Ann 3']);
  });

  test.each([
    ['another side’s', b],
    ['one that is not pictured', 'alaska' as const],
  ])('R12: they cannot go on %s', (_, bonus) => {
    expect(owning([a]).attempt(trade(first, bonus))?.message).toContain('of your own that the set pictures');
  });

  test('R12: they come once a turn, and again in the next', () => {
    const show = owning([a, second[0]], { hands: [[...first, ...second]] }).play(trade(first));
    expect(show.attempt(trade(second, second[0]))?.message).toBe('The two extra armies come once a turn.');
    expect(holders(show.fork().play(trade(second)), a, second[0])).toBe('Ann 3, Ann 1');
    expect(holders(idleTurn(idleTurn(idleTurn(show))).play(trade(second)), second[0])).toBe('Ann 3');
  });

  test('R12: they stay spent through every further set of the turn', () => {
    const sets = deal('iii', 'ccc', 'aaaww') as Territory[][];
    const pictured = sets.map(([card]) => card);
    const show = owning(pictured, { hands: [sets.flat()], step: { name: 'cards', spoils: true } });
    show.play(...sets.map((set) => trade(set.slice(0, 3))));
    expect(holders(show, ...pictured)).toBe('Ann 3, Ann 1, Ann 1');
  });

  test('R12: a set that pictures nothing of one’s own does not use them up', () => {
    const show = owning([second[0]], { hands: [[...first, ...second]] }).play(trade(first), trade(second));
    expect(holders(show, second[0])).toBe('Ann 3');
  });

  test('R12: a reused card counts too', () => {
    const discards = CARDS.slice(0, 42);
    const layout: Layout = { rest: [0], land: { peru: [1, 1], japan: [2, 1] }, discards, captured: true };
    const show = arrange({ ...layout, hands: deal('ww') }).loadDice(3);
    const [hand] = gameOn(idleTurn(idleTurn(show.play('Shift+e')))).hands;
    expect(holders(show.play(trade(hand)), hand[2] as Territory)).toBe('Ann 3');
  });
});

describe('eliminating a player', () => {
  /** Ann takes Bo's last territory, and moves in. */
  function eliminate(ours: Card[], theirs: Card[], layout: Layout = {}) {
    const show = corner(20, 2, {
      ...layout,
      hands: [ours, theirs, ...(layout.hands ?? [])],
      land: { japan: [2, 1], ...layout.land },
    });
    return show.loadDice(...SURE_WIN).play(move('attack', STRAIT), move('occupy', { armies: 10 }));
  }
  const placeAll = (show: Show) => show.play(move('place', { armies: { alaska: reserve(show) } }));
  const ALL = deal('iiicccaaawi')[0];
  const firstThree = (show: Show) => trade(gameOn(show).hands[0].slice(0, 3));

  test.each([
    [0, 0],
    [2, 3],
    [5, 0],
  ])('R16: with %i cards and %i taken, the attack just goes on', (ours, theirs) => {
    const show = eliminate(ALL.slice(0, ours), ALL.slice(ours, ours + theirs));
    expect([gameOn(show).hands, turnOn(show)]).toEqual([[ALL.slice(0, ours + theirs), [], []], 'Ann attack']);
    expect([show.attempt('t')?.code, counts(show.play('Shift+e'))]).toEqual(['not-now', [ours + theirs + 1, 0, 0]]);
  });

  test.each([
    [3, 3, 3, 4],
    [4, 3, 4, 4],
    [4, 4, 2, 4 + 6],
    [4, 5, 3, 4 + 6],
    [5, 6, 2, 4 + 6 + 8],
  ])('R16: with %i cards and %i taken, sets go in until %i remain, for %i armies', (ours, theirs, left, armies) => {
    const show = eliminate(ALL.slice(0, ours), ALL.slice(ours, ours + theirs));
    while (counts(show)[0] > left) {
      const others = [move('place', { armies: { alaska: 1 } }), move('attack', STRAIT), 'Shift+e'];
      expect(others.map((step) => show.attempt(step)?.code)).toEqual(Array(3).fill('not-now'));
      show.play(firstThree(show));
    }
    expect([reserve(show), turnOn(show)]).toEqual([armies, 'Ann place']);
    expect([turnOn(placeAll(show)), counts(show.play('Shift+e'))]).toEqual(['Ann attack', [left + 1, 0, 0]]);
  });

  test('R16: a further set has to wait once four or fewer remain', () => {
    const show = eliminate(ALL.slice(0, 3), ALL.slice(3, 6));
    expect(show.play(firstThree(show)).attempt(firstThree(show))?.message).toContain('until four cards or fewer');
  });

  test('R16: the sets are due even when there is no choice of armies to move in', () => {
    const show = corner(4, 2, { hands: deal('iii', 'ccc'), land: { japan: [2, 1] } }).loadDice(...SURE_WIN);
    expect(turnOn(show.play(move('attack', STRAIT)))).toBe('Ann cards');
  });

  test('R12, R16: two in a turn each bring their cards, but one card is drawn and two extra armies given', () => {
    const [ours, theirs, third] = deal('iii', 'ccc', 'aaa') as Territory[][];
    const land: Layout['land'] = { ...annHolds([ours[0], theirs[0]]), japan: [2, 2] };
    const show = eliminate(ours, theirs, { names: NAMES.slice(0, 4), rest: [3], hands: [third], land });
    placeAll(show.play(trade(ours))).loadDice(...SURE_WIN);
    show.play(move('attack', { from: 'kamchatka', to: 'japan' }), move('occupy', { armies: 3 }), trade(theirs));
    expect([reserve(show), holders(show, ours[0], theirs[0])]).toEqual([6, 'Ann 3, Ann 1']);
    expect([counts(placeAll(show).play('Shift+e')), turnOn(show)]).toEqual([[4, 0, 0, 0], 'Di place']);
  });

  test('R16: an eliminated player never gets a turn', () => {
    const show = eliminate([], []);
    expect([1, 2, 3, 4].map(() => turnOn(idleTurn(show))[0]).join('')).toBe('CACA');
    expect(gameOn(show).players[1]).toMatchObject({ out: true, income: 0, rank: 3 });
  });
});
