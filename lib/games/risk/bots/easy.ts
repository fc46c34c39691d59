import { pick } from '../../../random';
import { best, depthsOf, frontOf, holdingsOf, onFront, thrustsOf } from './board';
import { blitz, enlist, fortify, occupy, place, trade, type Levy } from './moves';
import type { Strategy } from './strategy';

/** It knows that more armies beat fewer, and has no plan beyond that. */
export const easy: Strategy = {
  claim: ({ spots }, random) =>
    pick(
      spots.filter(({ armies }) => armies === 0),
      random,
    ),

  deploy: (board, random) => pick(frontOf(board), random),

  reinforce(board, reserve, set, random) {
    if (set && random() < 0.7) return trade(set, 'A set brings more armies at once.');
    const front = frontOf(board);
    const levy: Levy = new Map();
    for (const armies of [Math.ceil(reserve / 2), Math.floor(reserve / 2)]) {
      const spot = pick(front, random);
      if (spot) enlist(levy, spot, armies);
    }
    return place(board, levy);
  },

  attack(board, random) {
    const open = thrustsOf(board).filter(({ from, to }) => from.armies > to.armies);
    // It can lose interest, though never in a walkover: a table of these would play all night.
    const bored = random() > 0.75;
    const thrust = pick(bored ? open.filter(({ from, to }) => from.armies > 3 * to.armies + 3) : open, random);
    return thrust && blitz(board, thrust);
  },

  occupy(board, thrust, random) {
    const spare = thrust.from.armies - 1;
    return occupy(board, thrust, onFront(thrust.from) && random() > 0.5 ? Math.floor(spare / 2) : spare);
  },

  fortify(board, random) {
    if (random() > 0.5) return undefined;
    const idle = holdingsOf(board, board.me).filter((spot) => spot.armies > 1 && !onFront(spot));
    const from = best(idle, ({ armies }) => armies);
    const depths = depthsOf(board);
    const to = from && best(from.near, (spot) => -(depths.get(spot) ?? 0));
    return from && to && fortify(board, { from, to }, from.armies - 1);
  },
};
