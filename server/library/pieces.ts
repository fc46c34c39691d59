import { randomUUID } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import { msg } from '@/lib/language/words';
import { Explained } from '../faults';
import type { Archive } from '../store/store';

// Bulk goes to and from the store a piece at a time, and rooms play in between. A piece counts once an entry names it,
// so a crash half-way leaves only litter.

/**
 * Writes the parts, and hands their ids to `name`. If either fails, the pieces go again, so that rooms have their space.
 * `size` is the parts' bytes in all, or 0 if that is not known.
 */
export async function writePieces<T>(
  archive: Archive,
  parts: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  size: number,
  name: (ids: string[]) => Promise<T> | T,
): Promise<T> {
  const ids: string[] = [];
  let toFollow = size;
  try {
    for await (const bytes of parts) {
      await breathe();
      const id = `${Date.now()}_${randomUUID()}`;
      await archive.putBlob(id, bytes, Math.max(0, (toFollow -= bytes.length)));
      ids.push(id);
    }
    return await name(ids);
  } catch (fault) {
    await removeUnnamed(archive, ids).catch(() => {});
    throw fault;
  }
}

/** A write that failed only to answer may have been made, so the entries are asked. What is left goes at a later start. */
export async function removeUnnamed(archive: Archive, ids: readonly string[]): Promise<void> {
  const named = new Set((await archive.entries()).flatMap(({ json }) => piecesNamedIn(json)));
  await removePieces(
    archive,
    ids.filter((id) => !named.has(id)),
  );
}

/** A younger piece may belong to an import that another server on this database is still writing. */
export const isAbandoned = (id: string): boolean => Date.now() - parseInt(id) > 3_600_000;

/** Going by the text finds the pieces of an entry that is damaged, or in a newer format. */
export const piecesNamedIn = (json: string): string[] => json.match(/\d+_[\da-f-]{36}/g) ?? [];

export async function findPiece(archive: Archive, id: string): Promise<Uint8Array | null> {
  await breathe();
  return archive.blob(id);
}

export async function readPiece(archive: Archive, id: string): Promise<Uint8Array> {
  const bytes = await findPiece(archive, id);
  if (!bytes) throw new Explained(msg('a part of it is missing from the database'));
  return bytes;
}

export async function removePieces(archive: Archive, ids: readonly string[]): Promise<void> {
  for (const id of ids) {
    await breathe();
    await archive.removeBlob(id);
  }
}
