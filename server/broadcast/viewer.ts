import type { Reason } from '@/lib/refusal';

/** `phone` is the digest of a player's token. Whose it is can change while the screen is connected. */
export type Viewer =
  | { role: 'operator' }
  | { role: 'display' }
  | { role: 'quizmaster'; generation: number }
  | { role: 'player'; phone: string };

export const REVOKED: Reason = { code: 'unauthorised', message: 'This quizmaster’s link no longer works.' };

export const DELETED: Reason = { code: 'unknown-room', message: 'The host has deleted this room.' };
