import { describe, expect, test } from 'vitest';
import type { PigStory } from '@/lib/games/pig/story';
import { chanceOf, solve, weigh } from '@/lib/games/pig/solver';
import { shouldHold } from '@/lib/games/pig/strategy';
import known from '../fixtures/pig/optimal.json';
import { seeded } from '../support/seeded';
import { finish, type Show } from '../support/show';
import { winRate } from './duel';
import { gameOn, start, typed } from './table';

const solution = finish(solve(100));
const holds = (score: number, opponent: number, turnScore: number) =>
  shouldHold({ score, opponent, turnScore }, { goal: 100, dice: 1 }, solution);
const upTo = (count: number) => Array.from({ length: count }, (_, n) => n);

const near = (value: number) => ({
  asymmetricMatch: (actual: number) => Math.abs(actual - value) <= 1e-6,
  toString: () => `near ${value}`,
});

describe('the solver', () => {
  test('finds the first player’s chance, over the known number of states', () => {
    expect(chanceOf(solution, { score: 0, opponent: 0, turnScore: 0 })).toEqual(
      near(known.headline.optimalVsOptimalFirstPlayer),
    );
    expect(solution.chances).toHaveLength(known.states);
  });

  test.each(known.samples)(
    'at $score to $opponent with $turnTotal: $action',
    ({ score, opponent, turnTotal: turnScore, ...sample }) => {
      const position = { score, opponent, turnScore };
      expect({
        win: chanceOf(solution, position),
        ...weigh(solution, position),
        action: holds(score, opponent, turnScore) ? 'hold' : 'roll',
      }).toEqual({
        win: near(sample.win),
        roll: near(sample.ifRoll),
        hold: near(sample.ifHold),
        action: sample.action,
      });
    },
  );

  test.each(Object.entries(known.firstHold))('at %s first holds at %s', (scores, expected) => {
    const [score, opponent] = scores.split(',').map(Number);
    expect(upTo(100 - score).find((turnScore) => holds(score, opponent, turnScore)) ?? null).toBe(expected);
  });

  test('is no single threshold', () => expect([holds(41, 49, 22), holds(41, 49, 27)]).toEqual([true, false]));

  test.each([10, 37])('leaves every position of a game to %i worth its better choice', (goal) => {
    const small = finish(solve(goal));
    const positions = upTo(goal).flatMap((score) =>
      upTo(goal).flatMap((opponent) => upTo(goal - score).map((turnScore) => ({ score, opponent, turnScore }))),
    );
    const wrong = positions.filter((position) => {
      const { roll, hold } = weigh(small, position);
      return Math.abs(chanceOf(small, position) - (position.turnScore ? Math.max(roll, hold) : roll)) > 1e-10;
    });
    expect(wrong).toEqual([]);
  });

  test('works in many small slices', () => expect([...solve(100)].length).toBeGreaterThan(500));
});

type Policy = (score: number, opponent: number, turnScore: number) => boolean;

/** One policy's exact chance against another, going first and going second. It shares no code with the solver. */
function duel(...policies: [Policy, Policy]) {
  const wins = policies.map(() => upTo(100).map(() => Array(100).fill(0)));
  function turn(side: number, score: number, opponent: number) {
    const passed = (banked: number) => 1 - wins[1 - side][opponent][banked];
    const at = Array(106 - score).fill(1);
    for (let k = 99 - score; k >= 0; k--) {
      at[k] =
        k > 0 && policies[side](score, opponent, k)
          ? passed(score + k)
          : (passed(score) + at[k + 2] + at[k + 3] + at[k + 4] + at[k + 5] + at[k + 6]) / 6;
    }
    return at[0];
  }
  for (let mine = 99; mine >= 0; mine--) {
    for (let theirs = 99; theirs >= 0; theirs--) {
      for (let before = -1; Math.abs(wins[0][mine][theirs] - before) > 1e-10;) {
        before = wins[0][mine][theirs];
        wins[0][mine][theirs] = turn(0, mine, theirs);
        wins[1][theirs][mine] = turn(1, theirs, mine);
      }
    }
  }
  return { first: wins[0][0][0], second: 1 - wins[1][0][0] };
}

describe('the hard bot', () => {
  const choices = upTo(100).map((score) =>
    upTo(100).map((opponent) => upTo(100 - score).map((turnScore) => holds(score, opponent, turnScore))),
  );

  test.each([
    [20, known.headline.optimalVsHold20],
    [25, known.headline.optimalVsHold25],
    [10, known.headline.optimalVsHold10],
  ])('has the known exact chances against holding at %i', (limit, { first, second }) => {
    expect(
      duel(
        (a, b, k) => choices[a][b][k],
        (_a, _b, k) => k >= limit,
      ),
    ).toEqual({ first: near(first), second: near(second) });
  });

  // Three standard errors are 1.5 points, and a normal bot in its place would be 3.7 or more short.
  test.each([
    ['first', 0, ['hard', 'normal']],
    ['second', 1, ['normal', 'hard']],
  ])('wins a seeded tournament against normal as often as it should, going %s', (order, place, levels) => {
    const rate = winRate(10_000, place, levels, {}, solution, seeded(place + 1));
    expect(Math.abs(rate - known.headline.optimalVsHold20[order])).toBeLessThan(0.015);
  });

  test.each([
    ['normal beats easy', ['easy', 'normal'], {}, solution, 0.55],
    ['hard beats normal with two dice', ['normal', 'hard'], { dice: 2 }, undefined, 0.48],
    ['hard beats two normals', ['normal', 'hard', 'normal'], {}, solution, 0.35],
  ])('%s from the second seat', (_, levels, options, precomputed, least) => {
    expect(winRate(4000, 1, levels, options, precomputed, seeded(3))).toBeGreaterThan(least);
  });
});

describe('the chances on the display', () => {
  const storyOf = (show: Show) => show.display.game?.story as PigStory;

  test('follow the first seat, live, until they are hidden', () => {
    const show = start();
    expect(gameOn(show).table.odds).toEqual(near(0.530593));
    expect(gameOn(show.play(...typed('5555'))).table.odds).toEqual(near(0.619878));
    expect(gameOn(show.play('1')).table.odds).toEqual(near(0.469407));
    expect(gameOn(show.play('o')).table.odds).toBeNull();
  });

  test.each([
    ['three players', {}, ['Ann', 'Bo', 'Cy']],
    ['two dice', { dice: 2 }, ['Ann', 'Bo']],
  ])('are not claimed for %s', (_, options, names) => {
    const show = start({ goal: 10, ...options }, names);
    expect([gameOn(show).table.odds, storyOf(show.play(...typed('66h')))]).toEqual([null, undefined]);
  });

  test('are drawn over the whole game at its end, with the costliest decision', () => {
    const show = start().play(...typed(`2h ${'6'.repeat(17)}h`));
    const { chances, costliest } = storyOf(show);
    expect([chances.length, chances[0], chances.at(-1)]).toEqual([21, near(0.530593), 0]);
    const { roll, hold } = weigh(solution, { score: 0, opponent: 2, turnScore: 72 });
    expect(costliest).toMatchObject({ by: 1, held: false });
    expect(costliest.cost).toBeGreaterThanOrEqual(hold - roll);
    expect(show.audience.game).not.toHaveProperty('story');
  });

  test('mark a hold that should have been a roll, and nothing in a faultless game', () => {
    expect(storyOf(start({ goal: 10 }).play(...typed('2h 66h'))).costliest).toMatchObject({
      by: 0,
      held: true,
      turnScore: 2,
      at: 1,
    });
    expect(storyOf(start({ goal: 10 }).play(...typed('66h'))).costliest).toBeNull();
  });

  test('leave out undone moves and earlier games, and come back with undo', () => {
    const show = start({ goal: 10 }).play(...typed('2h 3'), 'Mod+z', 'Mod+z', ...typed('44h'));
    const first = storyOf(show);
    expect([first.chances.length, first.costliest]).toEqual([5, null]);
    expect(storyOf(show.play(...typed('n 66h'))).chances).toHaveLength(4);
    expect(storyOf(show.play(...Array(4).fill('Mod+z')))).toEqual(first);
  });

  test('back each suggestion', () => {
    expect(start().play(...typed('5555')).suggestions).toMatchObject([
      { id: 'pig.roll', kind: 'judge', why: expect.stringContaining('Rolling wins 62.0%') },
    ]);
    expect(start().play(...typed('5556')).suggestions).toMatchObject([{ id: 'pig.hold' }]);
  });
});
