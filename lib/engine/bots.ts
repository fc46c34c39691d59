import type { Duration, Instant } from '../timing/time';
import type { Random } from '../random';
import type { PersonId } from './action';
import { BOT_PACES } from './bot-levels';
import { castOf, precomputationOf } from './cast';
import type { BotMove } from './game';
import { deadlineOf, gameOf, type Room, type Site } from '../room/room';
import { findPerson } from '../room/people/roster';
import { isCovered } from '../room/ceremony/scenes';
import { stateOf } from './state';

/** Instant bots move in bursts this far apart, which leaves time for other rooms and for the screens to draw. */
const BURST_GAP: Duration = 40;
const BURST = 20;

function toMove(room: Room, site: Site): PersonId[] {
  const { play } = room;
  return (play && gameOf(play, site).bots?.toMove(stateOf(room, site), castOf(room, site))) ?? [];
}

/** A bot's wait while it races the game's clock, or null when none does. */
export function againstClock(room: Room, site: Site): Duration | null {
  const { play } = room;
  return (play && gameOf(play, site).bots?.againstClock?.(stateOf(room, site), castOf(room, site))) ?? null;
}

export const botsToMove = (room: Room, site: Site): PersonId[] =>
  toMove(room, site).filter((id) => findPerson(room, id)?.bot);

/** True while the game waits for bots and for nobody else. */
export function botsHaveTheMove(room: Room, site: Site): boolean {
  const waited = toMove(room, site);
  return waited.length > 0 && waited.every((id) => findPerson(room, id)?.bot);
}

export const movesAtOnce = (room: Room, site: Site): number =>
  room.preferences.botPace === 'instant' && againstClock(room, site) === null ? BURST : 1;

/** When bots next move, or null if none is about to. */
export function botTime(room: Room, site: Site): Instant | null {
  const { play, bots, preferences } = room;
  if (!play || bots.paused || isCovered(room) || botsToMove(room, site).length === 0) return null;
  const precomputation = precomputationOf(room, site);
  if (precomputation && !site.precomputed?.has(precomputation.key)) return null;
  const game = gameOf(play, site);
  const deadline = deadlineOf(room, site) ?? Infinity;
  const racing = againstClock(room, site);
  if (racing !== null) return bots.since + racing < deadline ? bots.since + racing : null;
  const beats = game.bots?.beats?.(stateOf(room, site), castOf(room, site)) ?? 1;
  const wait = Math.max(BURST_GAP, BOT_PACES[preferences.botPace] * beats);
  // However slow the pace, a bot is never the one to run out of time.
  return Math.min(bots.since + wait, Math.max(bots.since + 1, deadline));
}

export function botMove(room: Room, site: Site, id: PersonId, random: Random): BotMove | null {
  const { play } = room;
  const cast = castOf(room, site);
  const level = cast.bot(id);
  if (!play || !level || !toMove(room, site).includes(id)) return null;
  const game = gameOf(play, site);
  const sight = {
    game: game.publicView(stateOf(room, site), cast),
    seat: game.seatView(stateOf(room, site), id, cast),
    precomputed: cast.precomputed,
  };
  return game.bots?.decide(sight, level, random) ?? null;
}

/** Bots wait from the latest move. It ends a pause, unless the operator asked for that. */
export function playGoesOn(room: Room, now: Instant): Room {
  const held = room.play && room.bots.paused === 'byOperator';
  return { ...room, bots: { since: now, paused: held ? 'byOperator' : null } };
}

export const interruptBots = (room: Room): Room => ({
  ...room,
  bots: { ...room.bots, paused: room.bots.paused ?? 'untilPlay' },
});

/** Starting a bot's clock ends a pause, or it would stand by and lose. */
export const keepUpWithClock = (room: Room, site: Site): Room =>
  room.bots.paused && againstClock(room, site) !== null ? { ...room, bots: { ...room.bots, paused: null } } : room;
