import { boundPress, IN_FLIGHT, type Instant } from '../clock/time';
import type { Command } from '../protocol';
import type { Random } from '../random';
import { notNow, Refusal } from '../refusal';
import type { Actor } from './action';
import { remember } from './history';
import { parseParams } from './params';
import { playOut } from './playing';
import { gameOf, paused, sceneOf, type Room, type Site } from './room';
import { findPerson } from './roster';
import { isFor, schemaOf, tableOf } from './table';

export interface World {
  now: Instant;
  random: Random;
  site: Site;
}

export interface Change {
  room: Room;
  cues: string[];
}

/** Checks who, what and when, then runs the rule. The room that was passed in is never changed. */
export function applyCommand(room: Room, actor: Actor, command: Omit<Command, 'id'>, world: World): Change | Refusal {
  const { now, random, site } = world;
  const table = tableOf(site.games);
  const action = table.actions.get(command.action);
  if (!action) return new Refusal('unknown-action', `There is no action "${command.action}".`);
  if (!isFor(action, actor.role)) return new Refusal('forbidden', `The ${actor.role} cannot send "${action.id}".`);
  if (actor.role === 'player' && findPerson(room, actor.id)?.removed !== false) {
    return new Refusal('unauthorised', 'You are no longer in this room.');
  }
  const params = parseParams(schemaOf(action), command.params ?? {});
  if (params instanceof Refusal) return params;

  // Only the operator may leave the moment out, to mean "now".
  const moment = command.moment ?? (actor.role === 'operator' ? room.moment : null);
  if (action.momentary && moment !== room.moment) return new Refusal('too-late', 'Too late: the show has moved on.');
  if (action.scenes && !action.scenes.includes(sceneOf(room, site))) {
    return notNow(table.entries.find((entry) => entry.action === action)?.elsewhere ?? '');
  }
  const refusal = action.blocked?.(room, site) || action.rejects?.(room, params, actor, site);
  if (refusal) return refusal;

  const cues: string[] = [];
  const pressedAt = boundPress(command.pressedAt, now);
  const next = action.run(room, params, { now, pressedAt, random, actor, site, cue: (name) => cues.push(name) });
  if (next instanceof Refusal) return next;
  const isMove = next.play !== room.play && !action.minor?.(room);
  return { room: isMove ? remember(room, next, action.label, now, site) : next, cues };
}

const deadlineOf = ({ play }: Room, site: Site) => play && gameOf(play, site).deadline(play.state);

/** When the room next needs waking: its game's deadline, plus the wait for presses still on their way. */
export function wakeTime(room: Room, site: Site): Instant | null {
  const deadline = deadlineOf(room, site);
  return deadline === null ? null : deadline + IN_FLIGHT;
}

/** Lets the game act on its next deadline, if that is due. Undo passes over this. */
export function wakeRoom(room: Room, { now, random, site }: World): Change | null {
  const { play } = room;
  const at = deadlineOf(room, site);
  if (!play || at === null || at + IN_FLIGHT > now) return null;
  const cues: string[] = [];
  const occasion = {
    now: at,
    pressedAt: at,
    random,
    actor: { role: 'operator' } as const,
    cue: (name: string) => cues.push(name),
  };
  const next = playOut(room, occasion, site, (context) => ({
    ...play,
    state: gameOf(play, site).wake(play.state, context),
  }));
  return next instanceof Refusal || next === room ? null : { room: next, cues };
}

/** Stops the clocks where they stood when the server was last known to be alive. */
export function recoverRoom(room: Room, aliveAt: Instant, site: Site): Room {
  return wakeTime(room, site) === null ? room : { ...room, play: paused(room.play, aliveAt, site) };
}
