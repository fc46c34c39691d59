import { z } from 'zod';
import { UPLOAD_LIMITS } from '@/lib/limits';
import type { Media } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { parseParams } from '@/lib/params';
import { readBytes } from './body';
import type { Call } from './call';
import type { MediaLibrary } from '../library/media';

const query = z.object({ kind: z.enum(['picture', 'sound']) });

/** Takes an operator's logo or sound. An action then puts it to use. */
export async function uploadBranding(call: Call, media: MediaLibrary): Promise<Media | Refusal> {
  const wanted = parseParams(query, call.req.query());
  if (wanted instanceof Refusal) return wanted;
  const { bytes: limit, tooLarge } = UPLOAD_LIMITS[wanted.kind];
  const bytes = await readBytes(call.env.incoming, limit, tooLarge);
  return bytes instanceof Refusal ? bytes : media.add(bytes, wanted.kind);
}

/** An id names its bytes for good, and every phone shows the logo again after every game. */
export function cached(file: Response | Refusal): Response | Refusal {
  if (file instanceof Response) file.headers.set('Cache-Control', 'private, max-age=31536000, immutable');
  return file;
}
