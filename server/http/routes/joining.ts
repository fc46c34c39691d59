import { z } from 'zod';
import { CLAIMS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { typedName } from '@/lib/room/define-action';
import { joiningView } from '@/lib/room/views/admission';
import { addressOf } from '../../guard/address';
import { Allowance, Recent, TooFast } from '../../guard/allowance';
import { askForSeat, claimStatus, withdrawClaim } from '../../rooms/claims';
import { joinRoom } from '../../rooms/commands';
import { bodyOf, idempotencyKey, newRoutes, type Call } from '../call';
import { guards } from '../guards';
import type { Setup } from '../setup';

async function applicantOf(call: Call) {
  const params = await bodyOf(call, z.strictObject({ name: typedName, previous: z.string().max(100).optional() }));
  if (params instanceof Refusal) return params;
  // The token is made from this key, so it has to be too long to guess.
  const attempt = idempotencyKey(call, 16);
  return attempt instanceof Refusal ? attempt : { ...params, attempt };
}

/** What a phone asks before it has a token: to join, or for a seat that it had. */
export function joiningRoutes({ door, services, publicUrl }: Setup) {
  const api = newRoutes();
  const { inRoom } = guards({ door });
  const allowances = new Recent(() => new Allowance(CLAIMS, services.clock));
  const ticketOf = (call: Call) => call.req.param('ticket') ?? '';

  api.get(
    '/rooms/:code/joining',
    inRoom(({ live }) => joiningView(live.room)),
  );

  api.post(
    '/rooms/:code/players',
    inRoom(async (room, call) => {
      const asked = await applicantOf(call);
      return asked instanceof Refusal ? asked : joinRoom(room, asked.name, asked.attempt, asked.previous);
    }),
  );

  api.post(
    '/rooms/:code/claims',
    inRoom(async (room, call) => {
      const asked = await applicantOf(call);
      if (asked instanceof Refusal) return asked;
      const wait = allowances.use(`${room.live.room.code} ${addressOf(call.env.incoming, publicUrl)}`).spend();
      return wait > 0
        ? new TooFast('Too many requests for seats have come from this network.', wait)
        : askForSeat(room, asked.name, asked.attempt, asked.previous);
    }),
  );

  api.get(
    '/rooms/:code/claims/:ticket',
    inRoom(({ live }, call) => claimStatus(live.room, ticketOf(call))),
  );

  api.delete(
    '/rooms/:code/claims/:ticket',
    inRoom((room, call) => withdrawClaim(room, ticketOf(call))),
  );

  return api;
}
