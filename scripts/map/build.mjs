// Regenerates the board from recipe.json (what each territory is), pins.json (where it goes) and layout.json.
import { writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { cutTerritories } from './earth.mjs';
import { createGrid, fill, smooth, swell } from './grid.mjs';
import { coastToCoast } from './lanes.mjs';
import layout from './layout.json' with { type: 'json' };
import { areaOf, traceOutlines } from './outlines.mjs';
import { closedPath, openPath } from './path.mjs';
import sheets from './pins.json' with { type: 'json' };
import recipe from './recipe.json' with { type: 'json' };
import { warpThrough } from './warp.mjs';

const OUTPUT = new URL('../../app/_games/risk/map/board.json', import.meta.url);

/** In square units. Swelling anything smaller would turn a speck into an island. */
const SMALLEST_SWOLLEN = 60;
/** From a counter's centre to the baseline of the nearest line of its name, and from line to line. */
const [BELOW, ABOVE, LEADING] = [36, 27, 15];

const { width, height } = layout;
const places = Object.assign({}, ...Object.values(layout.continents).map(({ territories }) => territories));
const ids = Object.keys(places);
const ownerOf = (id) => ids.indexOf(id) + 1;

function paintLand() {
  const earth = cutTerritories(recipe, Object.values(layout.omit));
  const land = sheets.flatMap(({ territories, pins }) => {
    const warp = warpThrough(Object.values(pins));
    return territories.flatMap((id) => earth.get(id).map((ring) => ({ id, ring: warp(ring) })));
  });
  const grid = createGrid(width, height);
  for (const { id, ring } of land) fill(grid, ring, ownerOf(id));
  for (const { id, ring } of land) {
    if (places[id].swell && Math.abs(areaOf(ring)) >= SMALLEST_SWOLLEN)
      swell(grid, ring, ownerOf(id), places[id].swell);
  }
  return smooth(smooth(grid));
}

function drawTerritory({ badge, name: lines, above, shift = 0 }, rings) {
  const baseline = above ? -ABOVE - LEADING * (lines.length - 1) : BELOW;
  const [xs, ys] = [0, 1].map((axis) => rings.flat().map((point) => point[axis]));
  return {
    path: closedPath(rings),
    badge,
    label: { at: [badge[0] + shift, badge[1] + baseline], lines },
    box: [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)],
  };
}

const pointsOf = (route) => route.split(' ').map((point) => point.split(',').map(Number));

const grid = paintLand();
const ringsOf = traceOutlines(grid, ids);
const board = {
  width,
  height,
  territories: Object.fromEntries(ids.map((id) => [id, drawTerritory(places[id], ringsOf(id))])),
  lanes: layout.lanes.map(({ between, routes }) => ({
    between,
    path: openPath(routes.map((route) => coastToCoast(grid, pointsOf(route)))),
  })),
  continents: Object.fromEntries(Object.entries(layout.continents).map(([id, { label }]) => [id, { label }])),
};

const text = await format(JSON.stringify(board), { ...(await resolveConfig(OUTPUT)), parser: 'json' });
await writeFile(OUTPUT, text);
console.log(`Wrote board.json: ${text.length} bytes.`);
