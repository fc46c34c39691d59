import { armiesIn, best, frontOf, holdingsOf, onFront, type Board, type Spot } from './board';
import { columnsFor, type Column } from './columns';
import { chanceWithin, leftWithin } from './forecast';
import type { Judge } from './judge';
import { enlist, type Levy, type Purpose } from './moves';
import { withLevy, type Plan } from './plan';
import { priceOf, quarryOf, type Quarry } from './quest';

// Goals that pay only when they are finished, and that can take several forces: a player, a continent, a capital or a task.

interface Goal extends Quarry {
  purpose: Purpose;
}

function goalsOf(board: Board): Goal[] {
  const { me, rivals, regions, capitals } = board;
  const all = (targets: Spot[], purpose: Purpose) => ({ targets, count: targets.length, purpose });
  const foreign = (some: Spot[]) => some.filter(({ owner }) => owner !== me);
  return [
    ...rivals.map((rival) => all(holdingsOf(board, rival), { kind: 'knockout' })),
    ...foreign(capitals).map((capital) => all([capital], { kind: 'capital', name: capital.name })),
    ...regions.map((region) => all(foreign(region.spots), { kind: 'continent', name: region.name })),
    { ...quarryOf(board, me), purpose: { kind: 'goal' } },
  ];
}

const chanceOf = ({ margin, scatter }: Column, more = 0) => chanceWithin(margin + more, scatter);

/** Hands out the armies a few at a time, each to the column whose chance they raise most. */
function supply(columns: Column[], reserve: number, fallback: Spot | undefined): Levy {
  const levy: Levy = new Map();
  const supplied = columns.filter((column) => column.supplied);
  for (let left = reserve; left > 0;) {
    const armies = Math.min(left, Math.ceil(reserve / 20));
    const column = best(supplied, (one) => chanceOf(one, armies) / chanceOf(one));
    if (column) column.margin += armies;
    const spot = column?.base ?? fallback;
    if (spot) enlist(levy, spot, armies);
    left -= armies;
  }
  return levy;
}

/** Once the goal is reached, puts the armies that a column can spare wherever they are best left. */
function leaveSpare(judge: Judge, column: Column, levy: Levy, sites: Spot[]) {
  const { base, thrusts, margin, scatter } = column;
  const spare = Math.floor(margin - 1.5 * Math.sqrt(scatter));
  const end = thrusts.at(-1)?.to;
  if (!end || spare < 1) return;
  const held = levy.get(base) ?? 0;
  const posts = [end, base, ...thrusts.map(({ to }) => to).filter(({ gate }) => gate), ...(held > 0 ? sites : [])];
  const moveTo = (post: Spot) => (post === base || !sites.includes(post) ? spare : Math.min(spare, held));
  const shift = (post: Spot) => [[end, -moveTo(post)] as const, [post, moveTo(post)] as const];
  const post = best([...new Set(posts)].filter(onFront).slice(0, 5), (one) => withLevy(shift(one), () => judge(true)));
  if (!post) return;
  for (const [spot, armies] of shift(post)) spot.armies += armies;
  if (post === base || !sites.includes(post)) return;
  levy.delete(base);
  enlist(enlist(levy, base, held - moveTo(post)), post, moveTo(post));
}

/** Weighs success against the weakest column being stopped at its last battle. It may move spare armies in `levy`. */
function valueOf(board: Board, judge: Judge, columns: Column[], weakest: Column, levy: Levy, sites: Spot[]): number {
  const { me, spots, game } = board;
  const before = spots.map((spot) => ({ spot, owner: spot.owner, armies: spot.armies }));
  const last = before.find(({ spot }) => spot === weakest.thrusts.at(-1)?.to);
  let chance = 1;
  for (const [spot, armies] of levy) spot.armies += armies;
  for (const column of columns) {
    chance *= chanceOf(column);
    column.base.armies = 1;
    for (const { to } of column.thrusts) {
      to.owner = me;
      to.armies = to === column.thrusts.at(-1)?.to ? 1 + leftWithin(column.margin, column.scatter) : 1;
    }
  }
  for (const column of columns) leaveSpare(judge, column, levy, sites);
  let value = chance * judge(true);
  if (last) {
    last.spot.owner = last.owner;
    last.spot.armies = Math.max(1, Math.min(last.armies, leftWithin(-weakest.margin, weakest.scatter)));
    value += (1 - chance) * judge(game.captured || weakest.thrusts.length > 1);
  }
  for (const { spot, owner, armies } of before) {
    spot.owner = owner;
    spot.armies = armies;
  }
  return value;
}

/** The plans for each goal within reach, with `reserve` armies to share between `sites`. */
export function campaigns(board: Board, judge: Judge, reserve: number, sites: Spot[]): Plan[] {
  const front = frontOf(board);
  return goalsOf(board).flatMap(({ targets, count, purpose }) => {
    if (count < 1 || priceOf({ targets, count }) > 1.1 * (armiesIn(front) - front.length + reserve)) return [];
    const columns = columnsFor(board, targets, count, reserve, sites);
    const levy = supply(columns, reserve, sites[0]);
    // The doubtful part goes first, so that a failure wastes least.
    const weakest = best(columns, (column) => -chanceOf(column));
    if (!weakest || chanceOf(weakest) < 0.25) return [];
    if (weakest.base.armies + (levy.get(weakest.base) ?? 0) < 2) return [];
    return { value: valueOf(board, judge, columns, weakest, levy, sites), levy, first: weakest.thrusts[0], purpose };
  });
}
