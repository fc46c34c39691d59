import { describe, expect, test } from 'vitest';
import { reasonOf } from '@/lib/refusal';
import { TERRITORIES } from '@/lib/games/risk/map';
import { english } from '../support/language';
import { act, type Show } from '../support/show';
import { ownedBy } from './referee';
import { arrange, from, gameOn, holders, idleTurn, load, lobby, move, NAMES, start, stateOf } from './table';
import { STRAIT, strait, SURE_WIN, turnOn } from './table';

const players = (count: number) => NAMES.slice(0, count);
const column = (show: Show, field: string) => gameOn(show).players.map((player) => player[field]);
const starting = (options: object) => act('room.startGame', { game: 'risk', options });

function neutrals(show: Show) {
  const held = Object.values(gameOn(show).land).filter(({ owner }) => owner === null);
  return [held.length, held.reduce((sum, { armies }) => sum + armies, 0)];
}

function claimAll(show: Show, count = 42) {
  return show.play(...TERRITORIES.slice(0, count).map((territory) => move('claim', { territory })));
}

function deployOne(show: Show) {
  const state = stateOf(show);
  return show.play(from(NAMES[state.current], 'deploy', { territory: ownedBy(state, state.current)[0] }));
}

describe('the menu and the seats', () => {
  test('R1: a game is quit to the lobby, where a new one is started or the saved one loaded', () => {
    const show = start({ placing: 'auto' });
    const [file, saved] = [show.save(), show.display.game];
    show.play(act('room.endGame'));
    expect([show.operator.scene, show.operator.players.map(({ name }) => name)]).toEqual(['lobby', players(3)]);
    expect(turnOn(show.fork().play(starting({})))).toBe('Ann deploy');
    expect(show.play(load(file)).display.game).toEqual(saved);
  });

  test.each([
    [2, {}, 'Ann red, Bo blue'],
    [6, {}, 'Ann red, Bo blue, Cy yellow, Di green, Ed purple, Flo white'],
    [5, { players: 3 }, 'Ann red, Bo blue, Cy yellow'],
    [3, { colours: ['white', 'green', 'red'] }, 'Ann white, Bo green, Cy red'],
    [3, { colours: ['blue'] }, 'Ann blue, Bo red, Cy yellow'],
    [3, { seats: { player: ['p3', 'p1'] } }, 'Cy red, Ann blue'],
  ])('R2: %i in the lobby with %j sit as %s', (count, options, expected) => {
    const seated = gameOn(start(options, players(count))).players;
    expect(seated.map(({ name, colour }) => `${name} ${colour}`).join(', ')).toBe(expected);
  });

  test('R2: a seventh is audience', () => expect(start({}, [...NAMES, 'Gus']).phone('Gus').seat).toBeNull());

  test.each([
    [1, {}, 'Risk needs 1 more Player.'],
    [3, { players: 5 }, 'Risk needs 2 more Players.'],
    [3, { players: 1 }, 'players: '],
    [6, { players: 7 }, 'players: '],
    [3, { colours: ['red', 'blue', 'red'] }, 'No two players can share a colour.'],
    [3, { colours: ['pink'] }, 'colours.0: '],
    [3, { turnSeconds: 0 }, 'turnSeconds: '],
    [3, { goal: 'rounds', rounds: 0 }, 'rounds: '],
  ])('R2: %i in the lobby cannot start with %j', (count, options, reason) => {
    expect(reasonOf(lobby(players(count)).attempt(starting(options)), english).message).toContain(reason);
  });
});

describe('the starting armies', () => {
  test.each([
    [3, 35, [14, 14, 14]],
    [4, 30, [10, 10, 11, 11]],
    [5, 25, [8, 8, 8, 9, 9]],
    [6, 20, [7, 7, 7, 7, 7, 7]],
  ])('R7: %i players have %i each, and are dealt the whole map with one army a territory', (count, each, shares) => {
    const show = start({}, players(count));
    expect([column(show, 'territories'), column(show, 'armies')]).toEqual([shares, shares]);
    expect(column(show, 'reserve')).toEqual(shares.map((share) => each - share));
  });

  test('R7: the deal is by chance', () => {
    const owners = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((seed) => holders(start({}, players(3), seed), 'siam'));
    expect(new Set(owners).size).toBe(3);
  });

  test.each([
    [2, 'dealt', 40],
    [2, 'claimed', 40],
    [3, 'dealt', 35],
    [4, 'claimed', 30],
    [5, 'dealt', 25],
    [6, 'claimed', 20],
  ] as const)('R7: %i players with land %s have all %i placed automatically', (count, territories, each) => {
    const show = start({ territories, placing: 'auto' }, players(count));
    if (territories === 'claimed') claimAll(show, count === 2 ? 28 : 42);
    expect([column(show, 'armies'), turnOn(show), gameOn(show).round]).toEqual([
      Array(count).fill(each),
      'Ann place',
      1,
    ]);
  });

  test('R7: territories are claimed in turn, each once', () => {
    const show = claimAll(start({ territories: 'claimed' }), 4);
    expect(holders(show, ...TERRITORIES.slice(0, 4))).toBe('Ann 1, Bo 1, Cy 1, Ann 1');
    expect(show.attempt(from('Bo', 'claim', { territory: 'alaska' }))?.message).toBe('Alaska is taken.');
    expect(show.attempt(from('Cy', 'claim', { territory: 'siam' }))?.message).toBe('It is Bo’s move.');
    expect(show.attempt(from('Bo', 'deploy', { territory: TERRITORIES[1] }))?.code).toBe('not-now');
  });

  test.each([
    ['dealt', 'ABCDABCD', 'ABCDAB'],
    ['claimed', 'CDABCDAB', 'CDABCD'],
  ] as const)('R7: with land %s the rest are placed one by one in turn', (territories, first, last) => {
    const show = start({ territories }, players(4));
    if (territories === 'claimed') claimAll(show);
    let order = '';
    for (; gameOn(show).step.name === 'deploy'; deployOne(show)) order += turnOn(show)[0];
    expect([order.length, order.slice(0, 8), order.slice(-6)]).toEqual([4 * 30 - 42, first, last]);
    expect([column(show, 'armies'), turnOn(show)]).toEqual([[30, 30, 30, 30], 'Ann place']);
  });

  test('R7: the hint counts them down to the last', () => {
    const show = start();
    const hints = Array.from({ length: 60 }, () => deployOne(show).operator.hint);
    expect([hints[56], hints[59]]).toEqual(['Ann places an army, of 2 that are left.', 'Ann places their last army.']);
  });

  test('R7: a starting army goes only on land of one’s own', () => {
    const show = claimAll(start({ territories: 'claimed' }));
    expect(show.attempt(move('deploy', { territory: 'greenland' }))?.message).toBe(
      'Greenland belongs to another side.',
    );
  });

  test('R7: the operator can have the rest placed at once, and undo that', () => {
    const show = deployOne(start());
    const before = gameOn(show);
    expect([column(show.play('Shift+Enter'), 'armies'), turnOn(show)]).toEqual([[35, 35, 35], 'Ann place']);
    expect(gameOn(show.play('Mod+z'))).toEqual(before);
  });
});

describe('two players', () => {
  const duel = (layout = {}) => arrange(strait(4, 2, { names: players(2), rest: [null], ...layout }));

  test.each(['dealt', 'claimed'] as const)('R8: with land %s, three sides have 14 territories and 40 armies', (how) => {
    const show = start({ territories: how }, players(2));
    if (how === 'claimed') claimAll(show, 28);
    expect([column(show, 'territories'), neutrals(show), turnOn(show)]).toEqual([[14, 14], [14, 40], 'Ann deploy']);
    expect(column(show.play('Shift+Enter'), 'armies')).toEqual([40, 40]);
  });

  test('R8: neutrals get no turn and no reinforcements', () => {
    const show = duel();
    expect([1, 2, 3].map(() => turnOn(idleTurn(show)))).toEqual(['Bo place', 'Ann place', 'Bo place']);
    expect(neutrals(show)).toEqual([40, 40]);
  });

  test('R8: neutrals defend with two dice, even where players choose', () => {
    const show = duel({ options: { defence: 'choose' }, land: { alberta: [null, 3] } });
    show.loadDice(3, 3, 3, 4, 4).play(move('attack', { from: 'alaska', to: 'alberta' }));
    expect([holders(show, 'alaska', 'alberta'), turnOn(show)]).toEqual(['Ann 2, Neutral 3', 'Ann attack']);
  });

  test('R8: taking the last neutral territory earns a card and ends nothing', () => {
    const show = duel({ rest: [1], land: { alberta: [null, 2] } });
    show.loadDice(...SURE_WIN).play(move('attack', { from: 'alaska', to: 'alberta' }), 'Shift+e');
    expect([column(show, 'cards'), turnOn(show)]).toEqual([[1, 0], 'Bo place']);
  });

  test('R8: eliminating the other player wins, whatever the neutrals hold', () => {
    const show = duel().loadDice(...SURE_WIN);
    show.play(move('attack', STRAIT));
    expect([gameOn(show).finished, column(show, 'rank'), neutrals(show)]).toEqual([true, [1, 2], [40, 40]]);
  });
});
