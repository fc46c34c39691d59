import type { Instant } from './time';

interface Press {
  by: string;
  at: Instant;
}

/** Presses are ranked by the time of the touch, so the winner is named only once slower links have had their chance. */
export type Race = { winner: null; presses: Press[] } | { winner: string };

export const openRace: Race = { winner: null, presses: [] };

export const hasPressed = (race: Race, id: string): boolean =>
  race.winner === null ? race.presses.some(({ by }) => by === id) : race.winner === id;

export function settleRace(race: Race): Race {
  const first = race.winner === null ? race.presses[0] : undefined;
  return first ? { winner: first.by } : race;
}

/** Settles at once when all `rivals` have pressed, as nobody is left to wait for. */
export function enterRace(race: Race, press: Press, rivals: number): Race {
  if (race.winner !== null) return race;
  const entered: Race = { winner: null, presses: [...race.presses, press].sort((a, b) => a.at - b.at) };
  return entered.presses.length >= rivals ? settleRace(entered) : entered;
}

export const raceDeadline = (race: Race): Instant | null =>
  race.winner === null ? (race.presses[0]?.at ?? null) : null;
