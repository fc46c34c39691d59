import { z } from 'zod';
import { UPLOAD_LIMITS } from '@/lib/limits';
import type { Media } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { parseParams } from '@/lib/params';
import { promptOf } from '@/lib/room/remote/quizmaster';
import { usesMedia } from '@/lib/room/stage/state';
import { publicGame } from '@/lib/room/views/game';
import { NO_MEDIA } from '../../library/media';
import { quizmasterKey } from '../../rooms/quizmaster';
import { sameSecret } from '../../secrets';
import { readBytes } from '../body';
import { bearer, newRoutes, type Call } from '../call';
import { guards } from '../guards';
import type { Setup } from '../setup';

const query = z.object({ kind: z.enum(['picture', 'sound']) });

/** Takes an operator's logo or sound. An action then puts it to use, and it goes when the room does. */
async function uploadBranding(
  call: Call,
  code: string,
  { library, services }: Pick<Setup, 'library' | 'services'>,
): Promise<Media | Refusal> {
  const wanted = parseParams(query, call.req.query());
  if (wanted instanceof Refusal) return wanted;
  const { bytes: limit, tooLarge } = UPLOAD_LIMITS[wanted.kind];
  const bytes = await readBytes(call.env.incoming, limit, tooLarge);
  if (bytes instanceof Refusal) return bytes;
  const since = services.clock.now();
  const media = await library.media.add(bytes, since, { only: wanted.kind });
  if (!(media instanceof Refusal)) await services.store.own(code, { media: media.id, since });
  return media;
}

/** An id names its bytes for good, and every phone shows the logo again after every game. */
function cached(file: Response | Refusal): Response | Refusal {
  if (file instanceof Response) file.headers.set('Cache-Control', 'private, max-age=31536000, immutable');
  return file;
}

/** A room's pictures and sounds. */
export function roomMediaRoutes({ door, services, library }: Setup) {
  const api = newRoutes();
  const { operates, inRoom, asOperator } = guards({ door });

  api.post(
    '/rooms/:code/media',
    asOperator(({ live }, call) => uploadBranding(call, live.room.code, { library, services })),
  );

  api.get(
    '/rooms/:code/media/:id',
    inRoom((room, call) => {
      const { live } = room;
      const id = call.req.param('id') ?? '';
      const serve = () => library.media.serve(id, call.req.header('range'));
      if (usesMedia(live.room.preferences, id)) return serve().then(cached);
      const { media, earlierMedia = [] } = publicGame(live.room, services.site) ?? {};
      const shown = [media, live.room.slide?.media, ...earlierMedia].some((one) => one?.id === id);
      const toRead = promptOf(live.room, services.site)?.question?.media?.id === id;
      if (toRead && sameSecret(bearer(call), quizmasterKey(room))) return serve();
      // One answer for what is hidden and what does not exist, so that a guess learns nothing.
      return shown || operates(room, call) ? serve() : NO_MEDIA;
    }),
  );

  return api;
}
