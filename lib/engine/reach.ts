import { MAX_REACH } from '../timing/link';
import type { Duration } from '../timing/time';
import type { Actor } from './action';
import { gameOf, type Room, type Site } from '../room/room';
import { findPerson, seatedIn } from '../room/people/roster';
import { stateOf } from './state';

/** Stands for all of a room's consoles, where a phone has the digest of its token. */
export const CONSOLES = 'operator';

/** The longest that a press from this sender can have been on its way. Zero for one that is not connected. */
export type Reach = (sender: string) => Duration;

/** How old this actor may say that a press is. The operator is believed, since the console queues its keys. */
export function reachOf(room: Room, actor: Actor, reach: Reach): Duration {
  if (actor.role !== 'player') return MAX_REACH;
  const phone = findPerson(room, actor.id)?.phone;
  return phone ? reach(phone) : 0;
}

/** How long the game's deadline waits for presses made before it: as long as the slowest link that could still count. */
export function graceOf(room: Room, site: Site, reach: Reach): Duration {
  const { play } = room;
  const contenders = (play && gameOf(play, site).clocks?.contenders?.(stateOf(room, site))) ?? seatedIn(room);
  let grace = reach(CONSOLES);
  for (const id of contenders) grace = Math.max(grace, reachOf(room, { role: 'player', id }, reach));
  return grace;
}
