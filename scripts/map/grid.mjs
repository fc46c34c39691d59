// The board as a grid of cells, each with one owner. However the shapes were bent, swollen or smoothed, two
// territories then cannot overlap or leave a sliver between them.

export const CELLS_PER_UNIT = 2;
export const SEA = 0;

/** In cells. Inlets and spits narrower than about this vanish. */
const BLUR = 3;
/** Under a half, so that thin land such as Italy outlives thin water. */
const LAND_SHARE = 0.42;

export function createGrid(width, height) {
  const [columns, rows] = [width * CELLS_PER_UNIT, height * CELLS_PER_UNIT];
  return { columns, rows, cells: new Uint8Array(columns * rows) };
}

export function ownerAt({ columns, cells }, [x, y]) {
  return cells[Math.floor(y * CELLS_PER_UNIT) * columns + Math.floor(x * CELLS_PER_UNIT)];
}

/** Gives the cells of one row that are still sea to the owner. */
function claim({ columns, cells }, row, from, to, owner) {
  for (let column = Math.max(0, Math.round(from)); column < Math.min(columns, Math.round(to)); column++) {
    if (cells[row * columns + column] === SEA) cells[row * columns + column] = owner;
  }
}

const inCells = (ring) => ring.map((point) => point.map((value) => value * CELLS_PER_UNIT));

export function fill(grid, ring, owner) {
  const crossings = Array.from({ length: grid.rows }, () => []);
  inCells(ring).forEach(([ax, ay], i, points) => {
    const [bx, by] = points.at(i - 1);
    for (let row = Math.ceil(Math.min(ay, by)); row < Math.max(ay, by); row++) {
      crossings[row]?.push(ax + ((bx - ax) * (row - ay)) / (by - ay));
    }
  });
  crossings.forEach((xs, row) => {
    xs.sort((a, b) => a - b);
    for (let i = 0; i < xs.length; i += 2) claim(grid, row, xs[i], xs[i + 1], owner);
  });
}

/** Pushes the ring's coast out to sea by so many units. */
export function swell(grid, ring, owner, units) {
  const radius = units * CELLS_PER_UNIT;
  for (const [x, y] of inCells(ring)) {
    for (let row = Math.ceil(y - radius); row < y + radius; row++) {
      const reach = Math.sqrt(radius ** 2 - (row - y) ** 2);
      claim(grid, row, x - reach, x + reach, owner);
    }
  }
}

/** Gives each coastal or border cell to whoever holds the most of the disc around it. */
export function smooth(grid) {
  const { columns, cells } = grid;
  const span = Array.from({ length: 2 * BLUR + 1 }, (_, i) => i - BLUR);
  const disc = span.flatMap((dy) =>
    span.filter((dx) => Math.hypot(dx, dy) <= BLUR + 0.5).map((dx) => dy * columns + dx),
  );
  const smoothed = cells.map((owner, cell) => {
    if (disc.every((offset) => cells[cell + offset] === owner)) return owner;
    const land = disc.map((offset) => cells[cell + offset]).filter(Boolean);
    if (land.length < LAND_SHARE * disc.length) return SEA;
    const share = (candidate) => land.filter((other) => other === candidate).length;
    return [...new Set(land)].reduce((best, candidate) => (share(candidate) > share(best) ? candidate : best));
  });
  return { ...grid, cells: smoothed };
}
