import { MAX_POINTS } from './state';

// Points as a host types and reads them.

export const POINTS_WANTED = 'Type a whole number or a half, such as 7 or 7.5.';

/** Reads "7", "7.5", "7,5", "7½" and "−2". Null for anything else. */
export function parsePoints(typed: string): number | null {
  const text = typed.replace(/\s*½/, '.5').normalize('NFKC').trim().replace('−', '-').replace(',', '.');
  // "1,000" is not one point.
  const points = /^[+-]?(\d+(\.[05]0?)?|\.50?)$/.test(text) ? Number(text) : NaN;
  return Math.abs(points) <= MAX_POINTS ? points || 0 : null;
}

/** "1 pt", "7.5 pts" */
export const formatPoints = (points: number): string => `${points} ${points === 1 ? 'pt' : 'pts'}`;
