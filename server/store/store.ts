import type { Instant } from '@/lib/timing/time';

/** A part of a room that is large or only grows, kept beside its head so that a move need not rewrite it. */
export interface Part {
  kind: string;
  place: number;
  json: string;
}

/** When a question was last asked. */
export interface Asked {
  id: string;
  json: string;
  at: Instant;
}

/** What a room's commit also does to the host's data. */
interface HostChanges {
  /** Each is added, or replaces the one of its kind and id. */
  entries: Entry[];
  asked: Asked[];
  /** The room becomes an owner of these. */
  media: string[];
}

export interface Ownership {
  media: string;
  since: Instant;
}

export interface Commit {
  revision: number;
  at: Instant;
  head: string;
  put: Part[];
  remove: Omit<Part, 'json'>[];
  host?: HostChanges;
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

export type RoomStub = Omit<StoredHead, 'head' | 'aliveAt'>;

export type StoredRoom = StoredHead & { parts: Part[] };

/** A small description of something whose bulk is in blobs, such as a pack. */
export interface Entry {
  kind: string;
  id: string;
  json: string;
}

/** Keeps what belongs to no room. A blob is small, so that writing one never holds up a room's commit for long. */
export interface Archive {
  /** A store that can tell refuses it, if this and the bytes that are to follow would leave rooms no space to save. */
  putBlob(id: string, bytes: Uint8Array, toFollow?: number): Promise<void>;
  blob(id: string): Promise<Uint8Array | null>;
  blobIds(): Promise<string[]>;
  removeBlob(id: string): Promise<void>;
  /** Adds it, or replaces the one of that kind and id. */
  putEntry(entry: Entry): Promise<void>;
  /** Replaces it only if it still holds `was`. False if another server has changed or removed it. */
  swapEntry(entry: Entry, was: string): Promise<boolean>;
  entry(kind: string, id: string): Promise<Entry | null>;
  /** With no kind, all of them. */
  entries(kind?: string): Promise<Entry[]>;
  /** Given `was`, only if it still holds that. False if nothing was removed. */
  removeEntry(kind: string, id: string, was?: string): Promise<boolean>;
}

/** Keeps rooms, and knows nothing of what is in them. */
export interface Store extends Archive {
  /** False when the code is taken. Of the host's changes it takes only the media: a new room has made no others. */
  create(code: string, operatorKey: string, first: Commit): Promise<boolean>;
  /** All or nothing, and on disk when it resolves. Rejects unless it follows the stored revision. */
  commit(code: string, commit: Commit): Promise<void>;
  /** Parts come in order of place. */
  load(code: string): Promise<StoredRoom | null>;
  /** How many rooms there are. */
  count(): Promise<number>;
  /** Most recently used first. */
  list(): Promise<RoomStub[]>;
  head(code: string): Promise<StoredHead | null>;
  /** Gives what it owned. Null if there is no such room or, given a revision, it is at another. */
  remove(code: string, revision?: number): Promise<Ownership[] | null>;
  /** Wipes the copies that the store has kept of whatever was removed or overwritten in these rooms. */
  purge(codes: string[]): Promise<void>;
  /** True if a removal has not been followed by a purge that finished. */
  isPurgeOwed(): Promise<boolean>;
  askedSince(since: Instant): Promise<Asked[]>;
  /** Makes the room an owner from then on, if it is still there. */
  own(code: string, ownership: Ownership): Promise<void>;
  /** Whatever any room owns. */
  ownedMedia(): Promise<string[]>;
  heartbeat(codes: string[], at: Instant): Promise<void>;
  /** Closing twice is harmless. */
  close(): Promise<void>;
}
