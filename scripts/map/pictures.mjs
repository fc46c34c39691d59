// Draws the pictures of the bundled shows.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { geoArea, geoCentroid, geoDistance, geoMercator, geoPath } from 'd3-geo';
import { feature } from 'topojson-client';
import atlas from 'world-atlas/countries-50m.json' with { type: 'json' };

const WIDTH = 900;

const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
const box = (x, y, width, height, fill) => shape(`M${x} ${y}h${width}v${height}h${-width}z`, fill);
const dot = (x, y, radius, fill) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

const drawing = (width, height, ...parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${parts.join('')}</svg>`;

/** With an edge, or white in it would run into the page. */
const flag = (width, height, field, ...parts) =>
  drawing(
    width,
    height,
    box(0, 0, width, height, field),
    ...parts,
    `<rect width="${width}" height="${height}" fill="none" stroke="#555" stroke-width="${width / 200}"/>`,
  );

/** Radians from the mainland's middle. It keeps Sicily and Tasmania, and drops the Azores. */
const NEAR = (area) => Math.max(0.12, 0.9 * Math.sqrt(area));

function outline(name) {
  const { geometry } = feature(atlas, atlas.objects.countries).features.find((one) => one.properties.name === name);
  const lands = (geometry.type === 'Polygon' ? [geometry.coordinates] : geometry.coordinates)
    .map((coordinates) => ({ type: 'Polygon', coordinates }))
    .sort((a, b) => geoArea(b) - geoArea(a));
  const [mainland] = lands;
  const geometries = lands.filter(
    (land) => geoDistance(geoCentroid(land), geoCentroid(mainland)) < NEAR(geoArea(mainland)),
  );
  const country = { type: 'GeometryCollection', geometries };
  const projection = geoMercator().fitExtent(
    [
      [24, 24],
      [876, 651],
    ],
    country,
  );
  return drawing(900, 675, box(0, 0, 900, 675, '#cfe9f7'), shape(geoPath(projection)(country), '#1f7a4d'));
}

const around = (turns, radius) => [
  450 + radius * Math.cos(2 * Math.PI * turns),
  338 + radius * Math.sin(2 * Math.PI * turns),
];

const COLOURS = ['#1c5fe0', '#e0720a', '#7b35d6', '#0a947c', '#d02e84'];

/** Laid out as a sunflower's seeds are, so that they have no rows to count by. */
const dots = (count) =>
  Array.from({ length: count }, (_, n) => dot(...around(n * 0.381966, 43 * Math.sqrt(n + 0.5)), 26, COLOURS[n % 5]));

const corners = Array.from({ length: 6 }, (_, n) => around(n / 6, 330));

const SHOWS = {
  'big-quiz': {
    jamaica: flag(
      60,
      30,
      '#009b3a',
      shape('M0 0L60 30V0L0 30z', '#000'),
      '<path d="M0 0L60 30M60 0L0 30" stroke="#fed100" stroke-width="5"/>',
    ),
    czechia: flag(6, 4, '#fff', box(0, 2, 6, 2, '#d7141a'), shape('M0 0L3 2L0 4z', '#11457e')),
    iceland: flag(
      25,
      18,
      '#02529c',
      box(7, 0, 4, 18, '#fff'),
      box(0, 7, 25, 4, '#fff'),
      box(8, 0, 2, 18, '#dc1e35'),
      box(0, 8, 25, 2, '#dc1e35'),
    ),
    botswana: flag(36, 24, '#6da9d2', box(0, 9, 36, 6, '#fff'), box(0, 10, 36, 4, '#000')),
    portugal: outline('Portugal'),
    vietnam: outline('Vietnam'),
    mexico: outline('Mexico'),
    madagascar: outline('Madagascar'),
  },
  'junior-quiz': {
    japan: flag(30, 20, '#fff', dot(15, 10, 6, '#bc002d')),
    france: flag(3, 2, '#fff', box(0, 0, 1, 2, '#002654'), box(2, 0, 1, 2, '#ce1126')),
    sweden: flag(16, 10, '#006aa7', box(5, 0, 2, 10, '#fecc02'), box(0, 4, 16, 2, '#fecc02')),
    italy: outline('Italy'),
    australia: outline('Australia'),
    hexagon: drawing(900, 675, shape(`M${corners.join('L')}z`, '#f0a010')),
    dots: drawing(900, 675, ...dots(47)),
  },
};

for (const [show, pictures] of Object.entries(SHOWS)) {
  const folder = new URL(`../../questions/shows/${show}/media/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  for (const [name, svg] of Object.entries(pictures))
    writeFileSync(
      new URL(`${name}.png`, folder),
      new Resvg(svg, { fitTo: { mode: 'width', value: WIDTH } }).render().asPng(),
    );
}
