import { memo } from '../../memo';
import type { Played } from '../rounds/state';
import { ranked, tidyPoints } from './ranking';
import type { Result } from './state';

/** For first, second and third. */
const PODIUM = [5, 3, 2];

/** For everyone else who played, and for whoever comes last. */
const TAKING_PART = 1;

export interface Placing extends Result {
  /** From 1. Null when nobody scored. */
  place: number | null;
  /** Towards the night. */
  points: number;
}

export const meritOf = ({ tier, score }: Result): number => (tier === undefined ? score : -tier);

function placingsFrom(item: Played): Placing[] {
  if (item.kind !== 'round' || !item.record) return [];
  const { record, corrections = {}, counts, multiplier } = item;
  const results = ranked(
    record.results.map((result) => ({ ...result, score: corrections[result.id] ?? result.score })),
    meritOf,
  );
  const won = results.some(({ tier, score }) => tier !== undefined || score > 0);
  const last = results.at(-1)?.place;
  return results.map((result) => {
    const { place } = result;
    const forPlace = !won || (place === last && place > 1) ? TAKING_PART : (PODIUM[place - 1] ?? TAKING_PART);
    const earned = { scores: result.score, places: result.points ?? forPlace, none: 0 }[counts];
    return { ...result, place: won ? place : null, points: tidyPoints(earned * multiplier * (result.joker ? 2 : 1)) };
  });
}

const placings = memo<Placing[]>();

/** A round's record as it counts, best first. None for any other item. */
export const placingsOf = (item: Played): Placing[] => placings(item, [], () => placingsFrom(item));
