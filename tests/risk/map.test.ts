import { expect, test } from 'vitest';
import { BORDERS, continentOf, CONTINENTS, NEIGHBOURS, TERRITORIES, TERRITORY_NAMES } from '@/lib/games/risk/map';
import { english } from '../support/language';
import world from '../fixtures/risk/world-map.json';

const nameOf = (territory) => english(TERRITORY_NAMES[territory]);
const listed = (pairs) => pairs.map((pair) => pair.toSorted().join(' / ')).toSorted();

test('there are 42 territories, each with its name in kebab case as its id', () => {
  expect(new Set(TERRITORIES).size).toBe(42);
  expect(TERRITORIES.map(nameOf)).toEqual(world.continents.flatMap(({ territories }) => territories));
  expect(TERRITORIES).toEqual(TERRITORIES.map((id) => nameOf(id).toLowerCase().replaceAll(' ', '-')));
});

test('the six continents have their territories and bonuses', () => {
  const named = CONTINENTS.map(({ name, bonus, territories }) => ({
    name: english(name),
    bonus,
    territories: territories.map(nameOf),
  }));
  expect(named).toEqual(world.continents);
});

test('a territory knows its continent', () => {
  const expected = world.continents.flatMap(({ name, territories }) => territories.map(() => name));
  expect(TERRITORIES.map((id) => english(continentOf(id).name))).toEqual(expected);
});

test('the borders are the 83 of the classic board', () => {
  expect(BORDERS).toHaveLength(83);
  expect(listed(BORDERS.map((pair) => pair.map(nameOf)))).toEqual(listed(world.borders));
});

test('neighbours cross every border both ways, and nothing else', () => {
  const crossings = TERRITORIES.flatMap((from) => NEIGHBOURS[from].map((to) => [nameOf(from), nameOf(to)]));
  expect(crossings.toSorted()).toEqual(world.borders.flatMap((pair) => [pair, pair.toReversed()]).toSorted());
});
