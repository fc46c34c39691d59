import type { Room } from '../../room';
import type { Held } from './state';

export function dropHeld(room: Room, dropped: (one: Held) => boolean): Room {
  const held = room.held.filter((one) => !dropped(one));
  return held.length === room.held.length ? room : { ...room, held };
}

/** It takes the place of whatever of that kind they had waiting. */
export function hold(room: Room, item: Omit<Held, 'serial'>): Room {
  const others = room.held.filter(({ id, kind }) => id !== item.id || kind !== item.kind);
  const serial = room.heldCount + 1;
  return { ...room, heldCount: serial, held: [...others, { ...item, serial }] };
}
