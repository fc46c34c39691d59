import type { PersonId } from '../../engine/action';
import type { BotLevel } from '../../engine/bot-levels';
import { botsToMove, playGoesOn } from '../../engine/bots';
import type { RoomContext } from '../define-action';
import { gameOf, type Person, type Room, type Site } from '../room';
import { cover } from '../stage/stage';
import { dropClaims } from './claims';
import { changePerson, findPerson, seatedIn } from './roster';

// A seat is a person, so handing one over changes who plays for them, and leaves their team and score alone.

/** To a bot, or with null back. An action that calls this has to be `minor`, since it can start a clock. */
export function setBot(before: Room, player: PersonId, bot: BotLevel | null, { now, site }: RoomContext): Room {
  const room = { ...changePerson(before, player, { bot }), bots: { ...before.bots, since: now } };
  if (bot) return botsToMove(room, site).includes(player) ? playGoesOn(room, now) : room;
  const { play } = room;
  const state = play && findPerson(before, player)?.bot && gameOf(play, site).bots?.handBack?.(play.state, player, now);
  // Behind a holding screen, the clock that it was given has to wait.
  return state ? cover({ ...room, play: { ...play, state } }, {}, now, site) : room;
}

/** Their old phone stops working, and any other that asks to be theirs is refused. */
export function givePhone(before: Room, player: PersonId, phone: string | null, context: RoomContext): Room {
  const room = findPerson(before, player)?.bot ? setBot(before, player, null, context) : before;
  const given = changePerson(room, player, { removed: false, phone });
  return dropClaims(given, (claim) => claim.player === player, context.now);
}

/** Whether the game can do without their phone. One that seats latecomers at once seats a replacement phone too. */
export function hasSparePhone(
  room: Room,
  { id, phone, team }: Pick<Person, 'id' | 'phone' | 'team'>,
  site: Site,
): boolean {
  const { play } = room;
  if (!phone || !play || !seatedIn(room).has(id)) return phone !== null;
  // Someone who has to pick a team shows by picking one that they mean to play.
  if (play.teams.length > 0 && room.teamRules.joining !== 'dealt') return !play.teams.some((side) => side === team);
  return play.crowd || Boolean(gameOf(play, site).latecomers?.vacancies(play.state));
}
