import type { Continent } from '../map';
import { COLOURS, type Colour } from '../sides';

/** What a mission asks. One to destroy names a colour, which a player may or may not have. */
export type MissionCard =
  | { kind: 'territories'; count: number; armies: number }
  | { kind: 'continents'; named: Continent['id'][]; third: boolean }
  | { kind: 'destroy'; colour: Colour };

const land = (count: number, armies: number) => ({ kind: 'territories', count, armies }) as const;
const pair = (...named: Continent['id'][]) => ({ kind: 'continents', named, third: false }) as const;
const trio = (...named: Continent['id'][]) => ({ kind: 'continents', named, third: true }) as const;

const DESTROY = Object.fromEntries(
  COLOURS.map((colour) => [`destroy-${colour}`, { kind: 'destroy', colour }]),
) as Record<`destroy-${Colour}`, MissionCard>;

export const MISSION_CARDS = {
  'hold-24': land(24, 1),
  'hold-18': land(18, 2),
  ...DESTROY,
  'asia-south-america': pair('asia', 'south-america'),
  'asia-africa': pair('asia', 'africa'),
  'north-america-africa': pair('north-america', 'africa'),
  'north-america-australia': pair('north-america', 'australia'),
  'europe-australia': trio('europe', 'australia'),
  'europe-south-america': trio('europe', 'south-america'),
} satisfies Record<string, MissionCard>;

export type Mission = keyof typeof MISSION_CARDS;

export const MISSIONS = Object.keys(MISSION_CARDS) as Mission[];

/** The deck, without the cards against colours that nobody plays. */
export const missionsFor = (colours: readonly Colour[]): Mission[] =>
  MISSIONS.filter((mission) => {
    const card = MISSION_CARDS[mission];
    return card.kind !== 'destroy' || colours.includes(card.colour);
  });
