import { describe, expect, test } from 'vitest';
import { risk } from '@/lib/games/risk';
import { adviceFor, playMove } from '@/lib/games/risk/autopilot';
import { advise } from '@/lib/games/risk/bots';
import { faultIn } from '@/lib/games/risk/invariants';
import { TERRITORIES, type Territory } from '@/lib/games/risk/map';
import { chanceOfTaking, percent } from '@/lib/games/risk/odds';
import { heldBy } from '@/lib/games/risk/position';
import type { Options } from '@/lib/games/risk/settings';
import type { Risk } from '@/lib/games/risk/state';
import { publicView, seatView } from '@/lib/games/risk/views';
import { BOT_LEVELS, type BotLevel } from '@/lib/engine/bot-levels';
import { english } from '../support/language';
import { challenge, contextFor, playMatch, type Watcher } from './match';

const table = (players: number, ...levels: BotLevel[]) =>
  Array.from({ length: players }, (_, place) => levels[place % levels.length]);

const referee: Watcher = {
  decide(decide, { land }) {
    const advice = decide();
    if (advice.action === 'risk.blitz') {
      const { from, to } = advice.params;
      expect(english(advice.why)).toContain(english(percent(chanceOfTaking(land[from].armies - 1, land[to].armies))));
    }
    return advice;
  },
  moved(state, advice) {
    const why = english(advice.why);
    const fault = faultIn(state) || (!/^[A-Z][^]{8,108}\.$/.test(why) && why) || (/undefined|NaN/.test(why) && why);
    if (fault) throw new Error(english(fault));
  },
};

describe('every move is legal and the game ends', () => {
  test.each<[BotLevel[], Options]>([
    [table(2, 'easy'), {}],
    [table(2, 'normal', 'hard'), { territories: 'claimed', defence: 'choose' }],
    [table(2, 'hard'), { sets: 'fixed', goal: 'share' }],
    [table(3, 'hard'), { sets: 'fixed', fortify: 'chain', placing: 'auto' }],
    [table(3, ...BOT_LEVELS), { territories: 'claimed', goal: 'rounds', rounds: 4 }],
    [table(4, 'easy'), { sets: 'fixed', fortify: 'chain', defence: 'choose' }],
    [table(4, 'hard'), {}],
    [table(5, 'normal'), { sets: 'fixed', fortify: 'chain', placing: 'auto' }],
    [table(5, ...BOT_LEVELS), { goal: 'share', turnSeconds: 30 }],
    [table(6, ...BOT_LEVELS), { territories: 'claimed', defence: 'choose' }],
    [table(2, 'easy', 'hard'), { placing: 'together', territories: 'claimed' }],
    [table(3, 'easy'), { goal: 'missions', placing: 'together' }],
    [table(6, ...BOT_LEVELS), { goal: 'missions', targetFalls: 'completes' }],
    [table(4, 'easy'), { goal: 'capitals', placing: 'auto' }],
    [table(5, ...BOT_LEVELS), { goal: 'capitals', capitals: 'short', placing: 'together' }],
  ])('%j with %j', (levels, options) => {
    expect(playMatch(levels, options, 1, referee).moves).toBeLessThan(2000);
  });

  test('when the console’s suggestion is taken for every seat', () => {
    const { cast } = contextFor([], 0);
    const { moves } = playMatch(table(4, 'hard'), {}, 2, { ...referee, decide: (_, state) => adviceFor(state, cast) });
    expect(moves).toBeLessThan(2000);
  });
});

type Holdings = Partial<Record<Territory, number>>;

const context = contextFor(table(3, 'hard'), 1);
const begun = risk.begin({ player: ['0', '1', '2'] }, { placing: 'auto' }, context);

/** The first player is to attack. The third has all that is not named, with `rest` armies on each. */
function position(own: Holdings, second: Holdings, rest: number, change: Partial<Risk> = {}): Risk {
  const holding = (at: Territory) => ({
    owner: own[at] ? 0 : second[at] ? 1 : 2,
    armies: own[at] ?? second[at] ?? rest,
  });
  const land = Object.fromEntries(TERRITORIES.map((at) => [at, holding(at)]));
  const players = begun.players.map((player) => ({ ...player, reserve: 0 }));
  return { ...begun, land, players, step: { name: 'attack' }, ...change };
}

const holding = (state: Risk, ...changes: object[]): Risk => ({
  ...state,
  players: state.players.map((player, place) => ({ ...player, ...changes[place] })),
});

const moveOf = (state: Risk, level: BotLevel) =>
  advise({ game: publicView(state, context.cast), seat: seatView(state, '0', context.cast) }, level);

function playTurn(start: Risk, level: BotLevel): Risk {
  const dice = contextFor([], 1);
  let state = start;
  while (state.current === 0 && !risk.finished(state)) state = playMove(state, moveOf(state, level), dice);
  return state;
}

const AUSTRALIA = { indonesia: 1, 'new-guinea': 1, 'western-australia': 1, 'eastern-australia': 1 };
const FOUR_CARDS = ['alaska', 'alberta', 'greenland', 'quebec'];
const SET = ['ural', 'siberia', 'yakutsk'];

describe.each(['normal', 'hard'] as const)('%s', (level) => {
  test('completes a continent, and says so', () => {
    const state = position({ venezuela: 1, peru: 8, brazil: 1 }, { japan: 9 }, 1);
    const advice = moveOf(state, level);
    expect({ ...advice, why: english(advice.why) }).toEqual({
      action: 'risk.blitz',
      params: { from: 'peru', to: 'argentina' },
      why: 'It completes South America, and falls 99.9% of the time.',
    });
  });

  test('makes no hopeless attack', () => {
    expect(moveOf(position({ japan: 3 }, { peru: 9 }, 12), level).action).toBe('risk.pass');
  });

  test('knocks out a player for their cards', () => {
    const state = holding(position({ ukraine: 16 }, { ural: 2, siberia: 2 }, 2), {}, { hand: FOUR_CARDS });
    expect(playTurn(state, level).eliminated).toEqual([1]);
  });

  test('brings idle armies to the front, and does not attack once it is fortifying', () => {
    const state = position({ ...AUSTRALIA, 'new-guinea': 9, indonesia: 4 }, { peru: 9 }, 1, {
      step: { name: 'fortify' },
    });
    expect(moveOf(state, level).params).toEqual({ from: 'new-guinea', to: 'indonesia', armies: 8 });
  });
});

describe('hard', () => {
  const placing = { step: { name: 'place', spoils: false }, setsTurnedIn: 7 } as const;

  test('goes through a third player to reach a weak one', () => {
    const state = holding(position({ ukraine: 24 }, { japan: 1 }, 2, { setsTurnedIn: 7 }), {}, { hand: FOUR_CARDS });
    expect(playTurn(state, 'hard').eliminated).toEqual([1]);
  });

  test('turns in a set early to knock a player out', () => {
    const state = position({ ukraine: 2 }, { ural: 12 }, 2, placing);
    expect(moveOf(holding(state, { hand: SET, reserve: 3 }, { hand: FOUR_CARDS }), 'hard').action).toBe('risk.trade');
  });

  test('spends its armies on territories in the last round', () => {
    const state = position({ ...AUSTRALIA, siam: 25 }, { peru: 9 }, 2);
    const last = { ...state, settings: { ...state.settings, goal: 'rounds', rounds: 1 } } as const;
    const [usual, hasty] = [state, last].map((start) => heldBy(playTurn(start, 'hard').land, 0).length);
    expect(hasty).toBeGreaterThan(usual);
  });

  test('takes the last territories that it needs for 70% of the map', () => {
    const own = Object.fromEntries(TERRITORIES.slice(0, 28).map((at) => [at, at === 'siberia' ? 9 : 1]));
    const state = position(own, { siam: 40 }, 2);
    expect(risk.finished(playTurn({ ...state, settings: { ...state.settings, goal: 'share' } }, 'hard'))).toBe(true);
  });
});

test.each(BOT_LEVELS)('%s gives the same legal move twice, with hundreds of armies', (level) => {
  const state = position({ ukraine: 700, brazil: 300 }, { ural: 500 }, 20);
  expect(moveOf(state, level)).toEqual(moveOf(state, level));
  expect(faultIn(playTurn(state, level))).toBe(false);
});

test('automatic placing spreads the armies over several territories', () => {
  for (const place of [0, 1, 2]) {
    expect(heldBy(begun.land, place).filter((at) => begun.land[at].armies > 1).length).toBeGreaterThan(1);
  }
});

test.each<[BotLevel, BotLevel, number, number]>([
  ['normal', 'easy', 8, 6],
  ['hard', 'easy', 4, 3],
  ['hard', 'normal', 20, 9],
])('one %s against three %s, in %i games, wins at least %i', (one, field, games, least) => {
  const results = Array.from({ length: games }, (_, seed) => challenge(one, field, seed));
  expect(results.filter(({ won }) => won).length).toBeGreaterThanOrEqual(least);
});
