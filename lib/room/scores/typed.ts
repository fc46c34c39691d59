import { msg, numberOf, type Words } from '../../language/words';
import { MAX_POINTS } from './state';

// Points as a host types and reads them.

export const POINTS_WANTED = msg('Type a whole number or a half, such as 7 or 7.5.');

const HALF = /^(\d*) ?½$|^(?:(\d+) )?1\/2$/;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)$/;

/** Takes 7, 7.5, 7,5, 7½, 7 1/2 and −2. Null for anything else. */
export function readNumber(typed: string): number | null {
  // Normalising would turn 7½ into 71⁄2.
  const plain = typed.replace(/[^½]+/g, (part) => part.normalize('NFKC'));
  const text = plain.trim().replace(/[,。]/, '.').replace('−', '-');
  const half = HALF.exec(text);
  if (half) return Number(half[1] ?? half[2] ?? 0) + 0.5;
  return DECIMAL.test(text) ? Number(text) || 0 : null;
}

/** Null unless it is a whole number or a half, within the limit. */
export function parsePoints(typed: string): number | null {
  // "1,000" is not one point.
  const points = /[.,]\d{3}/.test(typed) ? null : readNumber(typed);
  return points !== null && Number.isInteger(2 * points) && Math.abs(points) <= MAX_POINTS ? points : null;
}

/** "1 pt", "7.5 pts" */
export const formatPoints = (points: number): Words =>
  msg('{size, plural, one {{amount} pt} other {{amount} pts}}', { size: Math.abs(points), amount: numberOf(points) });
