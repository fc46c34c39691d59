import { msg } from '@/lib/language/words';
import { MAX_ROOMS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { TooFast, type Allowance } from './allowance';

/** Why there cannot be another room now. */
export function noNewRoom(stored: number, allowance: Allowance): Refusal | null {
  if (stored >= MAX_ROOMS) {
    return new Refusal(
      'room-full',
      msg(
        'This server holds its limit of {most} rooms. Delete some in the host’s menu, or start Showcaller with another --data folder.',
        { most: MAX_ROOMS },
      ),
    );
  }
  const wait = allowance.spend();
  return wait > 0 ? new TooFast(msg('Too many rooms have just been created.'), wait) : null;
}
