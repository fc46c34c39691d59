import { msg } from '../../../language/words';
import { pick } from '../../../random';
import { best, depthsOf, frontOf, holdingsOf, onFront, thrustsOf, type Board, type Spot } from './board';
import { blitz, enlist, fortify, occupy, place, trade, type Levy } from './moves';
import { leastFor, trailOf } from './quest';
import { inLots } from './sealed';
import type { Strategy } from './strategy';

/** Those that lie towards its task, if any do. */
function favouring<T>(board: Board, choices: T[], aimsAt: (choice: T) => Spot[]): T[] {
  const trail = trailOf(board);
  const distance = (choice: T) => Math.min(...aimsAt(choice).map((spot) => trail.get(spot) ?? Infinity));
  const least = Math.min(...choices.map(distance));
  return choices.filter((choice) => distance(choice) <= least + 3);
}

const frontFor = (board: Board) => favouring(board, frontOf(board), ({ near }) => near);

/** It knows that more armies beat fewer, and which way its task lies, and has no plan beyond that. */
export const easy: Strategy = {
  claim: ({ spots }, random) =>
    pick(
      spots.filter(({ armies }) => armies === 0),
      random,
    ),

  deploy: (board, random) => pick(frontFor(board), random),

  deployTogether: (board, reserve, random) => inLots(reserve, 3, () => pick(frontFor(board), random), random),

  reinforce(board, reserve, set, random) {
    if (set && random() < 0.7) return trade(set, msg('A set brings more armies at once.'));
    const front = frontFor(board);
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
    const tempting = bored ? open.filter(({ from, to }) => from.armies > 3 * to.armies + 3) : open;
    const thrust = pick(
      favouring(board, tempting, ({ to }) => [to]),
      random,
    );
    return thrust && blitz(board, thrust);
  },

  occupy(board, thrust, random) {
    const spare = thrust.from.armies - leastFor(board.me);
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
