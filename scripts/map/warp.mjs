// A thin-plate spline: the smoothest bending of a flat map that takes each pinned place to its point on the board.

/** In degrees. Long straight borders are cut into steps this short, so that they bend with the land. */
const STEP = 0.5;

function miller([lon, lat]) {
  const radians = Math.PI / 180;
  return [lon * radians, 1.25 * Math.log(Math.tan(Math.PI / 4 + 0.4 * lat * radians))];
}

function bend([ax, ay], [bx, by]) {
  const squared = (ax - bx) ** 2 + (ay - by) ** 2;
  return squared && squared * Math.log(squared);
}

/** Gauss-Jordan elimination. Each row ends with its two right-hand sides, for x and y. */
function solve(rows) {
  for (let i = 0; i < rows.length; i++) {
    const pivot = rows.slice(i).reduce((best, row) => (Math.abs(row[i]) > Math.abs(best[i]) ? row : best));
    rows[rows.indexOf(pivot)] = rows[i];
    rows[i] = pivot.map((value) => value / pivot[i]);
    rows = rows.map((row, r) => (r === i ? row : row.map((value, c) => value - row[i] * rows[i][c])));
  }
  return rows.map((row) => row.slice(-2));
}

function inSteps(ring) {
  return ring.slice(1).flatMap(([lon, lat], i) => {
    const [fromLon, fromLat] = ring[i];
    const steps = Math.ceil(Math.hypot(lon - fromLon, lat - fromLat) / STEP);
    return Array.from({ length: steps }, (_, step) => [
      fromLon + ((lon - fromLon) * step) / steps,
      fromLat + ((lat - fromLat) * step) / steps,
    ]);
  });
}

/** Takes three or more pins of [lon, lat, x, y], and gives a function from a ring on the globe to one on the board. */
export function warpThrough(pins) {
  const places = pins.map(miller);
  const terms = (place) => [...places.map((pinned) => bend(place, pinned)), 1, ...place];
  const weights = solve([
    ...pins.map(([, , x, y], i) => [...terms(places[i]), x, y]),
    ...[0, 1, 2].map((axis) => [...places.map((place) => [1, ...place][axis]), 0, 0, 0, 0, 0]),
  ]);
  const move = (point) =>
    terms(miller(point)).reduce(([x, y], term, i) => [x + term * weights[i][0], y + term * weights[i][1]], [0, 0]);
  return (ring) => inSteps(ring).map(move);
}
