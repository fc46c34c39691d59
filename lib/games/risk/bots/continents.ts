import { armiesIn, best, foesOf, frontOf, rules, threatTo, type Board, type Region, type Spot } from './board';
import { leastFor, quarryOf } from './quest';

// Which continent to go for, and how to set up for it.

/** Stricter about ways in than a region's `appeal`, since rules of thumb guard them badly. */
const easeOf = ({ bonus, spots }: Region): number => bonus / (1 + spots.filter(({ gate }) => gate).length);

/** The ease of a continent that a task names: well above any other's. */
const WANTED = 4;

/** The continent that is cheapest to finish with the armies in and around it. */
export function goalOf(board: Board): Region | undefined {
  const { me, regions } = board;
  const front = frontOf(board);
  const wanted = me.task?.kind === 'continents' ? quarryOf(board, me).targets.map(({ region }) => region) : [];
  return best(regions, (region) => {
    const missing = region.spots.filter(({ owner }) => owner !== me);
    const bases = front.filter(({ near }) => near.some((spot) => missing.includes(spot)));
    if (bases.length === 0) return -Infinity;
    const force = armiesIn(bases) - bases.length + 4;
    const ease = wanted.includes(region) ? WANTED : easeOf(region);
    return (ease * force) / (force + armiesIn(missing) + 1.5 * missing.length) / (4 + region.spots.length);
  });
}

/** Where to gather for the attack on a continent. */
export function baseFor(board: Board, goal: Region | undefined): Spot | undefined {
  return best(frontOf(board), (spot) => {
    const targets = foesOf(spot).filter(({ region }) => region === goal).length;
    return targets > 0 ? 1e6 + spot.armies + targets + (spot.region === goal ? 1 : 0) : spot.armies;
  });
}

/** The armies that a way into one's own continent, or a capital, should have. */
export const garrisonFor = (spot: Spot): number =>
  (spot.capital || rules(spot.owner, spot.region)) && threatTo(spot) > 0 ? threatTo(spot) + 2 : leastFor(spot.owner);

export function claimFor({ me, spots }: Board): Spot | undefined {
  const free = spots.filter(({ armies }) => armies === 0);
  return best(free, ({ region, near }) => {
    const size = region.spots.length;
    const taken = region.spots.filter(({ armies }) => armies > 0);
    const own = taken.filter(({ owner }) => owner === me).length;
    const denies = own === 0 && taken.length === size - 1 && new Set(taken.map(({ owner }) => owner)).size === 1;
    const friends = near.filter(({ owner }) => owner === me).length;
    return (2 + 2 * own - taken.length) / size + (denies ? 1 : 0) + easeOf(region) / 10 + friends / 20;
  });
}

/** One large force wins more games than several small ones. */
export function massFor(board: Board): Spot | undefined {
  const exposed = frontOf(board).find((spot) => spot.armies < garrisonFor(spot));
  return exposed ?? baseFor(board, goalOf(board));
}

/** Most armies in and around the continent to go for, and a few elsewhere, which leaves a person their choices. */
export function spreadFor(board: Board): Spot | undefined {
  const goal = goalOf(board);
  const shareOf = (spot: Spot) => {
    if (garrisonFor(spot) > 1) return 1.5;
    if (!foesOf(spot).some(({ region }) => region === goal)) return 0.15;
    return spot.region === goal ? 1 : 0.5;
  };
  return best(frontOf(board), (spot) => shareOf(spot) / spot.armies);
}
