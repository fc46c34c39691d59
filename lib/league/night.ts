import { findPerson } from '../room/people/roster';
import { nameKey } from '../room/people/names';
import type { Room } from '../room/room';
import { namedStandings } from '../room/scores/standings';
import type { Instant } from '../timing/time';
import { appearanceOf, type Appearance } from './league';
import type { Say } from '../language/translator';

export interface NightScore {
  id: Appearance;
  name: string;
  /** What it is matched by. Null for someone forgotten, whose neutral name says nothing of who they are. */
  key: string | null;
  points: number;
}

/** What a league needs of a room. */
export interface Night {
  code: string;
  title: string;
  date: Instant;
  scores: NightScore[];
}

/** `lastUsed` dates a room that does not say when it was played. */
export const nightOf = (room: Room, lastUsed: Instant, say: Say): Night => ({
  code: room.code,
  title: room.preferences.brand.title,
  date: room.playedAt ?? lastUsed,
  scores: namedStandings(room, say).map(({ id, name, points }) => ({
    id: appearanceOf(room.code, id),
    name,
    key: findPerson(room, id)?.forgotten ? null : nameKey(name),
    points,
  })),
});
