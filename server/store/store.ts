import type { Instant } from '@/lib/timing/time';

/** A part of a room that is large or only grows, kept beside its head so that a move need not rewrite it. */
export interface Part {
  kind: string;
  place: number;
  json: string;
}

export interface Commit {
  revision: number;
  at: Instant;
  head: string;
  put: Part[];
  remove: Omit<Part, 'json'>[];
}

export interface StoredHead {
  code: string;
  operatorKey: string;
  revision: number;
  head: string;
  updatedAt: Instant;
  /** The last time that a server was known to be running this room's clock. */
  aliveAt: Instant;
}

export type StoredRoom = StoredHead & { parts: Part[] };

/** A small description of something whose bulk is in blobs, such as a pack. */
export interface Entry {
  kind: string;
  id: string;
  json: string;
}

/** Keeps what belongs to no room. A blob is small, so that writing one never holds up a room's commit for long. */
export interface Archive {
  putBlob(id: string, bytes: Uint8Array): Promise<void>;
  blob(id: string): Promise<Uint8Array | null>;
  blobIds(): Promise<string[]>;
  removeBlob(id: string): Promise<void>;
  /** Adds it, or replaces the one of that kind and id. */
  putEntry(entry: Entry): Promise<void>;
  /** Replaces it only if it still holds `was`. False if another server has changed or removed it. */
  swapEntry(entry: Entry, was: string): Promise<boolean>;
  entry(kind: string, id: string): Promise<Entry | null>;
  entries(kind: string): Promise<Entry[]>;
  removeEntry(kind: string, id: string): Promise<void>;
}

/** Keeps rooms, and knows nothing of what is in them. */
export interface Store extends Archive {
  /** False when the code is taken. */
  create(code: string, operatorKey: string, first: Commit): Promise<boolean>;
  /** All or nothing, and on disk when it resolves. Rejects unless it follows the stored revision. */
  commit(code: string, commit: Commit): Promise<void>;
  /** Parts come in order of place. */
  load(code: string): Promise<StoredRoom | null>;
  /** How many rooms there are. */
  count(): Promise<number>;
  /** Most recently used first. */
  list(limit: number): Promise<StoredHead[]>;
  /** Each distinct part of this kind in any room, with when it was last written, if that was since then. */
  partsEverywhere(kind: string, since?: Instant): Promise<{ json: string; writtenAt: Instant }[]>;
  heartbeat(codes: string[], at: Instant): Promise<void>;
  /** Closing twice is harmless. */
  close(): Promise<void>;
}
