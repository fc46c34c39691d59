import fc from 'fast-check';
import { CARDS, type Card } from '@/lib/games/risk/cards';
import { missionsFor } from '@/lib/games/risk/goals/mission-cards';
import { TERRITORIES } from '@/lib/games/risk/map';
import type { Options } from '@/lib/games/risk/settings';
import type { Risk } from '@/lib/games/risk/state';
import type { Subject } from '../support/random-play';
import { seeded } from '../support/seeded';
import { act, type Show } from '../support/show';
import { legalMove } from './moves';
import { ownedBy } from './referee';
import { arrange, deal, from, load, move, saveOf, start, stateOf, STRAIT, strait, type Layout } from './table';

const [SET, SPOILS] = deal('iii', 'ccaaw');
const HOME = { from: 'alaska', to: 'alberta' } as const;

const front = (layout: Layout = {}) => strait(9, 2, { ...layout, land: { alberta: [0, 1], ...layout.land } });

const OCCUPYING: Layout = { step: { name: 'occupy', ...STRAIT }, land: { kamchatka: [0, 3] } };
const DEFENDING: Layout = { step: { name: 'defend', order: { ...STRAIT, dice: 3 } }, options: { defence: 'choose' } };
const WON: Layout = { rest: [0], step: { name: 'over', goal: 'world', replay: null } };

const at = (layout?: Layout) => () => arrange(front(layout));
const won = () => arrange(WON);
const claimed = () => start({ territories: 'claimed' });

/** Claimed in the order of the map, so Alaska is Ann's. */
function claimedAll(options: Options) {
  const show = start({ territories: 'claimed', ...options });
  for (const territory of TERRITORIES) show.play(move('claim', { territory }));
  return show;
}

/** Begins again with a goal that needs three players. Its finishing time keeps it as short as the others. */
const restartWith = (options: Options) => (show: Show) =>
  show.play(
    act('room.endGame'),
    ...(show.room.people.length < 3 ? [act('room.addPlayer', { name: 'Third' })] : []),
    act('room.startGame', { game: 'risk', options: { territories: 'dealt', finish: { minutes: 1 }, ...options } }),
  );

/** Other missions, and while they are unseen other capitals and placings, for everyone but the viewer. */
function withOtherPlans(state: Risk, viewer: string | null): Risk['players'] {
  const { players, step, round } = state;
  const own = players.find(({ id }) => id === viewer)?.mission;
  const deck = missionsFor(players.map(({ colour }) => colour)).filter((mission) => mission !== own);
  return players.map((player, place) => {
    const { id, mission, capital, placing, reserve } = player;
    if (id === viewer || step.name === 'over') return player;
    const elsewhere = ownedBy(state, place).find((at) => at !== capital && placing?.[at] !== reserve);
    return {
      ...player,
      mission: mission && deck[(deck.indexOf(mission) + 3) % deck.length],
      capital: capital && round === 0 ? elsewhere : capital,
      placing: placing && { [elsewhere]: reserve },
    };
  });
}

/** Goes to a late position with the show's own players and options. */
const jumpTo = (layout: Layout) => (show: Show) => {
  const names = show.room.people.map(({ name }) => name);
  return show.play(load(saveOf({ ...layout, names, options: { ...stateOf(show).settings, ...layout.options } })));
};

const REPLAY = [move('replay'), move('replay'), move('stepReplay', { by: -1 }), move('showResult')];

/** A fixed command would seldom suit a board that was dealt at random. */
const moves = fc.nat().map((seed) => (show: Show) => {
  if (!show.room.play || show.audience.game?.finished) return REPLAY[seed % REPLAY.length];
  return legalMove(stateOf(show), seeded(seed));
});

export const riskSubject: Subject<Risk> = {
  game: 'risk',
  samples: [
    [claimed, from('Ann', 'claim', { territory: 'alaska' })],
    [() => claimedAll({}), from('Ann', 'deploy', { territory: 'alaska' })],
    [() => claimedAll({ placing: 'together' }), from('Ann', 'deployTogether', { armies: { alaska: 21 } })],
    [() => claimedAll({ placing: 'auto', goal: 'capitals' }), from('Ann', 'chooseCapital', { territory: 'alaska' })],
    [start, move('deployAll')],
    [at({ step: 'cards', hands: [SET] }), from('Ann', 'trade', { cards: SET })],
    [at({ step: 'place' }), from('Ann', 'place', { armies: { alaska: 2 } })],
    [at(), from('Ann', 'aim', { at: STRAIT })],
    [at(), from('Ann', 'attack', { ...STRAIT, dice: 2 })],
    [at(), from('Ann', 'blitz', { ...STRAIT, stopAt: 3 })],
    [at({ ...DEFENDING, current: 1, land: { alaska: [1, 9], kamchatka: [0, 2] } }), from('Ann', 'defend', { dice: 1 })],
    [at(OCCUPYING), from('Ann', 'occupy', { armies: 4 })],
    [at(), from('Ann', 'goTo', { step: 'fortify' })],
    [at(), from('Ann', 'fortify', { ...HOME, armies: 2 })],
    [at(), from('Ann', 'pass')],
    [at(), move('takeAdvice')],
    [at(), move('cutShort')],
    [at({ options: { turnSeconds: 60 } }), move('toggleClock')],
    [at(), move('configure', { turnSeconds: 60, goal: 'rounds', rounds: 4, finish: { minutes: 30 } })],
    [won, move('replay')],
    [won, move('stepReplay', { by: 1 })],
    [() => won().play('r'), move('showResult')],
  ],
  shared: [
    'claim',
    'deploy',
    'deployTogether',
    'chooseCapital',
    'trade',
    'place',
    'aim',
    'attack',
    'blitz',
    'defend',
    'occupy',
    'goTo',
    'fortify',
    'pass',
  ].map((action) => `risk.${action}`),
  // A few rounds, so that a game can be played out from anywhere in a few dozen moves.
  options: fc.record({
    territories: fc.constantFrom('dealt', 'claimed'),
    placing: fc.constantFrom('turns', 'auto', 'together'),
    sets: fc.constantFrom('rising', 'fixed'),
    fortify: fc.constantFrom('adjacent', 'chain'),
    defence: fc.constantFrom('most', 'choose'),
    turnSeconds: fc.constantFrom(null, 15, 60),
    goal: fc.constant('rounds'),
    rounds: fc.constantFrom(1, 2),
  }),
  forms: fc.oneof(
    { weight: 4, arbitrary: moves },
    fc.constant(move('aim', { at: null })),
    fc
      .constantFrom({ turnSeconds: null }, { turnSeconds: 20 }, { rounds: 1 }, { finish: { minutes: 2 } })
      .map((change) => move('configure', change)),
    fc
      .record({ player: fc.constantFrom('p1', 'p2'), bot: fc.constantFrom('easy', 'normal', 'hard', null) })
      .map((params) => act('room.setBot', params)),
  ),
  presses: fc.oneof(
    { weight: 5, arbitrary: moves },
    fc.constantFrom(move('aim', { at: STRAIT }), move('goTo', { step: 'fortify' })),
  ),
  shortcuts: {
    cards: jumpTo(front({ step: 'cards', hands: [SPOILS, SET] })),
    battle: jumpTo(front({ ...DEFENDING, hands: [SET, SPOILS] })),
    capture: jumpTo(front({ ...OCCUPYING, hands: [[...SET, ...SPOILS]] })),
    lastStand: jumpTo(strait(30, 2, { rest: [0], hands: [SET, SPOILS] })),
    missions: restartWith({ goal: 'missions', placing: 'together' }),
    capitals: restartWith({ goal: 'capitals', placing: 'auto' }),
    won: jumpTo(WON),
    replay: (show) => jumpTo(WON)(show).play('r'),
  },
  firstMoves: { capitals: (show) => legalMove(stateOf(show), seeded(1)) },
  shown: () => [],
  disguise(state, viewer) {
    const own = state.players.find(({ id }) => id === viewer)?.hand ?? [];
    const hidden = CARDS.filter((card) => !own.includes(card));
    // The alphabet has nothing to do with the kinds, so sets are made and broken.
    const others = hidden.toSorted((a, b) => a.localeCompare(b));
    const swap = (card: Card) => (own.includes(card) ? card : others[hidden.indexOf(card)]);
    return {
      ...state,
      players: withOtherPlans(state, viewer).map((player) => ({ ...player, hand: player.hand.map(swap) })),
      discards: state.discards.map(swap),
    };
  },
};
