import { MAX_PHOTO_BYTES, PHOTOS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { holderOf } from '@/lib/room/people/roster';
import { Allowance, Recent, TooFast } from '../../guard/allowance';
import { addPhoto, NOT_A_PLAYER, servePhoto } from '../../rooms/photos';
import { readBytes } from '../body';
import { newRoutes } from '../call';
import { guards, phoneOf } from '../guards';
import type { Setup } from '../setup';

/** People's photos of themselves. */
export function photoRoutes({ door, services }: Setup) {
  const api = newRoutes();
  const { operates, inRoom } = guards({ door });
  const allowances = new Recent(() => new Allowance(PHOTOS, services.clock));

  api.post(
    '/rooms/:code/photos',
    inRoom(async (room, call) => {
      const phone = phoneOf(call);
      if (!holderOf(room.live.room, phone)) return NOT_A_PLAYER;
      const wait = allowances.use(phone).spend();
      if (wait > 0) return new TooFast('This phone has sent too many photos.', wait);
      const bytes = await readBytes(
        call.env.incoming,
        MAX_PHOTO_BYTES,
        `A photo can have up to ${MAX_PHOTO_BYTES} bytes.`,
      );
      return bytes instanceof Refusal ? bytes : addPhoto(room, phone, bytes);
    }),
  );

  api.get(
    '/rooms/:code/photos/:id',
    inRoom((room, call) =>
      servePhoto(room.live.room, call.req.param('id') ?? '', { operates: operates(room, call), phone: phoneOf(call) }),
    ),
  );

  return api;
}
