import { CONTINENTS, TERRITORIES, type Continent, type Territory } from '../map';
import { heldBy } from '../position';
import type { Land } from '../state';

/** What a goal asks of one player. The rules judge it, screens show it and bots pursue it, whichever goal set it. */
export type Task =
  /** With `armies` on each at the least. It may stand in for destroying the player `insteadOf`. */
  | { kind: 'territories'; count: number; armies: number; insteadOf?: number }
  | { kind: 'continents'; named: Continent['id'][]; third: boolean }
  | { kind: 'destroy'; rival: number }
  /** One's own, and `count` of the others. */
  | { kind: 'capitals'; own: Territory; others: Territory[]; count: number };

/** In territories. The task is done when they are equal. */
export interface Progress {
  have: number;
  need: number;
}

const heldOf = (land: Land, place: number, among: readonly Territory[]) =>
  among.filter((at) => land[at].owner === place).length;

/** Those that the task names, and for a third the one with the fewest territories left to take. */
export function continentsFor(land: Land, place: number, task: Extract<Task, { kind: 'continents' }>): Continent[] {
  const missing = ({ territories }: Continent) => territories.length - heldOf(land, place, territories);
  const others = CONTINENTS.filter(({ id }) => !task.named.includes(id)).sort((a, b) => missing(a) - missing(b));
  const named = task.named.flatMap((wanted) => CONTINENTS.filter(({ id }) => id === wanted));
  return [...named, ...others.slice(0, task.third ? 1 : 0)];
}

export function progressOf(land: Land, place: number, task: Task, players: number): Progress {
  switch (task.kind) {
    case 'territories': {
      const held = heldBy(land, place).filter((at) => land[at].armies >= task.armies);
      return { have: Math.min(task.count, held.length), need: task.count };
    }
    case 'continents': {
      const wanted = continentsFor(land, place, task).flatMap(({ territories }) => territories);
      return { have: heldOf(land, place, wanted), need: wanted.length };
    }
    case 'destroy': {
      // Measured against an equal share of the map, which is what the rival began with.
      const left = heldBy(land, task.rival).length;
      const need = Math.max(left, Math.ceil(TERRITORIES.length / players));
      return { have: need - left, need };
    }
    case 'capitals': {
      const taken = Math.min(task.count, heldOf(land, place, task.others));
      return { have: heldOf(land, place, [task.own]) + taken, need: 1 + task.count };
    }
  }
}
