import { subtle } from 'node:crypto';
import { fileTypeFromBuffer } from 'file-type';
import type { Media } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { slicesOf } from '@/lib/slices';
import type { Instant } from '@/lib/timing/time';
import type { Archive } from '../store/store';
import { readPiece, writePiece } from './pieces';

export const MEDIA = 'media';

const BYTES_A_PIECE = 256 * 1024;

/** What browsers show and play, by the name that file-type gives it. SVG is left out: it can carry scripts. */
const PLAYABLE: Record<string, Media['kind']> = {
  ...Object.fromEntries(['png', 'apng', 'jpg', 'gif', 'webp', 'avif'].map((format) => [format, 'picture'] as const)),
  ...Object.fromEntries(
    ['mp3', 'wav', 'ogg', 'oga', 'opus', 'flac', 'm4a', 'aac'].map((format) => [format, 'sound'] as const),
  ),
};

const WANTED = { picture: 'a PNG, JPEG, GIF, WebP or AVIF picture', sound: 'an MP3, WAV, Ogg, FLAC, AAC or M4A clip' };

export const MEDIA_FORMAT = 2;

export interface StoredMedia {
  format: number;
  type: string;
  pieces: string[];
  /** The latest time. Format 1 did not note it. */
  uploadedAt?: Instant;
  /** When a sweep first found nothing using it. */
  unusedSince?: Instant;
}

export const NO_MEDIA = new Refusal('unknown-media', 'That picture or clip is not here, or is not being shown.');

/** Pictures and clips. */
export class MediaLibrary {
  constructor(private readonly archive: Archive) {}

  /** The id comes from the bytes, so a file is kept once, and adding it to another server mends packs that name it. */
  async add(bytes: Buffer, uploadedAt: Instant, only?: Media['kind']): Promise<Media | Refusal> {
    const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
    const kind = found && PLAYABLE[found.ext];
    if (!kind || (only && kind !== only))
      return new Refusal(
        'bad-file',
        `${found ? `${found.ext.toUpperCase()} files cannot be used` : 'That is not a picture or a clip'}. Use ${only ? WANTED[only] : `${WANTED.picture}, or ${WANTED.sound}`}.`,
      );
    const id = Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex', 0, 16);
    if (await this.renew(id, uploadedAt)) return { kind, id };
    const written: StoredMedia = { format: MEDIA_FORMAT, type: found.mime, pieces: [], uploadedAt };
    for (const slice of slicesOf<Buffer>(bytes, BYTES_A_PIECE))
      written.pieces.push(await writePiece(this.archive, slice));
    await this.archive.putEntry({ kind: MEDIA, id, json: JSON.stringify(written) });
    return { kind, id };
  }

  /** Read as it is sent, so that many slow screens do not each hold a copy. */
  async serve(id: string): Promise<Response | Refusal> {
    const entry = /^\w+$/.test(id) && (await this.archive.entry(MEDIA, id));
    if (!entry) return NO_MEDIA;
    const { type, pieces } = JSON.parse(entry.json) as StoredMedia;
    const body = new ReadableStream<Uint8Array>({
      pull: async (stream) => {
        const piece = pieces.shift();
        return piece ? stream.enqueue(await readPiece(this.archive, piece)) : stream.close();
      },
    });
    return new Response(body, {
      headers: { 'Content-Type': type, 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' },
    });
  }

  /** False if it is not here. Changing the entry stops a sweep that is about to remove it. */
  private async renew(id: string, uploadedAt: Instant): Promise<boolean> {
    const entry = await this.archive.entry(MEDIA, id);
    if (!entry) return false;
    const renewed: StoredMedia = { ...(JSON.parse(entry.json) as StoredMedia), uploadedAt, unusedSince: undefined };
    return (
      (await this.archive.swapEntry({ ...entry, json: JSON.stringify(renewed) }, entry.json)) ||
      this.renew(id, uploadedAt)
    );
  }
}
