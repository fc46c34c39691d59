import { msg, type Phrase, type Words } from '../../language/words';

const WORLD = [
  {
    id: 'north-america',
    name: msg('continent|North America'),
    bonus: 5,
    territories: [
      'alaska',
      'northwest-territory',
      'greenland',
      'alberta',
      'ontario',
      'quebec',
      'western-united-states',
      'eastern-united-states',
      'central-america',
    ],
  },
  {
    id: 'south-america',
    name: msg('continent|South America'),
    bonus: 2,
    territories: ['venezuela', 'peru', 'brazil', 'argentina'],
  },
  {
    id: 'europe',
    name: msg('continent|Europe'),
    bonus: 5,
    territories: [
      'iceland',
      'scandinavia',
      'great-britain',
      'northern-europe',
      'western-europe',
      'southern-europe',
      'ukraine',
    ],
  },
  {
    id: 'africa',
    name: msg('continent|Africa'),
    bonus: 3,
    territories: ['north-africa', 'egypt', 'east-africa', 'congo', 'south-africa', 'madagascar'],
  },
  {
    id: 'asia',
    name: msg('continent|Asia'),
    bonus: 7,
    territories: [
      'ural',
      'siberia',
      'yakutsk',
      'kamchatka',
      'irkutsk',
      'mongolia',
      'japan',
      'afghanistan',
      'china',
      'middle-east',
      'india',
      'siam',
    ],
  },
  {
    id: 'australia',
    name: msg('continent|Australia'),
    bonus: 2,
    territories: ['indonesia', 'new-guinea', 'western-australia', 'eastern-australia'],
  },
] as const;

export type Territory = (typeof WORLD)[number]['territories'][number];

export interface Continent {
  readonly id: (typeof WORLD)[number]['id'];
  readonly name: Words;
  /** Armies a turn for holding all of it. */
  readonly bonus: number;
  readonly territories: readonly Territory[];
}

export const CONTINENTS: readonly Continent[] = WORLD;

export const TERRITORIES: readonly Territory[] = CONTINENTS.flatMap((continent) => continent.territories);

export const TERRITORY_NAMES: Record<Territory, Phrase> = {
  alaska: msg('territory|Alaska'),
  'northwest-territory': msg('territory|Northwest Territory'),
  greenland: msg('territory|Greenland'),
  alberta: msg('territory|Alberta'),
  ontario: msg('territory|Ontario'),
  quebec: msg('territory|Quebec'),
  'western-united-states': msg('territory|Western United States'),
  'eastern-united-states': msg('territory|Eastern United States'),
  'central-america': msg('territory|Central America'),
  venezuela: msg('territory|Venezuela'),
  peru: msg('territory|Peru'),
  brazil: msg('territory|Brazil'),
  argentina: msg('territory|Argentina'),
  iceland: msg('territory|Iceland'),
  scandinavia: msg('territory|Scandinavia'),
  'great-britain': msg('territory|Great Britain'),
  'northern-europe': msg('territory|Northern Europe'),
  'western-europe': msg('territory|Western Europe'),
  'southern-europe': msg('territory|Southern Europe'),
  ukraine: msg('territory|Ukraine'),
  'north-africa': msg('territory|North Africa'),
  egypt: msg('territory|Egypt'),
  'east-africa': msg('territory|East Africa'),
  congo: msg('territory|Congo'),
  'south-africa': msg('territory|South Africa'),
  madagascar: msg('territory|Madagascar'),
  ural: msg('territory|Ural'),
  siberia: msg('territory|Siberia'),
  yakutsk: msg('territory|Yakutsk'),
  kamchatka: msg('territory|Kamchatka'),
  irkutsk: msg('territory|Irkutsk'),
  mongolia: msg('territory|Mongolia'),
  japan: msg('territory|Japan'),
  afghanistan: msg('territory|Afghanistan'),
  china: msg('territory|China'),
  'middle-east': msg('territory|Middle East'),
  india: msg('territory|India'),
  siam: msg('territory|Siam'),
  indonesia: msg('territory|Indonesia'),
  'new-guinea': msg('territory|New Guinea'),
  'western-australia': msg('territory|Western Australia'),
  'eastern-australia': msg('territory|Eastern Australia'),
};

/** Each border once, by land or by sea; all of them can be crossed both ways. */
export const BORDERS: readonly (readonly [Territory, Territory])[] = [
  ['afghanistan', 'china'],
  ['afghanistan', 'india'],
  ['afghanistan', 'middle-east'],
  ['afghanistan', 'ukraine'],
  ['afghanistan', 'ural'],
  ['alaska', 'alberta'],
  ['alaska', 'kamchatka'],
  ['alaska', 'northwest-territory'],
  ['alberta', 'northwest-territory'],
  ['alberta', 'ontario'],
  ['alberta', 'western-united-states'],
  ['argentina', 'brazil'],
  ['argentina', 'peru'],
  ['brazil', 'north-africa'],
  ['brazil', 'peru'],
  ['brazil', 'venezuela'],
  ['central-america', 'eastern-united-states'],
  ['central-america', 'venezuela'],
  ['central-america', 'western-united-states'],
  ['china', 'india'],
  ['china', 'mongolia'],
  ['china', 'siam'],
  ['china', 'siberia'],
  ['china', 'ural'],
  ['congo', 'east-africa'],
  ['congo', 'north-africa'],
  ['congo', 'south-africa'],
  ['east-africa', 'egypt'],
  ['east-africa', 'madagascar'],
  ['east-africa', 'middle-east'],
  ['east-africa', 'north-africa'],
  ['east-africa', 'south-africa'],
  ['eastern-australia', 'new-guinea'],
  ['eastern-australia', 'western-australia'],
  ['eastern-united-states', 'ontario'],
  ['eastern-united-states', 'quebec'],
  ['eastern-united-states', 'western-united-states'],
  ['egypt', 'middle-east'],
  ['egypt', 'north-africa'],
  ['egypt', 'southern-europe'],
  ['great-britain', 'iceland'],
  ['great-britain', 'northern-europe'],
  ['great-britain', 'scandinavia'],
  ['great-britain', 'western-europe'],
  ['greenland', 'iceland'],
  ['greenland', 'northwest-territory'],
  ['greenland', 'ontario'],
  ['greenland', 'quebec'],
  ['iceland', 'scandinavia'],
  ['india', 'middle-east'],
  ['india', 'siam'],
  ['indonesia', 'new-guinea'],
  ['indonesia', 'siam'],
  ['indonesia', 'western-australia'],
  ['irkutsk', 'kamchatka'],
  ['irkutsk', 'mongolia'],
  ['irkutsk', 'siberia'],
  ['irkutsk', 'yakutsk'],
  ['japan', 'kamchatka'],
  ['japan', 'mongolia'],
  ['kamchatka', 'mongolia'],
  ['kamchatka', 'yakutsk'],
  ['madagascar', 'south-africa'],
  ['middle-east', 'southern-europe'],
  ['middle-east', 'ukraine'],
  ['mongolia', 'siberia'],
  ['new-guinea', 'western-australia'],
  ['north-africa', 'southern-europe'],
  ['north-africa', 'western-europe'],
  ['northern-europe', 'scandinavia'],
  ['northern-europe', 'southern-europe'],
  ['northern-europe', 'ukraine'],
  ['northern-europe', 'western-europe'],
  ['northwest-territory', 'ontario'],
  ['ontario', 'quebec'],
  ['ontario', 'western-united-states'],
  ['peru', 'venezuela'],
  ['scandinavia', 'ukraine'],
  ['siberia', 'ural'],
  ['siberia', 'yakutsk'],
  ['southern-europe', 'ukraine'],
  ['southern-europe', 'western-europe'],
  ['ukraine', 'ural'],
];

const touches = (a: Territory, b: Territory) => BORDERS.some(([x, y]) => (x === a && y === b) || (x === b && y === a));

/** Listed in the order of TERRITORIES. */
export const NEIGHBOURS = tabulate<readonly Territory[]>((from) => TERRITORIES.filter((to) => touches(from, to)));

const CONTINENT_OF = Object.fromEntries(
  CONTINENTS.flatMap((continent) => continent.territories.map((territory) => [territory, continent])),
) as Record<Territory, Continent>;

export function continentOf(territory: Territory): Continent {
  return CONTINENT_OF[territory];
}

function tabulate<T>(valueOf: (territory: Territory) => T) {
  return Object.fromEntries(TERRITORIES.map((territory) => [territory, valueOf(territory)])) as Record<Territory, T>;
}
