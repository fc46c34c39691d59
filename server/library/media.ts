import { createHash } from 'node:crypto';
import parseRange from 'range-parser';
import { msg } from '@/lib/language/words';
import type { Media } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import type { Instant } from '@/lib/timing/time';
import { explain } from '../faults';
import { ifSound } from '../store/shapes';
import type { Archive, Entry } from '../store/store';
import { checkMedia } from './media-check';
import { piecesNamedIn, readPiece, removePieces, writePieces } from './pieces';
import { Quota, USUAL_QUOTA } from './quota';

export const MEDIA = 'media';

/** Of all but the last. Ranges count on it, so it is part of the format. */
const BYTES_A_PIECE = 256 * 1024;

export const MEDIA_FORMAT = 2;

export interface StoredMedia {
  format: number;
  type: string;
  pieces: string[];
  /** In bytes. Older entries lack it. */
  size?: number;
  /** The latest time. Format 1 did not note it. */
  uploadedAt?: Instant;
  /** When a sweep first found nothing using it. */
  unusedSince?: Instant;
}

export const NO_MEDIA = new Refusal('unknown-media', msg('That picture or clip is not here, or is not being shown.'));

async function* partsOf(file: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < file.size; at += BYTES_A_PIECE)
    yield new Uint8Array(await file.slice(at, at + BYTES_A_PIECE).arrayBuffer());
}

/** The id comes from the bytes, so a file is kept once, and adding it to another server mends packs that name it. */
async function idOf(file: Blob): Promise<string> {
  const hash = createHash('sha256');
  for await (const part of partsOf(file)) hash.update(part);
  return hash.digest().toString('hex', 0, 16);
}

/** An older entry has no size, and is counted in whole pieces. */
const sizeOf = ({ json }: Entry): number =>
  ifSound(() => (JSON.parse(json) as StoredMedia).size) ?? piecesNamedIn(json).length * BYTES_A_PIECE;

/** Pictures and clips. None is ever whole in memory on its way from a file, or to a screen. */
export class MediaLibrary {
  private readonly quota: Quota;

  constructor(
    private readonly archive: Archive,
    megabytes = USUAL_QUOTA,
  ) {
    this.quota = new Quota(megabytes, async () =>
      (await archive.entries(MEDIA)).reduce((sum, one) => sum + sizeOf(one), 0),
    );
  }

  /** `made` gains the entry if the file is new here, for `takeBack`. */
  async add(
    given: Blob | Buffer,
    uploadedAt: Instant,
    { only, made }: { only?: Media['kind']; made?: Entry[] } = {},
  ): Promise<Media | Refusal> {
    const file = given instanceof Blob ? given : new Blob([new Uint8Array(given)]);
    const checked = await checkMedia(file, only);
    if (checked instanceof Refusal) return checked;
    const { kind, type } = checked;
    const id = await idOf(file);
    try {
      if (await this.renew(id, uploadedAt)) return { kind, id };
      const write = () =>
        writePieces(this.archive, partsOf(file), file.size, async (pieces) => {
          const written: StoredMedia = { format: MEDIA_FORMAT, type, pieces, size: file.size, uploadedAt };
          const entry = { kind: MEDIA, id, json: JSON.stringify(written) };
          await this.archive.putEntry(entry);
          made?.push(entry);
          return { kind, id };
        });
      return await this.quota.spend(file.size, write);
    } catch (fault) {
      return new Refusal(
        'not-saved',
        msg('The {kind, select, picture {picture} sound {sound} other {video}} could not be saved: {cause}.', {
          kind,
          cause: explain(fault),
        }),
      );
    }
  }

  /** Removes what was added for something that was then refused, unless it has been uploaded again since. */
  async takeBack(made: Entry[]): Promise<void> {
    for (const { id, json } of made)
      if (await this.archive.removeEntry(MEDIA, id, json)) await removePieces(this.archive, piecesNamedIn(json));
  }

  /** `range` is the request's header. Safari plays video only from a server that honours it. */
  async serve(id: string, range = ''): Promise<Response | Refusal> {
    const entry = /^\w+$/.test(id) && (await this.archive.entry(MEDIA, id));
    if (!entry) return NO_MEDIA;
    const media = JSON.parse(entry.json) as StoredMedia;
    const size = media.size ?? (await this.measure(media));
    const asked = range.startsWith('bytes=') ? parseRange(size, range, { combine: true }) : -2;
    if (asked === -1) return new Response(null, { status: 416, headers: { 'Content-Range': `bytes */${size}` } });
    // HTTP lets a server answer a malformed range, or several, with the whole.
    const part = asked !== -2 && asked.length === 1 ? asked[0] : undefined;
    const { start, end } = part ?? { start: 0, end: size - 1 };
    return new Response(this.read(media, start, end + 1), {
      status: part ? 206 : 200,
      headers: {
        'Content-Type': media.type,
        'Content-Length': String(end + 1 - start),
        ...(part && { 'Content-Range': `bytes ${start}-${end}/${size}` }),
        'Accept-Ranges': 'bytes',
        'Cache-Control': 'no-store',
        'X-Content-Type-Options': 'nosniff',
      },
    });
  }

  private async measure({ pieces }: StoredMedia): Promise<number> {
    return (pieces.length - 1) * BYTES_A_PIECE + (await readPiece(this.archive, pieces.at(-1) ?? '')).length;
  }

  private read({ pieces }: StoredMedia, from: number, until: number): ReadableStream<Uint8Array> {
    let nth = Math.floor(from / BYTES_A_PIECE);
    const pull = async (stream: ReadableStreamDefaultController<Uint8Array>) => {
      const offset = nth * BYTES_A_PIECE;
      if (offset >= until) return stream.close();
      const bytes = await readPiece(this.archive, pieces[nth++] ?? '');
      stream.enqueue(bytes.subarray(Math.max(0, from - offset), until - offset));
    };
    // Nothing is read ahead, since a show's file opens all of its media before it sends any.
    return new ReadableStream({ pull }, { highWaterMark: 0 });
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
