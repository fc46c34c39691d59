// Turns a route, drawn from inside one territory to inside another, into a lane from coast to coast.
import { ownerAt, SEA } from './grid.mjs';

const SAMPLES = 1000;
/** In units. Short enough that a curve shows no corners. */
const STRIDE = 9;

function bezier(points, t) {
  if (points.length === 1) return points[0];
  const between = points.slice(1).map((to, i) => to.map((value, axis) => points[i][axis] * (1 - t) + value * t));
  return bezier(between, t);
}

/** `route` is the control points of a Bézier curve. One that ends at sea keeps that end. */
export function coastToCoast(grid, route) {
  const curve = Array.from({ length: SAMPLES + 1 }, (_, i) => bezier(route, i / SAMPLES));
  const owners = curve.map((point) => ownerAt(grid, point));
  const start = owners.lastIndexOf(owners[0]);
  const end = owners.at(-1) === SEA ? SAMPLES : owners.indexOf(owners.at(-1));
  if (owners[0] === SEA || start >= end)
    throw new Error(`The route ${route.join(' ')} must start on land and leave it.`);
  const length = Math.hypot(curve[end][0] - curve[start][0], curve[end][1] - curve[start][1]);
  const strides = route.length === 2 ? 1 : Math.ceil(length / STRIDE);
  return Array.from({ length: strides + 1 }, (_, i) => curve[Math.round(start + ((end - start) * i) / strides)]);
}
