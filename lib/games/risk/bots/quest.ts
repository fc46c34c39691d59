import type { Task } from '../goals/task';
import { armiesIn, best, frontOf, holdingsOf, type Board, type Power, type Spot } from './board';
import { costOf } from './columns';
import { enlist, type Levy } from './moves';

// What a task means on the board: which territories have to fall, and the way to them.

export interface Quarry {
  targets: Spot[];
  /** How many of them have to fall. */
  count: number;
}

const totalCost = (spots: Spot[]) => spots.reduce((sum, spot) => sum + costOf(spot), 0);

/** Armies spent on each territory that lies in the way. */
export const PASSAGE = 2.2;

/** The borders between a territory and the nearest of some others. */
export function hopsTo(spot: Spot, others: Spot[]): number {
  let least = Infinity;
  for (const { index } of others) least = Math.min(least, spot.hops[index] ?? Infinity);
  return least;
}

const foreignTo = (power: Power, spots: Spot[]) => spots.filter(({ owner }) => owner !== power);

function targetsFor({ spots, regions, capitals }: Board, power: Power, task: Task): Spot[] {
  switch (task.kind) {
    case 'territories':
      return foreignTo(power, spots);
    case 'destroy':
      return spots.filter(({ owner }) => owner.place === task.rival);
    case 'continents': {
      const others = task.third ? regions.filter(({ id }) => !task.named.includes(id)) : [];
      const third = best(others, (region) => -totalCost(foreignTo(power, region.spots)));
      return foreignTo(power, spots).filter(({ region }) => region === third || task.named.includes(region.id));
    }
    case 'capitals': {
      const held = spots.filter(({ owner }) => owner === power);
      const priced = capitals.map((spot) => ({
        spot,
        // One's own is wanted whatever it costs.
        price: spot.id === task.own ? -1 : spot.owner === power ? 0 : costOf(spot) + PASSAGE * hopsTo(spot, held),
      }));
      const cheapest = priced.sort((a, b) => a.price - b.price).slice(0, 1 + task.count);
      return foreignTo(
        power,
        cheapest.map(({ spot }) => spot),
      );
    }
  }
}

/** Nothing, for a side that has no task or whose task is secret. */
export function quarryOf(board: Board, power: Power): Quarry {
  const { task } = power;
  if (!task) return { targets: [], count: 0 };
  const targets = targetsFor(board, power, task);
  const count = task.kind === 'territories' ? task.count - (board.spots.length - targets.length) : targets.length;
  return { targets, count: Math.max(0, count) };
}

/** The armies that it takes on average, going for the cheapest and leaving out the way there. */
export const priceOf = ({ targets, count }: Quarry): number =>
  totalCost(count < targets.length ? targets.toSorted((a, b) => a.armies - b.armies).slice(0, count) : targets);

/** The armies that a side's task wants on each of its territories. */
export const leastFor = ({ task }: Power): number => (task?.kind === 'territories' ? task.armies : 1);

/** For each enemy territory, the armies that it takes to fight through it to the mover's nearest target, and take that. */
export function trailOf(board: Board, reserve = 0): Map<Spot, number> {
  const quarry = quarryOf(board, board.me);
  const front = frontOf(board);
  // When any territories will do, they are worth going out for only once there are armies for them all.
  const early = quarry.count < quarry.targets.length && priceOf(quarry) > armiesIn(front) - front.length + reserve;
  const trail = new Map(early || quarry.count === 0 ? [] : quarry.targets.map((spot) => [spot, costOf(spot)]));
  const open = [...trail.keys()];
  for (const spot of open) {
    for (const next of spot.near) {
      const cost = (trail.get(spot) ?? 0) + costOf(next);
      if (next.owner === board.me || cost >= (trail.get(next) ?? Infinity)) continue;
      trail.set(next, cost);
      open.push(next);
    }
  }
  return trail;
}

/** Brings the mover's thin territories up to what the task wants. `wins` if that completes it. */
export function topUp(board: Board, reserve: number): { levy: Levy; left: number; wins: boolean } {
  const { me } = board;
  const held = holdingsOf(board, me);
  const thin = held.filter(({ armies }) => armies < leastFor(me));
  const short = me.task?.kind === 'territories' ? me.task.count - (held.length - thin.length) : 0;
  const raised = thin.slice(0, Math.min(reserve, Math.max(0, short)));
  const levy = raised.reduce<Levy>((sofar, spot) => enlist(sofar, spot, 1), new Map());
  return { levy, left: reserve - raised.length, wins: short > 0 && raised.length === short };
}
