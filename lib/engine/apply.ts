import { msg } from '../language/words';
import { boundPress } from '../timing/link';
import type { Instant } from '../timing/time';
import type { Command } from '../protocol';
import type { Random } from '../random';
import { notNow, Refusal } from '../refusal';
import type { Actor } from './action';
import type { RoomAction } from '../room/define-action';
import { availableActions } from './available';
import { playGoesOn } from './bots';
import { followClip } from './clips';
import { commonCues } from './common-cues';
import { ROLL } from './game';
import { isUndoable, remember, type Move } from './undo';
import { parseParams } from '../params';
import { noteVerdict } from '../room/remote/quizmaster';
import { reachOf, type Reach } from './reach';
import { sayIn, sceneOf, type Room, type Site } from '../room/room';
import { findPerson, isSeated } from '../room/people/roster';
import { vet } from '../room/people/vetting/vet';
import { settle } from './settle';
import { afterCoveredMove } from '../room/stage/stage';
import { followCeremony } from '../room/ceremony/opening';
import { isCovered } from '../room/ceremony/scenes';
import { isFor, schemaOf, tableOf } from './action-table';
import { withHeldQuestions } from './held';
import { clearStage } from '../room/rounds/on-stage';

export interface World {
  now: Instant;
  random: Random;
  site: Site;
  reach: Reach;
}

export interface Change {
  room: Room;
  cues: string[];
}

type Order = Omit<Command, 'id'>;

/** Checks who, what and when, then runs the rule. The room that was passed in is never changed. */
export function applyCommand(room: Room, actor: Actor, command: Order, world: World): Change | Refusal {
  if (actor.role === 'player') {
    const person = findPerson(room, actor.id);
    if (person?.removed !== false) return new Refusal('unauthorised', msg('You are no longer in this room.'));
    if (person.bot && isSeated(room, actor.id))
      return new Refusal('not-allowed', msg('A bot is playing your seat. Ask the host for it back.'));
  }
  return runAction(room, actor, command, world);
}

/** The same, for a sender who is known to hold their seat, as a bot does. */
export function runAction(room: Room, actor: Actor, command: Order, world: World): Change | Refusal {
  const action = find(command.action, world.site);
  if (action instanceof Refusal) return action;
  if (!isFor(action, actor.role))
    return new Refusal(
      'forbidden',
      msg(
        'The {role, select, player {player} display {display} quizmaster {quizmaster} other {operator}} cannot send "{id}".',
        { role: actor.role, id: action.id },
      ),
    );
  return perform(room, actor, action, command, world);
}

const find = (id: string, { games }: Site): RoomAction | Refusal =>
  tableOf(games).actions.get(id) ?? new Refusal('unknown-action', msg('There is no action "{id}".', { id }));

function perform(room: Room, actor: Actor, action: RoomAction, command: Order, world: World): Change | Refusal {
  const { now, random, site } = world;
  const sent = command.params ?? {};
  const params = parseParams(schemaOf(action), action.interpret?.(room, sent, site) ?? sent);
  if (params instanceof Refusal) return params;

  // Only the operator may leave the moment out, to mean "now".
  const moment = command.moment ?? (actor.role === 'operator' ? room.moment : null);
  if (action.momentary && moment !== room.moment)
    return new Refusal('too-late', msg('Too late: the show has moved on.'));
  if (action.scenes && !action.scenes.includes(sceneOf(room, site))) {
    return notNow(tableOf(site.games).rows.find((row) => row.action === action)?.elsewhere ?? '');
  }
  if (actor.role !== 'operator' && isCovered(room) && !action.id.startsWith('room.'))
    return notNow(msg('The show is paused.'));
  const refusal = action.blocked?.(room, site) || action.rejects?.(room, params, actor, site);
  if (refusal) return refusal;

  const given: string[] = [];
  const pressedAt = boundPress(command.pressedAt, now, reachOf(room, actor, world.reach));
  const verdict = noteVerdict(room, site, actor, action.id, pressedAt);
  if (verdict instanceof Refusal) return verdict;
  const context = { now, pressedAt, random, actor, site, cue: (name: string) => given.push(name) };
  const unvetted = action.run(verdict === room.verdict ? room : { ...room, verdict }, params, context);
  const ran =
    unvetted instanceof Refusal ? unvetted : vet(room, unvetted, actor.role === 'operator', sayIn(room, site));
  if (ran instanceof Refusal) return ran;
  const meant = action.standsFor?.(ran, params, site, () => availableActions(ran, site).actions);
  if (meant instanceof Refusal) return meant;
  if (meant) {
    const other = find(meant.action, site);
    return other instanceof Refusal
      ? other
      : perform(ran, actor, other, { ...meant, moment: room.moment, pressedAt }, world);
  }
  const minor = action.minor?.(room, actor);
  const { room: next, cues } = minor ? { room: ran, cues: given } : followCeremony(room, ran, given, now, site);
  const isMove = !minor && isUndoable(room, next);
  const move = { action: action.id, rolled: cues.includes(ROLL) };
  const after = isMove ? afterCoveredMove(room, afterMove(room, next, move, now, site), now, site) : next;
  if (isMove && cues.length === 0 && actor.role === 'operator') cues.push(...commonCues(room, after, site));
  return followClip(room, settle(withHeldQuestions(room, after, site), site), cues, site);
}

/** A move is a place for undo to stop. One in a game also sets bots going, and uncovers it. */
export function afterMove(before: Room, after: Room, move: Move, now: Instant, site: Site): Room {
  if (after.play === before.play) return remember(before, after, move, now, site);
  const titleCardUntil = after.titleCardUntil === before.titleCardUntil ? null : after.titleCardUntil;
  return playGoesOn(remember(before, { ...clearStage(after), titleCardUntil }, move, now, site), now);
}
