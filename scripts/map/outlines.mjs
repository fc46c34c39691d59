// Traces the grid into outlines. A border is simplified once for both its sides, so that they coincide exactly.
import { feature } from 'topojson-client';
import { topology } from 'topojson-server';
import { presimplify, simplify } from 'topojson-simplify';
import { CELLS_PER_UNIT } from './grid.mjs';

/** In square units. */
const SMALLEST_ISLAND = 110;
const SMALLEST_LAKE = 260;
const SMALLEST_DETAIL = 3.6;

/** Positive for land and negative for a lake, as traced here. */
export const areaOf = (ring) =>
  ring.reduce((sum, [x, y], i) => sum + ring.at(i - 1)[0] * y - x * ring.at(i - 1)[1], 0) / 2;

function trace({ columns, cells }, owner) {
  const exits = new Map();
  const join = (from, to) => exits.set(from, [...(exits.get(from) ?? []), to]);
  for (let cell = cells.indexOf(owner); cell >= 0; cell = cells.indexOf(owner, cell + 1)) {
    const below = cell + columns;
    if (cells[cell - columns] !== owner) join(cell, cell + 1);
    if (cells[cell + 1] !== owner) join(cell + 1, below + 1);
    if (cells[below] !== owner) join(below + 1, below);
    if (cells[cell - 1] !== owner) join(below, cell);
  }
  const rings = [];
  for (const [start, unused] of exits) {
    while (unused.length > 0) {
      const corners = [start];
      do corners.push(exits.get(corners.at(-1)).pop());
      while (corners.at(-1) !== start);
      rings.push(
        corners.map((corner) => [corner % columns, Math.floor(corner / columns)].map((n) => n / CELLS_PER_UNIT)),
      );
    }
  }
  return rings.filter((ring) => areaOf(ring) >= SMALLEST_ISLAND || -areaOf(ring) >= SMALLEST_LAKE);
}

/** Gives `ringsOf(id)`, for a grid in which owner n is `ids[n - 1]`. */
export function traceOutlines(grid, ids) {
  const shapes = ids.map((id, i) => [
    id,
    { type: 'MultiPolygon', coordinates: trace(grid, i + 1).map((ring) => [ring]) },
  ]);
  const world = simplify(presimplify(topology(Object.fromEntries(shapes))), SMALLEST_DETAIL);
  // Whole units save a third of the bytes. Rounding each shared arc once keeps both its sides together.
  world.arcs = world.arcs.map((arc) => arc.map((point) => point.map(Math.round)));
  return (id) => feature(world, world.objects[id]).geometry.coordinates.flat();
}
