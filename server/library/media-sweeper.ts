import type { Pack } from '@/lib/questions/question';
import { DAY, type Instant } from '@/lib/timing/time';
import { mediaNamedIn } from '../store/host-rows';
import { ifSound } from '../store/shapes';
import type { Entry, Ownership, Store } from '../store/store';
import { MEDIA, MEDIA_FORMAT, type StoredMedia } from './media';
import { findPiece, piecesNamedIn, removePieces } from './pieces';

/** Time enough to attach an upload, or to import again a pack that was exported and deleted. */
const GRACE = DAY;

/** Removes the pictures and clips that nothing uses. */
export class MediaSweeper {
  /** A piece never changes, so it is read once. */
  private namedInPieces = new Map<string, string[]>();

  constructor(
    private readonly store: Store,
    private readonly filePacks: readonly Pack[],
  ) {}

  /** `released` is what rooms that were just deleted had owned. That goes at once, and the rest after a day unused. */
  async sweep(now: Instant, released: Ownership[] = []): Promise<void> {
    const entries = await this.store.entries(MEDIA);
    if (entries.length === 0) return;
    const used = await this.inUse();
    for (const entry of entries) {
      const media = ifSound(() => JSON.parse(entry.json) as StoredMedia);
      if (!media || media.format > MEDIA_FORMAT) continue;
      const { format, uploadedAt = -Infinity, unusedSince } = media;
      // If it was uploaded again after the room took it, someone else is about to use it.
      const wentWithRoom = ({ media, since }: Ownership) =>
        media === entry.id && (uploadedAt <= since || now - uploadedAt >= GRACE);
      if (used.has(entry.id)) await this.mark(entry, media, undefined);
      else if (released.some(wentWithRoom) || now - (unusedSince ?? now) >= GRACE) await this.remove(entry, media);
      // Format 1 was promised to stay, so saved games that we cannot see may depend on it.
      else if (format > 1) await this.mark(entry, media, unusedSince ?? now);
    }
  }

  // Each of these does nothing if an upload has changed the entry meanwhile.

  private async mark(entry: Entry, media: StoredMedia, unusedSince: Instant | undefined): Promise<void> {
    if (unusedSince !== media.unusedSince)
      await this.store.swapEntry({ ...entry, json: JSON.stringify({ ...media, unusedSince }) }, entry.json);
  }

  private async remove({ id, json }: Entry, { pieces }: StoredMedia): Promise<void> {
    if (await this.store.removeEntry(MEDIA, id, json)) await removePieces(this.store, pieces);
  }

  private async inUse(): Promise<Set<string>> {
    const read = new Map<string, string[]>();
    const named: string[][] = [];
    for (const entry of await this.store.entries())
      if (entry.kind !== MEDIA) named.push(await this.namedBy(entry, read));
    this.namedInPieces = read;
    for (const { questions } of this.filePacks) named.push(questions.flatMap(({ media }) => media?.id ?? []));
    return new Set([...named.flat(), ...(await this.store.ownedMedia())]);
  }

  private async namedBy({ kind, id, json }: Entry, read: Map<string, string[]>): Promise<string[]> {
    const pieces = piecesNamedIn(json);
    for (const piece of pieces) {
      const named = this.namedInPieces.get(piece) ?? (await this.namedIn(piece));
      if (named) read.set(piece, named);
      // An edit has replaced the piece, unless the entry is damaged.
      const latest = named ? null : await this.store.entry(kind, id);
      if (latest && latest.json !== json) return this.namedBy(latest, read);
    }
    return [...mediaNamedIn([json]), ...pieces.flatMap((piece) => read.get(piece) ?? [])];
  }

  private async namedIn(piece: string): Promise<string[] | null> {
    const bytes = await findPiece(this.store, piece);
    return bytes && mediaNamedIn([new TextDecoder().decode(bytes)]);
  }
}
