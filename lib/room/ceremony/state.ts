import { msg, type Words } from '../../language/words';
import type { PersonId } from '../../engine/action';
import type { EntrantId } from '../teams/state';

// What is put on around the games. Plain data, so that any screen can import it.

export type CeremonyScene =
  | { kind: 'titles' }
  | { kind: 'introduction'; person: PersonId }
  | { kind: 'walkOn'; person: PersonId }
  | { kind: 'podium' }
  | { kind: 'credits' };

/** An undo step keeps one. */
export interface Ceremony {
  /** The first stands in front of the game, and the others follow it. */
  scenes: CeremonyScene[];
  /** Who has yet to walk on. Only the console and their own phone know who it is. */
  hidden: PersonId | null;
  /** What the titles open and the credits close: a game off the cuff, or the running order. */
  around: 'game' | 'night';
}

/** Something that the credits mention. It holds no name, so that renaming or forgetting someone reaches it. */
export interface Highlight<Who = EntrantId> {
  /** Its game's `mentions` has the words for it. */
  kind: string;
  who: Who;
  /** Such as a time or an amount. */
  figure: number;
  currency?: string;
  /** Higher is better. */
  merit: number;
}

/** As versions that spoke only English stored one. */
export type EnglishHighlight = Pick<Highlight, 'who' | 'merit'> & { title: string; detail: string };

/** What the credits say of one kind: "Quickest buzz", and "0.21 s". */
export interface Mention {
  title: Words;
  detail: (highlight: Pick<Highlight, 'figure' | 'currency'>) => Words;
}

/** One of each kind. Of equals, the first stands. */
export function bestOf<One extends Pick<Highlight, 'kind' | 'merit'>>(highlights: One[]): One[] {
  const best = new Map<string, One>();
  for (const one of highlights) if (one.merit > (best.get(one.kind)?.merit ?? -Infinity)) best.set(one.kind, one);
  return [...best.values()];
}

export const SCENE_NAMES: Record<CeremonyScene['kind'], Words> = {
  titles: msg('Opening titles'),
  introduction: msg('Introductions'),
  walkOn: msg('The walk-on'),
  podium: msg('The podium'),
  credits: msg('Closing credits'),
};

const STARTS = ['room.startGame', 'room.nextItem', 'room.next'];

/** Whoever starts something asks for its ceremony. No suggestion does, so a program that follows them gets none. */
export const withCeremony = (action: string, params: unknown, wanted: boolean | undefined): unknown =>
  wanted && STARTS.includes(action) ? { ...(params as object), ceremony: true } : params;
