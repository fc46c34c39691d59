import type { Instant } from '../../timing/time';
import { findPerson, present } from '../people/roster';
import type { Room } from '../room';
import { nextItem } from '../rounds/order';
import { standingsOf } from '../scores/standings';
import { findTeam } from '../teams/teams';

/** What the host's menu says of a room. */
export interface Summary {
  title: string;
  /** When its first item began. Null if none has, and in rooms that were played before this was kept. */
  playedAt: Instant | null;
  /** The first few who share the lead. A number is a team that has no name. */
  winners: (string | number)[];
  /** How many share the lead, where that is more than `winners` names. */
  tied?: number;
  /** The id of the game in hand. */
  game: string | null;
  /** Something has been played, and nothing is under way or left to come. */
  finished: boolean;
  people: number;
  rehearsal: boolean;
}

const WINNERS_KEPT = 5;

function nameOf(room: Room, id: string): string | number {
  const team = findTeam(room, id);
  return team ? (team.name ?? team.number) : (findPerson(room, id)?.name ?? '?');
}

export function summaryOf(room: Room): Summary {
  const { play, played, playedAt, rehearsal } = room;
  const leading = standingsOf(room).flatMap(({ id, place, points }) =>
    place === 1 && points > 0 ? nameOf(room, id) : [],
  );
  return {
    title: room.preferences.brand.title,
    playedAt,
    winners: leading.slice(0, WINNERS_KEPT),
    ...(leading.length > WINNERS_KEPT && { tied: leading.length }),
    game: play?.game ?? null,
    finished: (play ? play.final !== null : played.length > 0) && !nextItem(room),
    people: present(room).length,
    rehearsal,
  };
}
