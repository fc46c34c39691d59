import { describe, expect, test } from 'vitest';
import { fight } from '@/lib/games/risk/battle';
import { chanceOfTaking, outlook, percent, rollOdds } from '@/lib/games/risk/odds';
import { english } from '../support/language';
import type { RiskContext } from '@/lib/games/risk/state';
import known from '../fixtures/risk/risk-odds.json';
import { seeded } from '../support/seeded';
import { corner, stateOf, STRAIT } from './table';

const sides = (name: string) => name.split('v').map(Number) as [number, number];

/** Matches a table of 1 to 10 attackers by 1 to 10 defenders, to the digits that it was rounded to. */
function expectTable(table: number[][], digits: number, figure: (attackers: number, defenders: number) => number) {
  const tens = Array.from({ length: 10 }, (_, n) => n + 1);
  expect(tens.map((a) => tens.map((d) => figure(a, d)))).toEqual(
    table.map((row) => row.map((cell) => expect.closeTo(cell, digits))),
  );
}

/** Pushes probability forwards from the start by the fixture's counts, where the game works backwards by its own. */
function forwards(attackers: number, defenders: number) {
  const reached = Array.from({ length: attackers + 1 }, () => Array(defenders + 1).fill(0));
  reached[attackers][defenders] = 1;
  for (let a = attackers; a > 0; a--) {
    for (let d = defenders; d > 0; d--) {
      for (const roll of known.singleRoll[`${Math.min(3, a)}v${Math.min(2, d)}`])
        reached[a - roll.attackerLoses][d - roll.defenderLoses] += (reached[a][d] * roll.count) / roll.outOf;
    }
  }
  const wins = reached.map(([won]) => won);
  return { chance: wins.reduce((sum, p) => sum + p), left: wins.reduce((sum, p, left) => sum + p * left, 0) };
}

describe('the odds', () => {
  test.each(Object.entries(known.singleRoll))('of one roll of %s', (name, outcomes) => {
    const odds = rollOdds(...sides(name));
    for (const { attackerLoses, count, outOf, p } of outcomes) {
      expect(odds[attackerLoses]).toBeCloseTo(count / outOf, 14);
      expect(odds[attackerLoses]).toBeCloseTo(p, 9);
    }
  });

  test('of a whole battle, up to 10 against 10', () => expectTable(known.attackerWin, 9, chanceOfTaking));

  test('agree with Osborne (2003)', () => expectTable(known.published.attackerWin, 3, chanceOfTaking));

  test('give the attackers that are left', () => {
    expectTable(known.expectedAttackersLeft, 6, (a, d) => outlook(a, d).left);
  });

  test.each(Object.entries(known.larger))('of %s', (name, chance) => {
    expect(chanceOfTaking(...sides(name))).toBeCloseTo(chance, 9);
  });

  test.each(['500v500', '430v500', '500v3', '3v40'])('of %s agree with another calculation', (name) => {
    const { chance, left } = forwards(...sides(name));
    expect(outlook(...sides(name))).toEqual({ chance: expect.closeTo(chance, 10), left: expect.closeTo(left, 8) });
  });

  test.each([
    [0, '<0.1%'],
    [0.0009, '<0.1%'],
    [0.41666, '41.7%'],
    [0.999, '99.9%'],
    [0.9996, '>99.9%'],
  ])('of %d read as %s', (chance, text) => expect(english(percent(chance))).toBe(text));
});

test.each([
  [2, 1, 1],
  [4, 3, 1],
  [6, 2, 1],
  [11, 10, 1],
  [9, 4, 6],
  [12, 5, 5],
])('blitzes of %i on %i down to %i win as often as the room is told', (ours, theirs, stopAt) => {
  const BLITZES = 3000;
  const state = stateOf(corner(ours, theirs));
  const context = { random: seeded(ours), cue: () => {} } as unknown as RiskContext;
  const battles = Array.from({ length: BLITZES }, () => fight(state, { ...STRAIT, stopAt }, 2, context).battle);
  const chance = known.attackerWin[ours - stopAt - 1][theirs - 1];
  const won = battles.filter((battle) => battle?.captured).length / BLITZES;
  expect(battles[0]?.chance).toBeCloseTo(chance, 9);
  expect(Math.abs(won - chance)).toBeLessThan(3.5 * Math.sqrt((chance * (1 - chance)) / BLITZES));
});
