import type { Words } from '../../../language/words';
import type { Sight } from '../../../engine/game';
import type { Task } from '../goals/task';
import {
  CONTINENTS,
  continentOf,
  NEIGHBOURS,
  TERRITORIES,
  TERRITORY_NAMES,
  type Continent,
  type Territory,
} from '../map';
import type { Owner } from '../state';
import type { RiskSeatView, RiskView } from '../views';
import { musterOf } from './forecast';

// A scratch copy of the map, linked up so that a search can change it, judge it and put it back without a look-up.

export type RiskSight = Pick<Sight<RiskView, RiskSeatView>, 'game' | 'seat'>;

/** A player, or the neutral side. */
export interface Power {
  place: Owner;
  cards: number;
  /** The armies that it can expect at the start of its turn. */
  muster: number;
  /** Null if it has none, or if that is a secret from the mover. */
  task: Task | null;
  /** As the judge last found them: the armies that it would take to complete each continent. */
  prices: number[];
  /** Working space for judging a board. `stack` is the largest force, and `local` means in one continent. */
  tally: Record<'territories' | 'armies' | 'stack' | 'worth' | 'localTerritories' | 'localArmies', number>;
}

export interface Spot {
  id: Territory;
  /** Its place in TERRITORIES. */
  index: number;
  /** The borders between it and each territory, by index. */
  hops: number[];
  capital: boolean;
  name: Words;
  owner: Power;
  /** In a plan this is an average, and need not be whole. */
  armies: number;
  near: Spot[];
  region: Region;
  /** It borders another continent. */
  gate: boolean;
}

export interface Region {
  id: Continent['id'];
  name: Words;
  bonus: number;
  /** The bonus, marked down for each way in that has to be guarded. */
  appeal: number;
  spots: Spot[];
}

export interface Board {
  game: RiskView;
  /** Whoever has the turn. */
  me: Power;
  /** The other players who are still in. */
  rivals: Power[];
  spots: Spot[];
  regions: Region[];
  capitals: Spot[];
}

export interface Thrust {
  from: Spot;
  to: Spot;
}

const LINKS = TERRITORIES.map((at) => NEIGHBOURS[at].map((other) => TERRITORIES.indexOf(other)));

const HOPS = TERRITORIES.map((from) => {
  const hops = new Map([[from, 0]]);
  for (const [at, far] of hops) for (const next of NEIGHBOURS[at]) if (!hops.has(next)) hops.set(next, far + 1);
  return TERRITORIES.map((to) => hops.get(to) ?? 0);
});

const GATES = new Set(TERRITORIES.filter((at) => NEIGHBOURS[at].some((to) => continentOf(to) !== continentOf(at))));

const APPEALS = CONTINENTS.map(
  ({ bonus, territories }) => bonus * Math.sqrt(2 / (1 + territories.filter((at) => GATES.has(at)).length)),
);

const powerOf = (place: Owner, cards: number, muster: number, task: Task | null): Power => ({
  place,
  cards,
  muster,
  task,
  prices: [],
  tally: { territories: 0, armies: 0, stack: 0, worth: 0, localTerritories: 0, localArmies: 0 },
});

/** `task` is the mover's, which the public view may not have. */
export function boardOf(game: RiskView, task?: Task): Board {
  const neutral = powerOf(null, 0, 0, null);
  const powers = game.players.map(({ cards, income, objective }, place) =>
    powerOf(place, cards, musterOf(game, income, cards), (place === game.current && task) || (objective?.task ?? null)),
  );
  const spots: Spot[] = [];
  const regions = CONTINENTS.map(({ id: continent, name, bonus, territories }, order) => {
    const region: Region = { id: continent, name, bonus, appeal: APPEALS[order] ?? 0, spots: [] };
    region.spots = territories.map((id, within) => {
      const { owner: place, armies } = game.land[id];
      const index = spots.length + within;
      return {
        id,
        index,
        hops: HOPS[index] ?? [],
        capital: game.players.some(({ capital }) => capital === id),
        name: TERRITORY_NAMES[id],
        owner: (place !== null && powers[place]) || neutral,
        armies,
        near: [],
        region,
        gate: GATES.has(id),
      };
    });
    spots.push(...region.spots);
    return region;
  });
  spots.forEach((spot, index) => (spot.near = LINKS[index]?.map((other) => spots[other] ?? spot) ?? []));
  const rivals = powers.filter((_, place) => place !== game.current && !game.players[place]?.out);
  return {
    game,
    me: powers[game.current] ?? neutral,
    rivals,
    spots,
    regions,
    capitals: spots.filter(({ capital }) => capital),
  };
}

export function spotAt({ spots }: Board, at: Territory): Spot {
  const spot = spots[TERRITORIES.indexOf(at)];
  if (!spot) throw new Error(`"${at}" is not on the map.`);
  return spot;
}

export const foesOf = (spot: Spot): Spot[] => spot.near.filter(({ owner }) => owner !== spot.owner);

export const onFront = (spot: Spot): boolean => spot.near.some(({ owner }) => owner !== spot.owner);

export const holdingsOf = ({ spots }: Board, power: Power): Spot[] => spots.filter(({ owner }) => owner === power);

export const frontOf = (board: Board): Spot[] => holdingsOf(board, board.me).filter(onFront);

export const thrustsOf = (board: Board): Thrust[] =>
  holdingsOf(board, board.me).flatMap((from) => (from.armies > 1 ? foesOf(from).map((to) => ({ from, to })) : []));

export const armiesIn = (spots: readonly Spot[]): number => spots.reduce((sum, { armies }) => sum + armies, 0);

export const rules = (power: Power, { spots }: Region): boolean => spots.every(({ owner }) => owner === power);

/** The largest force next door that could attack. Neutrals never do. */
export const threatTo = (spot: Spot): number =>
  foesOf(spot).reduce((most, { owner, armies }) => Math.max(most, owner.place === null ? 0 : armies), 0);

/** How many borders lie between each territory of the mover's and the front. */
export function depthsOf(board: Board): Map<Spot, number> {
  const depths = new Map(frontOf(board).map((spot) => [spot, 0]));
  for (const [spot, depth] of depths) {
    for (const next of spot.near) if (next.owner === board.me && !depths.has(next)) depths.set(next, depth + 1);
  }
  return depths;
}

/** The first of those that score highest. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let chosen: T | undefined;
  let most = -Infinity;
  for (const item of items) {
    const own = score(item);
    if (own > most) {
      chosen = item;
      most = own;
    }
  }
  return chosen;
}
