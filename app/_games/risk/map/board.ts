import type { Continent, Territory } from '@/lib/games/risk/map';
import drawn from './board.json';

export type Point = [x: number, y: number];

interface Board {
  width: number;
  height: number;
  territories: Record<
    Territory,
    { path: string; badge: Point; label: { at: Point; lines: string[] }; box: [...Point, ...Point] }
  >;
  lanes: { between: [Territory, Territory]; path: string }[];
  continents: Record<Continent['id'], { label: Point }>;
}

/** Drawn by scripts/map. JSON has no tuples, so its type has to be told. */
export const BOARD = drawn as unknown as Board;

export const WHOLE_BOARD = `0 0 ${BOARD.width} ${BOARD.height}`;

export const badgeOf = (at: Territory): Point => BOARD.territories[at].badge;
