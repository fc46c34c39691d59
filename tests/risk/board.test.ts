import { statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import board from '@/app/_games/risk/map/board.json';
import { outlineOf } from '@/app/_games/risk/map/outline';
import { BORDERS, CONTINENTS, TERRITORIES } from '@/lib/games/risk/map';
import { english } from '../support/language';

// In board units, which are a little under a pixel each on a 1080p display.
const SHORTEST_BORDER = 20;
const NARROWEST_GAP = 12;
const SHORTEST_LANE = 32;
const LANE_CLEARANCE = 6;
const COUNTER_RADIUS = 22;

/** The points of each subpath. A closed one ends on its first point. */
function parse(path) {
  return path.match(/M[^M]+/g).map((subpath) => {
    if (!/^M[-\d. ]+l[-\d. ]+z?$/.test(subpath)) throw new Error(`Only M, l and z are understood: ${subpath}`);
    const [x, y, ...steps] = subpath.match(/-?\d*\.?\d+/g).map(Number);
    const points = [[x, y]];
    for (let i = 0; i < steps.length; i += 2)
      points.push([points.at(-1)[0] + steps[i], points.at(-1)[1] + steps[i + 1]]);
    return subpath.endsWith('z') ? [...points, [x, y]] : points;
  });
}

const edgesOf = (lines) => lines.flatMap((points) => points.slice(1).map((to, i) => [points[i], to]));
const distance = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);
const lengthOf = (edges) => edges.reduce((sum, [a, b]) => sum + distance(a, b), 0);
const side = ([a, b], p) => Math.sign((b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]));
const cross = (e, f) => side(e, f[0]) * side(e, f[1]) < 0 && side(f, e[0]) * side(f, e[1]) < 0;
const keyOf = (pair) => pair.map(String).toSorted().join(' / ');
const pairsOf = (items) => items.flatMap((a, i) => items.slice(i + 1).map((b) => [a, b]));
const across = (these, those) => these.flatMap((a) => those.map((b) => [a, b]));

function distanceToEdge(p, [a, b]) {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const t = Math.min(1, Math.max(0, ((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / (dx * dx + dy * dy)));
  return distance(p, [a[0] + t * dx, a[1] + t * dy]);
}

function shape(name, lines, filled = true) {
  const [xs, ys] = [0, 1].map((axis) => lines.flat().map((point) => point[axis]));
  const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return { name, lines, filled, box, points: lines.flat(), edges: edgesOf(lines) };
}

function covers({ filled, edges }, [x, y]) {
  const passed = ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]);
  return filled && edges.filter(passed).length % 2 === 1;
}

const fromOutline = (point, { edges }) => Math.min(...edges.map((edge) => distanceToEdge(point, edge)));
const outlinesCross = (a, b) => a.edges.some((e) => b.edges.some((f) => cross(e, f)));

function near(a, b, gap) {
  if ([0, 1].some((axis) => a.box[axis] - b.box[axis + 2] > gap || b.box[axis] - a.box[axis + 2] > gap)) return false;
  const reaches = (from, to) => from.points.some((point) => covers(to, point) || fromOutline(point, to) < gap);
  return reaches(a, b) || reaches(b, a) || outlinesCross(a, b);
}

const namesOf = (pairs) => pairs.map((pair) => keyOf(pair.map(({ name }) => name)));
const crowded = (pairs, gap) => namesOf(pairs.filter(([a, b]) => near(a, b, gap)));

function sharedEdges(a, b) {
  const theirs = new Set(b.edges.map(keyOf));
  return a.edges.filter((edge) => theirs.has(keyOf(edge)));
}

/** The box of bold text that is centred on x, with its first baseline at y. */
function text(name, [x, y], lines, size, letterWidth) {
  const half = (Math.max(...lines.map((line) => line.length)) * letterWidth) / 2;
  const [top, bottom] = [y - 0.75 * size, y + (size + 1) * (lines.length - 1) + 0.2 * size];
  const corners = [
    [x - half, top],
    [x + half, top],
    [x + half, bottom],
    [x - half, bottom],
  ];
  return shape(name, [[...corners, corners[0]]]);
}

function disc(name, [x, y]) {
  const angles = Array.from({ length: 33 }, (_, i) => (i * Math.PI) / 16);
  return shape(name, [angles.map((a) => [x + COUNTER_RADIUS * Math.cos(a), y + COUNTER_RADIUS * Math.sin(a)])]);
}

const drawn = Object.entries(board.territories);
const lands = drawn.map(([id, { path }]) => shape(id, parse(path)));
const landOf = (id) => lands.find(({ name }) => name === id);
const lanes = board.lanes.map(({ between, path }) => ({ ...shape(between.join(' to '), parse(path), false), between }));
const counters = drawn.map(([id, { badge }]) => disc(`counter of ${id}`, badge));
const names = drawn.map(([id, { label }]) => text(`name of ${id}`, label.at, label.lines, 14, 8));
const titles = CONTINENTS.map(({ id, name, bonus }) =>
  text(id, board.continents[id].label, [`${english(name)} +${bonus}`], 24, 16),
);
const contacts = pairsOf(lands).filter(([a, b]) => sharedEdges(a, b).length > 0);

describe('the land', () => {
  test('is the 42 territories', () => {
    expect(Object.keys(board.territories)).toEqual(TERRITORIES);
  });

  test('its contacts and the 25 lanes are exactly the 83 borders', () => {
    expect(lanes).toHaveLength(25);
    const joined = [...namesOf(contacts), ...lanes.map(({ between }) => keyOf(between))];
    expect(joined.toSorted()).toEqual(BORDERS.map(keyOf).toSorted());
  });

  test('every land border is long enough to see', () => {
    // End to end, since a crooked border looks no longer for its bends.
    const reach = (edges) => Math.max(...pairsOf(edges.flat()).map(([p, q]) => distance(p, q)));
    expect(namesOf(contacts.filter(([a, b]) => reach(sharedEdges(a, b)) < SHORTEST_BORDER))).toEqual([]);
  });

  test('territories that meet do not overlap', () => {
    expect(namesOf(contacts.filter(([a, b]) => outlinesCross(a, b)))).toEqual([]);
  });

  test('territories with no land border keep a visible gap', () => {
    expect(crowded(pairsOf(lands), NARROWEST_GAP)).toEqual(namesOf(contacts));
  });

  test('each box is the bounds of its territory', () => {
    expect(drawn.map(([, { box }]) => box)).toEqual(lands.map(({ box }) => box));
  });

  test.each(CONTINENTS)('the outline of $name is its edges less its inner borders', ({ territories }) => {
    const edges = territories.flatMap((territory) => landOf(territory).edges.map(keyOf));
    const outer = edges.filter((edge) => edges.indexOf(edge) === edges.lastIndexOf(edge));
    const strokes = outlineOf(territories.map((id) => board.territories[id].path)).split('M');
    const lines = strokes.map((stroke) => stroke.split('L').map((point) => point.split(' ').map(Number)));
    expect(edgesOf(lines).map(keyOf).toSorted()).toEqual(outer.toSorted());
  });
});

describe('the lanes', () => {
  test.each(lanes)('$name runs from coast to coast, far enough to show its dashes', ({ between, lines }) => {
    const ends = lines.length === 1 ? [lines[0][0], lines[0].at(-1)] : lines.map(([start]) => start);
    for (const id of between) expect(Math.min(...ends.map((end) => fromOutline(end, landOf(id))))).toBeLessThan(2.5);
    for (const line of lines) {
      const afloat = edgesOf([line]).filter(
        ([a, b]) => !lands.some((land) => covers(land, [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2])),
      );
      expect(lengthOf(afloat)).toBeGreaterThanOrEqual(SHORTEST_LANE);
    }
  });

  test('only Alaska to Kamchatka is in two parts, which leave opposite edges at one height', () => {
    const split = lanes.filter(({ lines }) => lines.length > 1);
    expect(split.map(({ name }) => name)).toEqual(['alaska to kamchatka']);
    const [west, east] = split[0].lines.map((line) => line.at(-1).map(Math.round));
    expect([west, east]).toEqual([
      [0, east[1]],
      [board.width, west[1]],
    ]);
  });

  test('keep clear of every third territory', () => {
    const strangers = across(lanes, lands).filter(([lane, land]) => !lane.between.includes(land.name));
    expect(crowded(strangers, LANE_CLEARANCE)).toEqual([]);
  });

  test('keep clear of each other', () => {
    expect(crowded(pairsOf(lanes), 2 * LANE_CLEARANCE)).toEqual([]);
  });

  test('pass under no counter or text', () => {
    expect(crowded(across(lanes, [...counters, ...names, ...titles]), 2)).toEqual([]);
  });
});

describe('counters and text', () => {
  test('each counter is centred on its own land and covers no other', () => {
    expect(drawn.filter(([id, { badge }]) => !covers(landOf(id), badge)).map(([id]) => id)).toEqual([]);
    expect(crowded(across(counters, lands), 1)).toEqual(namesOf(counters.map((counter, i) => [counter, lands[i]])));
  });

  test('each name is beside its own counter and no other', () => {
    expect(crowded(across(counters, names), 10)).toEqual(namesOf(counters.map((counter, i) => [counter, names[i]])));
  });

  test('none collide', () => {
    expect(crowded(pairsOf([...counters, ...names, ...titles]), 2)).toEqual([]);
  });

  test('continents are named in open sea', () => {
    expect(crowded(across(titles, lands), 5)).toEqual([]);
  });
});

test('nothing is cut off by the edge of the board', () => {
  const cut = ({ box }) => box[0] < 5 || box[1] < 5 || box[2] > board.width - 5 || box[3] > board.height - 5;
  expect([...lands, ...counters, ...names, ...titles].filter(cut).map(({ name }) => name)).toEqual([]);
});

test('the file is small enough for a phone', () => {
  expect(statSync(new URL('../../app/_games/risk/map/board.json', import.meta.url)).size).toBeLessThan(45_000);
});
