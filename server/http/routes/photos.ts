import { z } from 'zod';
import { msg } from '@/lib/language/words';
import { MAX_PHOTO_BYTES, PHOTOS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { holderOf } from '@/lib/room/people/roster';
import { Allowance, Recent, TooFast } from '../../guard/allowance';
import { addPhoto, NOT_A_PLAYER, servePhoto } from '../../rooms/photos';
import { readBytes } from '../body';
import { phoneOf } from '../guards';
import { text } from '../openapi/shapes';
import { newRoutes } from '../route';
import type { Setup } from '../setup';

/** People's photos of themselves. */
export function photoRoutes({ door, services }: Setup) {
  const { api, operates, inRoom } = newRoutes({ door });
  const allowances = new Recent(() => new Allowance(PHOTOS, services.clock));

  inRoom('POST /rooms/{code}/photos', {
    id: 'addPhoto',
    summary: 'Send a JPEG of yourself for the host to approve',
    who: ['playerToken'],
    takes: 'bytes',
    gives: z.looseObject({ id: text }),
    async handle({ room, call }) {
      const phone = phoneOf(call);
      if (!holderOf(room.live.room, phone)) return NOT_A_PLAYER;
      const wait = allowances.use(phone).spend();
      if (wait > 0) return new TooFast(msg('This phone has sent too many photos.'), wait);
      const bytes = await readBytes(
        call.env.incoming,
        MAX_PHOTO_BYTES,
        msg('A photo can have up to {most} bytes.', { most: MAX_PHOTO_BYTES }),
      );
      return bytes instanceof Refusal ? bytes : addPhoto(room, phone, bytes);
    },
  });

  inRoom('GET /rooms/{code}/photos/{id}', {
    id: 'getPhoto',
    summary: 'A photo. Until it is approved, only for the operator and its owner',
    who: ['operatorKey', 'playerToken', 'anyone'],
    gives: 'image/jpeg',
    handle: ({ room, params, call }) =>
      servePhoto(room.live.room, params.id, { operates: operates(room, call), phone: phoneOf(call) }),
  });

  return api;
}
