import { msg } from '../../../language/words';
import { valueOf } from '../cards';
import { bonusesOf, destinationsOf } from '../position';
import { currentOf } from '../state';
import { best, depthsOf, frontOf, holdingsOf, onFront, spotAt, type Board, type Spot } from './board';
import { campaigns } from './campaigns';
import { bestChain, type Start } from './chains';
import { claimFor } from './continents';
import { judgeOf, type Judge } from './judge';
import { blitz, enlist, fortify, occupy, place, trade, type Levy } from './moves';
import { withLevy, type Plan } from './plan';
import { leastFor, topUp } from './quest';
import type { Strategy } from './strategy';

/** The best of holding still after one of `levies`, a chain from one of `starts`, and the campaigns. */
function bestPlan(board: Board, judge: Judge, levies: Levy[], starts: Start[], more: Plan[]): Plan {
  const holding = levies.map((levy): Plan => ({ levy, value: withLevy(levy, () => judge(board.game.captured)) }));
  const plans = [...holding, bestChain(board, judge, starts) ?? [], ...more].flat();
  return best(plans, ({ value }) => value) ?? { levy: levies[0] ?? new Map<Spot, number>(), value: -Infinity };
}

const allOn = (spot: Spot, armies: number): Levy => enlist(new Map(), spot, armies);

/** Where armies do most good standing still, in two lots. */
function garrison(judge: Judge, front: Spot[], armies: number): Levy {
  const levy: Levy = new Map();
  for (const lot of [Math.ceil(armies / 2), Math.floor(armies / 2)]) {
    const spot = lot > 0 && best(front, (one) => withLevy([...levy, [one, lot]], () => judge(true)));
    if (spot) enlist(levy, spot, lot);
  }
  return levy;
}

/** With everything in hand put behind one attack or one goal. */
function boldPlan(board: Board, judge: Judge, reserve: number): Plan {
  const front = frontOf(board);
  const starts = front.map((base) => ({ base, levy: allOn(base, reserve) }));
  const levies = starts.map(({ levy }) => levy);
  return bestPlan(board, judge, levies, starts, campaigns(board, judge, reserve, front));
}

function planTurn(board: Board, judge: Judge, reserve: number): Plan {
  const front = frontOf(board);
  const bold = boldPlan(board, judge, reserve);
  const guard = garrison(judge, front, Math.floor(reserve / 2));
  const whole = garrison(judge, front, reserve);
  const halves = bold.first
    ? [{ base: bold.first.from, levy: enlist(guard, bold.first.from, Math.ceil(reserve / 2)) }]
    : [];
  const unaided = front.filter(({ armies }) => armies > 2).map((base) => ({ base, levy: whole }));
  const { levy: spread, left } = topUp(board, reserve);
  if (spread.size > 0) for (const [spot, armies] of garrison(judge, front, left)) enlist(spread, spot, armies);
  return bestPlan(board, judge, spread.size > 0 ? [whole, spread] : [whole], [...halves, ...unaided], [bold]);
}

/** It plans the rest of the turn afresh before every move, and makes the first move of the best plan. */
export const hard: Strategy = {
  claim: claimFor,

  deploy(board) {
    const { levy } = boldPlan(board, judgeOf(board), currentOf(board.game).reserve);
    return best(levy, ([, armies]) => armies)?.[0];
  },

  deployTogether: (board, reserve) => boldPlan(board, judgeOf(board), reserve).levy,

  reinforce(board, reserve, set) {
    const judge = judgeOf(board);
    const plan = planTurn(board, judge, reserve);
    if (set) {
      const armies = valueOf(set, board.game);
      board.me.cards -= set.length;
      const { value } = planTurn(board, judge, reserve + armies + Math.min(1, bonusesOf(board.game, set).length));
      if (value > plan.value)
        return trade(
          set,
          msg('A set brings {armies, plural, one {# army} other {# armies}}, and there is a use for them now.', {
            armies,
          }),
        );
    }
    return place(board, plan.levy, plan.first);
  },

  attack(board) {
    const judge = judgeOf(board);
    const levy: Levy = new Map();
    const starts = frontOf(board).map((base) => ({ base, levy }));
    const { first, purpose } = bestPlan(board, judge, [levy], starts, campaigns(board, judge, 0, []));
    return first && blitz(board, first, purpose);
  },

  occupy(board, thrust) {
    const { from, to } = thrust;
    const spare = from.armies - 1;
    const kept = leastFor(board.me) - 1;
    if (!onFront(from) && onFront(to) && kept === 0) return occupy(board, thrust, spare);
    // The armies that may move are planned with as if they were in hand.
    const { levy, first } = withLevy([[from, -spare]], () => {
      const judge = judgeOf(board);
      const split = (share: number) =>
        enlist(allOn(to, Math.round(spare * share)), from, spare - Math.round(spare * share));
      const middle = best([0.2, 0.4, 0.6, 0.8].map(split), (one) => withLevy(one, () => judge(true)));
      const levies = [split(1), split(0), ...(middle && spare > 1 ? [middle] : [])];
      if (kept > 0) levies.push(split(1 - kept / spare));
      const starts = levies.flatMap((one) => [...one.keys()].map((base) => ({ base, levy: one })));
      return bestPlan(board, judge, levies, starts, campaigns(board, judge, spare, [to, from]));
    });
    return occupy(board, thrust, levy.get(to) ?? 0, first);
  },

  fortify(board) {
    const judge = judgeOf(board);
    const depths = depthsOf(board);
    const now = judge(true);
    const sources = holdingsOf(board, board.me)
      .filter(({ armies }) => armies > 1)
      .sort((a, b) => b.armies - a.armies)
      .slice(0, 6);
    const [largest] = sources;
    const perArmy = largest ? withLevy([[largest, 1]], () => judge(true)) - now : 0;
    const moves = sources.flatMap((from) => {
      const spare = from.armies - 1;
      const amounts = onFront(from) && spare > 1 ? [spare, Math.ceil(spare / 2)] : [spare];
      if (leastFor(board.me) > 1 && spare > 1) amounts.push(1, spare - 1);
      return destinationsOf(board.game, from.id).flatMap((at) => {
        const to = spotAt(board, at);
        // The judge cannot see how far behind the lines an army is.
        const nearer = ((depths.get(from) ?? 0) - (depths.get(to) ?? 0)) * 0.1 * perArmy;
        return amounts.map((armies) => {
          const moved = new Map([
            [from, -armies],
            [to, armies],
          ]);
          return { from, to, armies, gain: withLevy(moved, () => judge(true)) - now + armies * nearer };
        });
      });
    });
    const move = best(moves, ({ gain }) => gain);
    return move && move.gain > perArmy / 100 ? fortify(board, move, move.armies) : undefined;
  },
};
