import { destinationsOf } from '../position';
import { currentOf } from '../state';
import {
  armiesIn,
  best,
  depthsOf,
  foesOf,
  frontOf,
  holdingsOf,
  onFront,
  rules,
  spotAt,
  threatTo,
  thrustsOf,
} from './board';
import type { Board, Region, Spot, Thrust } from './board';
import { baseFor, claimFor, garrisonFor, goalOf, massFor, spreadFor } from './continents';
import { winChance } from './forecast';
import { blitz, enlist, fortify, occupy, place, trade, type Levy } from './moves';
import type { Strategy } from './strategy';

/** The last territories of a rival that `force` armies could sweep from one base. */
function preyOf(board: Board, base: Spot, force: number): Spot[] {
  for (const rival of new Set(foesOf(base).map(({ owner }) => owner))) {
    const land = holdingsOf(board, rival);
    if (rival.place === null || force < armiesIn(land) + 1.5 * land.length + 2) continue;
    const reached = new Set([base]);
    for (const { near } of reached) for (const spot of near) if (spot.owner === rival) reached.add(spot);
    if (reached.size > land.length) return land;
  }
  return [];
}

/** Each motive has its own odds, below which the attack is not made. */
function meritOf(board: Board, { from, to }: Thrust, goal: Region | undefined): number {
  const chance = winChance(from.armies - 1, to.armies);
  if (chance < 0.6) return -Infinity;
  // Dead ends go first, so that the main force does not leave them behind.
  const tidy = chance - to.near.filter(({ owner }) => owner !== board.me).length / 20;
  if (preyOf(board, from, from.armies + 2).includes(to)) return 4 + tidy;
  if (to.owner.place !== null && rules(to.owner, to.region)) return 3 + chance;
  const spare = winChance(from.armies - (to.gate && to.region !== from.region ? 1 : garrisonFor(from)), to.armies);
  if (to.region === goal && spare > 0.7) return 2 + tidy;
  if (!board.game.captured && chance > 0.7) return 1 + chance;
  return from.armies - garrisonFor(from) > 1.5 * to.armies + 4 ? tidy : -Infinity;
}

/** Rules of thumb, one move at a time: take a continent, guard it, and earn a card every turn. */
export const normal: Strategy = {
  claim: claimFor,

  deploy(board) {
    // This level also places for people, and for everyone alike when placing is automatic.
    const ownGame = board.game.settings.placing === 'turns' && currentOf(board.game).bot;
    return ownGame ? massFor(board) : spreadFor(board);
  },

  reinforce(board, reserve, set) {
    if (set) return trade(set, 'A set brings more armies at once.');
    const front = frontOf(board);
    const hunter = front.find((spot) => preyOf(board, spot, spot.armies + reserve).length > 0);
    const levy: Levy = new Map();
    let left = reserve;
    for (const spot of hunter ? [] : front.toSorted((a, b) => a.armies - b.armies)) {
      const armies = Math.max(0, Math.min(garrisonFor(spot) - spot.armies, left - Math.ceil(reserve / 2)));
      enlist(levy, spot, armies);
      left -= armies;
    }
    const base = hunter ?? baseFor(board, goalOf(board));
    return place(board, base ? enlist(levy, base, left) : levy);
  },

  attack(board) {
    const goal = goalOf(board);
    const thrust = best(thrustsOf(board), (one) => meritOf(board, one, goal));
    return thrust && blitz(board, thrust, goal && thrust.to.region === goal ? `holding ${goal.name}` : undefined);
  },

  occupy(board, thrust) {
    const { from, to } = thrust;
    const spare = from.armies - 1;
    if (!onFront(from)) return occupy(board, thrust, spare);
    if (!onFront(to)) return occupy(board, thrust, 0);
    const goal = goalOf(board);
    const [behind, ahead] = [from, to].map((spot) => foesOf(spot).some(({ region }) => region === goal));
    if (preyOf(board, to, to.armies + spare + 2).length > 0) return occupy(board, thrust, spare);
    if (behind && !ahead) return occupy(board, thrust, Math.max(0, Math.min(spare, garrisonFor(to) - to.armies)));
    return occupy(board, thrust, Math.max(0, from.armies - garrisonFor(from)));
  },

  fortify(board) {
    const depths = depthsOf(board);
    const goal = goalOf(board);
    const useful = (spot: Spot) => garrisonFor(spot) > 1 || foesOf(spot).some(({ region }) => region === goal);
    const pull = (spot: Spot) =>
      (useful(spot) ? 1 : 0) + (spot.armies < garrisonFor(spot) ? 0.5 : 0) - 2 * (depths.get(spot) ?? 0);
    const routes = holdingsOf(board, board.me)
      .filter((from) => from.armies > 1 && !useful(from))
      .flatMap((from) => destinationsOf(board.game, from.id).map((at) => ({ from, to: spotAt(board, at) })))
      .filter(({ from, to }) => pull(to) > pull(from));
    const route = best(routes, ({ from, to }) => from.armies + pull(to) / 4 + threatTo(to) / 1000);
    return route && fortify(board, route, route.from.armies - 1);
  },
};
