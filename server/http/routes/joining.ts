import { z } from 'zod';
import { msg } from '@/lib/language/words';
import { CLAIMS } from '@/lib/limits';
import { typedName } from '@/lib/room/define-action';
import { joiningView } from '@/lib/room/views/admission';
import { addressOf } from '../../guard/address';
import { Allowance, Recent, TooFast } from '../../guard/allowance';
import { askForSeat, claimStatus, withdrawClaim } from '../../rooms/claims';
import { joinRoom } from '../../rooms/commands';
import { text, whole } from '../openapi/shapes';
import { newRoutes } from '../route';
import type { Setup } from '../setup';

const applicant = z.strictObject({ name: typedName, previous: z.string().max(100).optional() });
const claim = z.looseObject({ status: z.enum(['waiting', 'approved', 'refused']) });

/** A token is made from the `Idempotency-Key`, so that has to be too long to guess. */
const UNGUESSABLE = 16;

/** What a phone asks before it has a token: to join, or for a seat that it had. */
export function joiningRoutes({ door, capacity, services, publicUrl }: Setup) {
  const { api, inRoom } = newRoutes({ door });
  const allowances = new Recent(() => new Allowance(CLAIMS, services.clock));

  inRoom('GET /rooms/{code}/joining', {
    id: 'checkRoom',
    summary: 'Whether the room exists, is locked, and gives names',
    gives: z.looseObject({
      locked: z.boolean(),
      generated: z.literal(true).optional(),
      list: z.array(z.looseObject({ name: text, taken: z.boolean() })).optional(),
    }),
    handle: ({ room }) => joiningView(room.live.room, services.site),
  });

  inRoom('POST /rooms/{code}/players', {
    id: 'join',
    summary: 'Join as a player',
    body: applicant,
    idempotent: UNGUESSABLE,
    gives: z.looseObject({ id: text, token: text }),
    handle: ({ room, body, attempt }) => joinRoom(room, { ...body, attempt }, () => capacity.refuses('join')),
  });

  inRoom('POST /rooms/{code}/claims', {
    id: 'claimSeat',
    summary: 'Ask the host for the seat of the player with this name',
    body: applicant,
    idempotent: UNGUESSABLE,
    gives: claim.extend({ token: text, ticket: text, number: whole.nullable() }),
    handle({ room, body, attempt, call }) {
      const wait = allowances.use(`${room.live.room.code} ${addressOf(call.env.incoming, publicUrl)}`).spend();
      return wait > 0
        ? new TooFast(msg('Too many requests for seats have come from this network.'), wait)
        : askForSeat(room, body.name, attempt, body.previous);
    },
  });

  inRoom('GET /rooms/{code}/claims/{ticket}', {
    id: 'getClaim',
    summary: 'How a request for a seat stands',
    gives: claim,
    handle: ({ room, params }) => claimStatus(room.live.room, params.ticket),
  });

  inRoom('DELETE /rooms/{code}/claims/{ticket}', {
    id: 'withdrawClaim',
    summary: 'Withdraw a request for a seat',
    gives: claim,
    handle: ({ room, params }) => withdrawClaim(room, params.ticket),
  });

  return api;
}
