import { randomUUID } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import type { Archive } from '../store/store';

// Bulk goes to and from the store a piece at a time, and rooms play in between. A piece counts once an entry names it,
// so a crash half-way leaves only litter.

export async function writePiece(archive: Archive, bytes: Uint8Array): Promise<string> {
  await breathe();
  const id = `${Date.now()}_${randomUUID()}`;
  await archive.putBlob(id, bytes);
  return id;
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
  if (!bytes) throw new Error('a part of it is missing from the database');
  return bytes;
}

export async function removePieces(archive: Archive, ids: readonly string[]): Promise<void> {
  for (const id of ids) {
    await breathe();
    await archive.removeBlob(id);
  }
}
