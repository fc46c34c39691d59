import type { Room } from '../room';
import { nextItem } from '../rounds/order';
import { standingsOf } from './standings';
import { ROWS_A_PAGE } from './state';

// The standings on the display: which page, and how much of a reveal is still to come.

export const pagesOf = (room: Room): number => Math.max(1, Math.ceil(standingsOf(room).length / ROWS_A_PAGE));

/** A reveal starts on the last page, and keeps the first page's rows back. */
export function showStandings(room: Room, reveal: boolean): Room {
  const hidden = reveal ? Math.min(ROWS_A_PAGE, standingsOf(room).length) : 0;
  return { ...room, scoresShown: true, scoresAt: { page: reveal ? pagesOf(room) - 1 : 0, hidden } };
}

/** The running order has the standings up, and not at their last page. After a reveal, the room has seen every page. */
export function hasPagesToTurn(room: Room): boolean {
  const item = room.played.at(-1);
  const listed = !room.play && item?.kind === 'standings' && !item.reveal;
  return listed && room.scoresShown && room.scoresAt.page < pagesOf(room) - 1;
}

/** How many of the top rows phones keep to themselves. They start before a reveal does, or they would give it away. */
export function heldBack(room: Room): number {
  if (room.scoresShown) return room.scoresAt.hidden;
  const next = nextItem(room);
  return next?.kind === 'standings' && next.reveal ? ROWS_A_PAGE : 0;
}

/** Turns back a page, or on the first shows the next place up, with all who share it. */
export function revealNext(room: Room): Room {
  const { page, hidden } = room.scoresAt;
  const rows = standingsOf(room);
  const place = rows[Math.min(hidden, rows.length) - 1]?.place ?? 1;
  return { ...room, scoresAt: page > 0 ? { page: page - 1, hidden } : { page, hidden: place - 1 } };
}

/** Undo can take away the only result, or a page's worth of entrants. */
export function fitStandings(room: Room): Room {
  if (!room.scoresShown) return room;
  if (standingsOf(room).length === 0) return { ...room, scoresShown: false };
  const page = pagesOf(room) - 1;
  return room.scoresAt.page > page ? { ...room, scoresAt: { ...room.scoresAt, page } } : room;
}
