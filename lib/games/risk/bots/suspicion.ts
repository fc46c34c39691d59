import { MISSION_CARDS } from '../goals/mission-cards';
import { CONTINENTS } from '../map';
import type { Power } from './board';
import { TASK_WEIGHTS, WEIGHTS } from './values';

// A rival's mission is secret, but the deck is not: each card that they might hold is weighed from the judge's tallies.

const CARDS = Object.values(MISSION_CARDS);

const LANDS = CARDS.flatMap((card) => (card.kind === 'territories' ? card : []));

/** By their places among the continents. */
const PAIRS = CARDS.flatMap((card) => {
  if (card.kind !== 'continents') return [];
  const places = CONTINENTS.map(({ id }, place) => ({ place, named: card.named.includes(id) }));
  const among = (wanted: boolean) => places.flatMap(({ place, named }) => (named === wanted ? place : []));
  return { named: among(true), thirds: card.third ? among(false) : [] };
});

/** The chance that a side with so many armies to spend can pay a price that is only a guess. */
export function affords(force: number, price: number): number {
  const ratio = force / (TASK_WEIGHTS.doubt * price + 1e-6);
  const steep = ratio * ratio * ratio * ratio;
  return steep / (1 + steep);
}

/** The chance that a rival completes their unknown mission next turn. The nearer one is, the likelier that they hold it. */
export function suspicionOf({ tally, muster, prices }: Power, powers: Power[]): number {
  const force = muster + tally.stack + TASK_WEIGHTS.scattered * (tally.armies - tally.territories - tally.stack);
  let chance = 0;
  let weight = 0;
  const weigh = (price: number) => {
    const likely = 1 / (price + TASK_WEIGHTS.approach) ** 2;
    chance += likely * affords(force, price + TASK_WEIGHTS.approach);
    weight += likely;
  };
  for (const { count, armies } of LANDS) weigh(2 * Math.max(0, count - tally.territories) + count * (armies - 1) * 0.8);
  for (const { named, thirds } of PAIRS) {
    let price = thirds.length > 0 ? Infinity : 0;
    for (const third of thirds) price = Math.min(price, prices[third] ?? 0);
    for (const place of named) price += prices[place] ?? 0;
    weigh(price);
  }
  for (const { tally: victim } of powers) {
    if (victim !== tally && victim.territories > 0) weigh(0.85 * victim.armies + WEIGHTS.spread * victim.territories);
  }
  return chance / weight;
}
