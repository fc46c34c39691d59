import { msg } from '../../language/words';
import type { Duration, Instant } from '../../timing/time';
import { notNow, type Refusal } from '../../refusal';
import type { Room } from '../room';

/** Above the 500 ms that Windows and macOS allow a double click. */
export const DOUBLE_CLICK: Duration = 700;

/** A result can arrive just as someone clicks for something else, and the room has to see it. */
export const RESULT_STANDS: Duration = 5000;

/** Why "next" has to wait. A hold from further ahead than any is set means that the laptop's time was put back. */
export function held({ nextHeld }: Room, at: Instant): Refusal | false {
  const wait = (nextHeld?.until ?? 0) - at;
  if (wait <= 0 || wait > 2 * RESULT_STANDS) return false;
  return notNow(
    nextHeld?.by === 'result'
      ? msg('The result has only just come up. Let the room see it.')
      : msg('A double click counts once.'),
  );
}
