import { msg, numberOf } from '../../language/words';
import { Refusal } from '../../refusal';
import { readNumber } from '../../room/scores/typed';
import { MAX_MARK } from './settings';
import type { Mark } from './state';

export function markFault(mark: number, most: number | null): Refusal | false {
  const limit = most ?? MAX_MARK;
  if (mark < 0) return new Refusal('not-allowed', msg('A mark cannot be below 0.'));
  if (mark > limit)
    return new Refusal(
      'not-allowed',
      msg('The most that a mark can be is {limit}.', { limit: numberOf(limit, { useGrouping: false }) }),
    );
  return !Number.isInteger(2 * mark) && new Refusal('not-allowed', msg('Marks go in halves, such as 7 or 7.5.'));
}

/** Takes 7, 7.5, 7,5, 7½ and 7 1/2. Nothing at all clears the mark. */
export function readMark(typed: string, most: number | null): Mark | Refusal {
  if (typed.trim() === '') return null;
  const mark = readNumber(typed);
  if (mark === null) return new Refusal('bad-params', msg('Type a number, such as 7, 7.5 or 7½.'));
  return markFault(mark, most) || mark;
}
