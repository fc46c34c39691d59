import { z } from 'zod';
import { msg } from '../../language/words';
import { notNow, Refusal } from '../../refusal';
import type { Duration } from '../../timing/time';
import { roomAction, type RoomContext } from '../define-action';
import type { Claim, Room } from '../room';
import { dropClaims } from './claims';
import { givePhone } from './hand-over';

/** A key answers a claim only once it can have been read, so a press for one that has just gone cannot answer the next. */
const READ_IN: Duration = 700;

const answer = {
  params: z.strictObject({ number: z.int().min(100).max(999).optional() }),
  minor: () => true,
  // Someone who has made Y their key for a right answer must not give a seat away with it.
  yieldsKeys: ['y', 'Shift+y'],
  blocked: ({ claims }: Room) => claims.waiting.length === 0 && notNow(msg('Nobody is asking for a seat.')),
};

/** The claim with this number, or without one the first. */
function meant({ claims }: Room, number: number | undefined, { now, pressedAt }: RoomContext): Claim | Refusal {
  // It is from the future if the machine's clock has been put back.
  if (number === undefined && claims.firstSince <= now && pressedAt < claims.firstSince + READ_IN)
    return new Refusal('too-late', msg('That request has only just come up. Check its number first.'));
  const claim = claims.waiting.find((one) => number === undefined || one.number === number);
  return claim ?? new Refusal('too-late', msg('That request is no longer waiting.'));
}

// None is ever a suggestion, so neither a clicker nor a habit of pressing on can give a seat away.
export const claimActions = [
  roomAction({
    ...answer,
    id: 'room.approveClaim',
    label: msg('Give a seat to the phone that asks for it'),
    keys: ['y'],
    run(room, { number }, context) {
      const claim = meant(room, number, context);
      return claim instanceof Refusal ? claim : givePhone(room, claim.player, claim.phone, context);
    },
  }),
  roomAction({
    ...answer,
    id: 'room.refuseClaim',
    label: msg('Refuse the phone that asks for a seat'),
    keys: ['Shift+y'],
    run(room, { number }, context) {
      const claim = meant(room, number, context);
      return claim instanceof Refusal ? claim : dropClaims(room, (one) => one === claim, context.now);
    },
  }),
  roomAction({
    id: 'room.allowClaims',
    label: msg('Stop or allow requests for seats'),
    params: z.strictObject({ on: z.boolean().optional() }),
    describe: ({ claims }) => (claims.open ? msg('Stop requests for seats') : msg('Allow requests for seats')),
    run: (room, { on = !room.claims.open }) => ({
      ...room,
      claims: { ...room.claims, open: on, waiting: on ? room.claims.waiting : [] },
    }),
  }),
];
