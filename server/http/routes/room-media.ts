import { z } from 'zod';
import { UPLOAD_LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { promptOf } from '@/lib/room/remote/quizmaster';
import { usesMedia } from '@/lib/room/stage/state';
import { publicGame } from '@/lib/room/views/game';
import { NO_MEDIA } from '../../library/media';
import { quizmasterKey } from '../../rooms/quizmaster';
import { sameSecret } from '../../secrets';
import { readBytes } from '../body';
import { bearer } from '../call';
import { mediaShape } from '../openapi/shapes';
import { newRoutes } from '../route';
import type { Setup } from '../setup';

/** An id names its bytes for good, and every phone shows the logo again after every game. */
function cached(file: Response | Refusal): Response | Refusal {
  if (file instanceof Response) file.headers.set('Cache-Control', 'private, max-age=31536000, immutable');
  return file;
}

/** A room's pictures and sounds. */
export function roomMediaRoutes({ door, services, library }: Setup) {
  const { api, operates, inRoom, asOperator } = newRoutes({ door });

  // An action then puts it to use, and it goes when the room does.
  asOperator('POST /rooms/{code}/media', {
    id: 'addRoomMedia',
    summary: 'Keep a logo or a sound',
    params: z.object({ kind: z.enum(['picture', 'sound']) }),
    takes: 'bytes',
    gives: mediaShape,
    async handle({ room, params: { kind }, call }) {
      const { bytes: limit, tooLarge } = UPLOAD_LIMITS[kind];
      const bytes = await readBytes(call.env.incoming, limit, tooLarge);
      if (bytes instanceof Refusal) return bytes;
      const since = services.clock.now();
      const media = await library.media.add(bytes, since, { only: kind });
      if (!(media instanceof Refusal)) await services.store.own(room.live.room.code, { media: media.id, since });
      return media;
    },
  });

  inRoom('GET /rooms/{code}/media/{id}', {
    id: 'getRoomMedia',
    summary: 'A picture or clip. Without a key, only while shown',
    who: ['operatorKey', 'quizmasterKey', 'anyone'],
    gives: '*/*',
    handle({ room, params: { id }, call }) {
      const { live } = room;
      const serve = () => library.media.serve(id, call.req.header('range'));
      if (usesMedia(live.room.preferences, id)) return serve().then(cached);
      const { media, earlierMedia = [] } = publicGame(live.room, services.site) ?? {};
      const shown = [media, live.room.slide?.media, ...earlierMedia].some((one) => one?.id === id);
      const toRead = promptOf(live.room, services.site)?.question?.media?.id === id;
      if (toRead && sameSecret(bearer(call), quizmasterKey(room))) return serve();
      // One answer for what is hidden and what does not exist, so that a guess learns nothing.
      return shown || operates(room, call) ? serve() : NO_MEDIA;
    },
  });

  return api;
}
