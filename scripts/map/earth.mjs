// Cuts Natural Earth's countries into territories, in degrees of longitude and latitude.
import clipping from 'polygon-clipping';
import { feature } from 'topojson-client';
import atlas from 'world-atlas/countries-50m.json' with { type: 'json' };

const COUNTRIES = feature(atlas, atlas.objects.countries).features;

export const idOf = (name) => name.toLowerCase().replaceAll(' ', '-');

function polygonsOf(name) {
  const country = COUNTRIES.find(({ properties }) => properties.name === name);
  if (!country) throw new Error(`Natural Earth has no country named ${name}.`);
  const { type, coordinates } = country.geometry;
  // Russia's far east lies past the date line and must stay joined to the rest.
  const unwrap = ([lon, lat]) => [name === 'Russia' && lon < 0 ? lon + 360 : lon, lat];
  const round = (point) => point.map((degrees) => Math.round(degrees * 1e5) / 1e5);
  return (type === 'Polygon' ? [coordinates] : coordinates).map((rings) =>
    rings.map((ring) => ring.map(unwrap).map(round)),
  );
}

function* pieces({ wholeCountries, splits }) {
  for (const [territory, names] of Object.entries(wholeCountries)) yield [territory, names.flatMap(polygonsOf)];
  for (const { countries, cuts } of splits) {
    for (const name of countries) {
      let left = polygonsOf(name);
      for (const { territory, polygon, only = name } of cuts) {
        if (only !== name) continue;
        if (territory) yield [territory, polygon ? clipping.intersection(left, [polygon]) : left];
        left = polygon ? clipping.difference(left, [polygon]) : [];
      }
    }
  }
}

const within = (ring, [west, south, east, north]) =>
  ring.every(([lon, lat]) => lon >= west && lon <= east && lat >= south && lat <= north);

/** A Map from territory id to its outer rings, less the islands that lie wholly inside one of the `omit` boxes. */
export function cutTerritories(recipe, omit) {
  const territories = new Map();
  for (const [name, polygons] of pieces(recipe)) {
    const rings = polygons.map(([outer]) => outer).filter((ring) => !omit.some((box) => within(ring, box)));
    territories.set(idOf(name), [...(territories.get(idOf(name)) ?? []), ...rings]);
  }
  return territories;
}
