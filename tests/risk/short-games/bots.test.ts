import { describe, expect, test } from 'vitest';
import { BOT_LEVELS, type BotLevel } from '@/lib/engine/bot-levels';
import { advise } from '@/lib/games/risk/bots';
import type { Mission } from '@/lib/games/risk/goals/mission-cards';
import { TERRITORIES } from '@/lib/games/risk/map';
import { PRESETS } from '@/lib/games/risk/setup/presets';
import type { RiskView } from '@/lib/games/risk/views';
import { seeded } from '../../support/seeded';
import { playMatch } from '../match';
import { arrange, holding, seatOf, type Layout } from '../table';

/** From what Ann's phone has. */
function moveOf(layout: Layout, level: BotLevel, seed = 1) {
  const show = arrange(layout);
  const sight = { game: show.audience.game as unknown as RiskView, seat: seatOf(show, 'Ann') };
  return advise(sight, level, seeded(seed));
}

describe.each(BOT_LEVELS)('%s', (level) => {
  /** Ann's one force has Bo's last territory on one side and Cy's on another. Di has the rest. */
  const between = (mission: Mission): Layout => ({
    names: ['Ann', 'Bo', 'Cy', 'Di'],
    missions: [mission, 'hold-24', 'hold-18', 'destroy-red'],
    rest: [3],
    land: { ...holding(3, TERRITORIES, 30), ukraine: [0, 20], ural: [1, 4], scandinavia: [2, 4] },
  });

  test.each([
    ['destroy-blue', 'ural'],
    ['destroy-yellow', 'scandinavia'],
  ] as const)('with the mission %s attacks %s', (mission, to) => {
    expect(moveOf(between(mission), level).params).toEqual({ from: 'ukraine', to });
  });

  test('puts its armies on the thin territories when that completes its mission', () => {
    const land = { ...holding(0, TERRITORIES.slice(0, 18), 2), alberta: [0, 1], peru: [0, 1] } as Layout['land'];
    const layout: Layout = { missions: ['hold-18', 'hold-24', 'destroy-red'], rest: [1, 2], land, step: 'place' };
    expect(moveOf(layout, level).params).toEqual({ armies: { alberta: 1, peru: 1 } });
  });

  test.each(['ural', 'southern-europe'] as const)('attacks the last capital that it needs, in %s', (to) => {
    const land = { ...holding(2, TERRITORIES, 5), japan: [1, 1], ukraine: [0, 30], peru: [0, 1] } as Layout['land'];
    expect(moveOf({ capitals: ['ukraine', 'peru', to], land }, level).params).toEqual({ from: 'ukraine', to });
  });
});

test.each(PRESETS)('the $options.goal preset takes about as many turns as it says', ({ options, turns }) => {
  const table: BotLevel[] = ['normal', 'normal', 'normal', 'normal'];
  const taken = Array.from({ length: 21 }, (_, seed) => playMatch(table, options, seed).turns).sort((a, b) => a - b);
  expect(Math.abs(taken[10] / turns[4] - 1)).toBeLessThan(0.25);
});
