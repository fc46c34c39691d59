import { msg } from '../../../language/words';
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
import type { Board, Power, Region, Spot, Thrust } from './board';
import { baseFor, claimFor, garrisonFor, goalOf, massFor, spreadFor } from './continents';
import { winChance } from './forecast';
import { blitz, enlist, fortify, occupy, place, trade, type Levy } from './moves';
import { leastFor, trailOf } from './quest';
import { inLots } from './sealed';
import type { Strategy } from './strategy';

/** The last territories of a rival that `force` armies could sweep from one base. One that it has to destroy comes first. */
function preyOf(board: Board, base: Spot, force: number): Spot[] {
  const { task } = board.me;
  const marked = ({ place }: Power) => Number(task?.kind === 'destroy' && task.rival === place);
  const rivals = [...new Set(foesOf(base).map(({ owner }) => owner))].sort((a, b) => marked(b) - marked(a));
  for (const rival of rivals) {
    const land = holdingsOf(board, rival);
    if (rival.place === null || force < armiesIn(land) + 1.5 * land.length + 2) continue;
    const reached = new Set([base]);
    for (const { near } of reached) for (const spot of near) if (spot.owner === rival) reached.add(spot);
    if (reached.size > land.length) return land;
  }
  return [];
}

type Trail = ReturnType<typeof trailOf>;

/** The armies that a force would have over, once it had fought its way to the nearest target of the task. */
const marginFrom = (base: Spot, force: number, trail: Trail): number =>
  force - 1 - Math.min(...base.near.map((spot) => trail.get(spot) ?? Infinity));

/** Each motive has its own odds, below which the attack is not made. */
function meritOf(board: Board, { from, to }: Thrust, goal: Region | undefined, trail: Trail): number {
  const chance = winChance(from.armies - 1, to.armies);
  if (chance < 0.6) return -Infinity;
  // Dead ends go first, so that the main force does not leave them behind.
  const tidy = chance - to.near.filter(({ owner }) => owner !== board.me).length / 20;
  const way = trail.get(to) ?? Infinity;
  const onTask = from.armies - garrisonFor(from) > way + 1 ? 1 / way : 0;
  if (preyOf(board, from, from.armies + 2).includes(to)) return 4 + tidy + onTask;
  if (onTask) return 3 + tidy + onTask;
  if (to.owner.place !== null && rules(to.owner, to.region)) return 3 + chance;
  const spare = winChance(from.armies - (to.gate && to.region !== from.region ? 1 : garrisonFor(from)), to.armies);
  if (to.region === goal && spare > 0.7) return 2 + tidy;
  if (!board.game.captured && chance > 0.7) return 1 + chance;
  return from.armies - garrisonFor(from) > 1.5 * to.armies + 4 ? tidy : -Infinity;
}

/** Rules of thumb, one move at a time: take a continent, guard it, go for the task when it is in reach, and earn a card every turn. */
export const normal: Strategy = {
  claim: claimFor,

  deploy(board) {
    // This level also places for people, and for everyone alike when placing is automatic.
    const ownGame = board.game.settings.placing === 'turns' && currentOf(board.game).bot;
    return ownGame ? massFor(board) : spreadFor(board);
  },

  deployTogether(board, reserve, random) {
    const choose = currentOf(board.game).bot ? massFor : spreadFor;
    return inLots(reserve, 4, () => choose(board), random);
  },

  reinforce(board, reserve, set) {
    if (set) return trade(set, msg('A set brings more armies at once.'));
    const front = frontOf(board);
    const hunter = front.find((spot) => preyOf(board, spot, spot.armies + reserve).length > 0);
    const levy: Levy = new Map();
    let left = reserve;
    for (const spot of hunter ? [] : front.toSorted((a, b) => a.armies - b.armies)) {
      const armies = Math.max(0, Math.min(garrisonFor(spot) - spot.armies, left - Math.ceil(reserve / 2)));
      enlist(levy, spot, armies);
      left -= armies;
    }
    const trail = trailOf(board, left);
    const margin = (spot: Spot) => marginFrom(spot, spot.armies + left, trail);
    const quester = best(
      front.filter((spot) => margin(spot) > garrisonFor(spot)),
      (spot) => margin(spot) + spot.armies,
    );
    const base = hunter ?? quester ?? baseFor(board, goalOf(board));
    return place(board, base ? enlist(levy, base, left) : levy);
  },

  attack(board) {
    const goal = goalOf(board);
    const trail = trailOf(board);
    const thrust = best(thrustsOf(board), (one) => meritOf(board, one, goal, trail));
    return (
      thrust &&
      blitz(board, thrust, goal && thrust.to.region === goal ? { kind: 'continent', name: goal.name } : undefined)
    );
  },

  occupy(board, thrust) {
    const { from, to } = thrust;
    const spare = from.armies - leastFor(board.me);
    if (!onFront(from)) return occupy(board, thrust, spare);
    if (!onFront(to)) return occupy(board, thrust, 0);
    const goal = goalOf(board);
    const [behind, ahead] = [from, to].map((spot) => foesOf(spot).some(({ region }) => region === goal));
    if (preyOf(board, to, to.armies + spare + 2).length > 0) return occupy(board, thrust, spare);
    const onward = marginFrom(to, to.armies + spare, trailOf(board)) > 0;
    if (behind && !ahead && !onward)
      return occupy(board, thrust, Math.max(0, Math.min(spare, garrisonFor(to) - to.armies)));
    return occupy(board, thrust, Math.max(0, from.armies - garrisonFor(from)));
  },

  fortify(board) {
    const depths = depthsOf(board);
    const goal = goalOf(board);
    const least = leastFor(board.me);
    const useful = (spot: Spot) => garrisonFor(spot) > least || foesOf(spot).some(({ region }) => region === goal);
    const pull = (spot: Spot) =>
      (useful(spot) ? 1 : 0) + (spot.armies < garrisonFor(spot) ? 0.5 : 0) - 2 * (depths.get(spot) ?? 0);
    const routes = holdingsOf(board, board.me)
      .filter((from) => from.armies > least && !useful(from))
      .flatMap((from) => destinationsOf(board.game, from.id).map((at) => ({ from, to: spotAt(board, at) })))
      .filter(({ from, to }) => pull(to) > pull(from));
    const route = best(routes, ({ from, to }) => from.armies + pull(to) / 4 + threatTo(to) / 1000);
    return route && fortify(board, route, route.from.armies - least);
  },
};
