import type { Instant } from '@/lib/timing/time';
import type { Commit, RoomStub, StoredRoom } from './store';

/** One batch as other servers read it. */
export interface Told extends Commit {
  cues: string[];
}

/** What has happened in a room since some revision: each batch, or the whole room if they are no longer kept. */
export type News = { batches: Told[] } | { stored: StoredRoom };

/** What a server may have missed. It is only a hint: servers also look for themselves. */
export type Hint = { topic: 'room' | 'presence' | 'deleted'; code: string } | { topic: 'packs' };

/** The screens that one server has in one room. */
export interface Company {
  room: string;
  server: string;
  json: string;
}

/** Thrown when the connection was lost at the commit, so that nobody knows whether it counted. */
export class InDoubt extends Error {}

/** What servers that share a database need of it, beyond a store. */
export interface Cluster {
  /** Names this server among the others. */
  server: string;
  /** Since then there has always been a server up. */
  upSince: Instant;
  news(code: string, revision: number): Promise<News>;
  /** Locks the room, hands `decide` its news, and commits what that returns, all in one transaction. */
  inTurn(code: string, revision: number, decide: (news: News) => Told | null): Promise<void>;
  /** Of those that are still there. */
  revisions(codes: string[]): Promise<Omit<RoomStub, 'updatedAt'>[]>;
  /** It expires unless it is shared again. */
  share(company: Omit<Company, 'server'>[]): Promise<void>;
  /** Other servers' screens in these rooms. */
  company(codes: string[]): Promise<Company[]>;
  hint(hint: Hint): Promise<void>;
  /** Hears other servers' hints. */
  onHint: (hint: Hint) => void;
}
