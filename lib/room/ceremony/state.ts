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
  /** As in "Quickest buzz". Of the night's highlights with one title, the credits take the best. */
  title: string;
  who: Who;
  /** As in "0.21 s". */
  detail: string;
  /** Higher is better. */
  merit: number;
}

/** One for each title. Of equals, the first stands. */
export function bestOf<Who>(highlights: Highlight<Who>[]): Highlight<Who>[] {
  const best = new Map<string, Highlight<Who>>();
  for (const one of highlights) if (one.merit > (best.get(one.title)?.merit ?? -Infinity)) best.set(one.title, one);
  return [...best.values()];
}

export const SCENE_NAMES: Record<CeremonyScene['kind'], string> = {
  titles: 'Opening titles',
  introduction: 'Introductions',
  walkOn: 'The walk-on',
  podium: 'The podium',
  credits: 'Closing credits',
};

const STARTS = ['room.startGame', 'room.nextItem', 'room.next'];

/** Whoever starts something asks for its ceremony. No suggestion does, so a program that follows them gets none. */
export const withCeremony = (action: string, params: unknown, wanted: boolean | undefined): unknown =>
  wanted && STARTS.includes(action) ? { ...(params as object), ceremony: true } : params;
