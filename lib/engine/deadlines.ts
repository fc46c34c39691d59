import { start, stop } from '../timing/countdown';
import type { Instant } from '../timing/time';
import { Refusal } from '../refusal';
import { afterMove, runAction, type Change, type World } from './apply';
import { botMove, botsToMove, botTime, interruptBots, movesAtOnce } from './bots';
import { followClip } from './clips';
import { ROLL } from './game';
import { playOut } from './playing';
import { graceOf } from './reach';
import { deadlineOf, gameOf, paused, sayIn, type Room, type Site } from '../room/room';
import { staged } from '../room/stage/stage';
import { settle } from './settle';

// What happens in a room with nobody pressing anything: deadlines pass, and bots move.

/** When the room next needs waking: for a bot, or for its game's deadline plus the wait for presses on their way. */
export function wakeTime(room: Room, { site, reach }: Pick<World, 'site' | 'reach'>): Instant | null {
  const deadline = deadlineOf(room, site);
  const due = Math.min(
    botTime(room, site) ?? Infinity,
    deadline === null ? Infinity : deadline + graceOf(room, site, reach),
  );
  return due === Infinity ? null : due;
}

function moveBots(before: Room, world: World): Change {
  const { site, random, now } = world;
  let room = before;
  const cues = new Set<string>();
  for (let turn = 0; turn < movesAtOnce(room, site) && botTime(room, site) !== null; turn++) {
    for (const id of botsToMove(room, site)) {
      const move = botMove(room, site, id, random);
      if (!move) continue;
      const pressedAt = Math.min(now, deadlineOf(room, site) ?? now);
      const change = runAction(
        room,
        { role: 'player', id },
        { ...move, moment: room.moment, pressedAt },
        { ...world, now: pressedAt },
      );
      if (change instanceof Refusal)
        throw new Error(`A bot’s "${move.action}" was refused: ${sayIn(room, site)(change.message)}`);
      room = change.room;
      for (const cue of change.cues) cues.add(cue);
    }
  }
  // Bots play on behind the scoreboard, which is the operator's to take down.
  return {
    room: {
      ...room,
      scoresShown: before.scoresShown,
      titleCardUntil: before.titleCardUntil,
      bots: { ...room.bots, since: now },
    },
    cues: [...cues],
  };
}

/** Undo passes over a deadline, unless dice were thrown at it. */
function meetDeadline(room: Room, { now, random, site, reach }: World): Change | null {
  const { play } = room;
  const at = deadlineOf(room, site);
  if (!play || at === null || at > now || at + graceOf(room, site, reach) > now) return null;
  const cues: string[] = [];
  const cue = (name: string) => cues.push(name);
  const occasion = { now: at, pressedAt: at, random, actor: { role: 'operator' } as const, cue };
  const next = playOut(room, site, occasion, (state, context) => gameOf(play, site).clocks?.wake(state, context));
  if (next instanceof Refusal || next === room) return null;
  if ((deadlineOf(next, site) ?? Infinity) <= at) throw new Error(`Waking "${play.game}" left its deadline due.`);
  const woken = cues.includes(ROLL) ? afterMove(room, next, { rolled: true }, at, site) : next;
  return followClip(room, settle(woken, site), cues, site);
}

/** Does the next thing that is due, if any is. */
export function wakeRoom(room: Room, world: World): Change | null {
  return (botTime(room, world.site) ?? Infinity) <= world.now ? moveBots(room, world) : meetDeadline(room, world);
}

/** Stops the clocks where they stood when the server was last known to be alive, and the bots with them. */
export function recoverRoom(room: Room, aliveAt: Instant, site: Site): Room {
  const stopped = deadlineOf(room, site) === null ? room : { ...room, play: paused(room.play, aliveAt, site) };
  return botsToMove(stopped, site).length > 0 ? interruptBots(stopped) : stopped;
}

/** For a room last alive at a time that has yet to come, since the clock was set back. Its waits keep their lengths. */
export function rewindRoom(room: Room, aliveAt: Instant, now: Instant, site: Site): Room {
  if (aliveAt <= now) return room;
  const { holding } = room.staging;
  const interval = holding?.screen === 'interval' && holding.clock.running && holding;
  return {
    ...(interval ? staged(room, { holding: { ...interval, clock: start(stop(interval.clock, aliveAt), now) } }) : room),
    play: paused(room.play, now, site),
    bots: { ...room.bots, since: now },
    titleCardUntil: null,
  };
}
