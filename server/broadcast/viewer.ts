import { msg } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';

/** `phone` is the digest of a player's token. Whose it is can change while the screen is connected. */
export type Viewer =
  | { role: 'operator' }
  | { role: 'display' }
  | { role: 'quizmaster'; generation: number }
  | { role: 'player'; phone: string };

export const GONE = new Refusal('unauthorised', msg('This phone is no longer in the room.'));

export const REVOKED = new Refusal('unauthorised', msg('This quizmaster’s link no longer works.'));

export const DELETED = new Refusal('unknown-room', msg('The host has deleted this room.'));
