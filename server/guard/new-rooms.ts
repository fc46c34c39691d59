import { MAX_ROOMS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { TooFast, type Allowance } from './allowance';

/** Why there cannot be another room now. */
export function noNewRoom(stored: number, allowance: Allowance): Refusal | null {
  if (stored >= MAX_ROOMS) {
    const remedy = 'Delete some in the host’s menu, or start Showcaller with another --data folder.';
    return new Refusal('room-full', `This server holds its limit of ${MAX_ROOMS} rooms. ${remedy}`);
  }
  const wait = allowance.spend();
  return wait > 0 ? new TooFast('Too many rooms have just been created.', wait) : null;
}
