import { frontOf, type Board, type Spot, type Thrust } from './board';
import { lossTo, scatterOf } from './forecast';

// Shares out a set of targets between several forces, each of which may fork. Greedy: the nearest target goes next.

/** One force, and the conquests that fall to it. */
export interface Column {
  base: Spot;
  /** Whether it can be given armies in hand. */
  supplied: boolean;
  /** In an order that they can be made in. */
  thrusts: Thrust[];
  /** The armies that it has over after average losses, which may be fewer than none. */
  margin: number;
  scatter: number;
}

interface Approach {
  column: Column;
  spot: Spot;
  before: Approach | null;
  /** Armies used up from the column's nearest ground. */
  cost: number;
  price: number;
}

/** Armies that are stranded when a force splits. */
const FORK = 1.5;

/** What is lost in the fight, and the one that stays behind. */
export const costOf = ({ armies }: Spot): number => lossTo(armies) + 1;

function nearest(board: Board, ground: Map<Spot, Column>, left: Set<Spot>, targets: Set<Spot>, reserve: number) {
  const open = new Map<Spot, Approach>();
  const closed = new Set<Spot>();
  const reachFrom = (before: Approach) => {
    const { column } = before;
    for (const spot of before.spot.near) {
      if (spot.owner === board.me || ground.has(spot) || closed.has(spot)) continue;
      const cost = before.cost + costOf(spot);
      const short = Math.max(0, cost + 1 - Math.max(0, column.margin));
      const unpaid = Math.max(0, short - (column.supplied ? reserve : 0));
      let price = cost + 0.7 * short + 4 * unpaid + (column.thrusts.length === 0 ? 1 : 0);
      if (targets.has(spot)) {
        // A target has to be paid for whoever takes it. Dead ends go first, which saves forks.
        price -= costOf(spot);
        for (const next of spot.near) if (targets.has(next)) price += 0.1;
      }
      if (price < (open.get(spot)?.price ?? Infinity)) open.set(spot, { column, spot, before, cost, price });
    }
  };
  for (const [spot, column] of ground)
    reachFrom({ column, spot, before: null, cost: left.has(spot) ? FORK : 0, price: 0 });
  for (;;) {
    let next: Approach | undefined;
    for (const approach of open.values()) if (!next || approach.price < next.price) next = approach;
    if (!next || targets.has(next.spot)) return next;
    open.delete(next.spot);
    closed.add(next.spot);
    reachFrom(next);
  }
}

/** Columns that between them take `count` of the targets, or none if that is out of reach. */
export function columnsFor(board: Board, wanted: Spot[], count: number, reserve: number, sites: Spot[]): Column[] {
  const columns = frontOf(board)
    .map((base): Column => ({ base, supplied: sites.includes(base), thrusts: [], margin: base.armies - 1, scatter: 0 }))
    .filter(({ base, supplied }) => supplied || base.armies > 1);
  const ground = new Map(columns.map((column) => [column.base, column]));
  const left = new Set<Spot>();
  const targets = new Set(wanted);
  const take = ({ column, spot, before }: Approach) => {
    if (!before) return;
    take(before);
    column.thrusts.push({ from: before.spot, to: spot });
    column.scatter += scatterOf(spot.armies);
    left.add(before.spot);
    ground.set(spot, column);
    targets.delete(spot);
  };
  while (targets.size > wanted.length - count) {
    const owed = columns.reduce((sum, { margin }) => sum + Math.max(0, -margin), 0);
    const approach = owed < reserve * 1.2 + 6 && nearest(board, ground, left, targets, Math.max(0, reserve - owed));
    if (!approach) return [];
    approach.column.margin -= approach.cost;
    take(approach);
  }
  return columns.filter(({ thrusts }) => thrusts.length > 0);
}
