import { z } from 'zod';
import { msg } from '../../language/words';
import { notNow, Refusal } from '../../refusal';
import { BOT_LEVELS } from '../../engine/bot-levels';
import { againstClock, botsToMove } from '../../engine/bots';
import { gameOf, paused } from '../room';
import { setBot } from './hand-over';
import { findPerson, seatedIn, unlisted } from './roster';
import { roleOf } from '../rounds/seating';
import { personId, roomAction } from '../define-action';

export const botActions = [
  roomAction({
    id: 'room.setBot',
    label: msg('Hand someone’s seat to a bot, or back'),
    params: z.strictObject({ player: personId, bot: z.enum(BOT_LEVELS).nullable() }),
    rejects(room, { player, bot }, _, site) {
      const game = room.play && gameOf(room.play, site);
      const role = game?.seats.find(({ id }) => id === roleOf(room.play?.seats ?? {}, player));
      const barred = bot && game && role && !role.bots;
      return (
        unlisted(room, player) ||
        (barred
          ? new Refusal(
              'not-allowed',
              msg('A bot cannot be a {seat} in {game}.', { seat: role.label, game: game.title }),
            )
          : false)
      );
    },
    minor: () => true,
    run: (room, { player, bot }, context) => setBot(room, player, bot, context),
  }),
  roomAction({
    id: 'room.pauseBots',
    label: msg('Pause the bots, or let them play on'),
    keys: ['g'],
    params: z.strictObject({ on: z.boolean().optional() }),
    blocked: (room) =>
      ![...seatedIn(room)].some((id) => findPerson(room, id)?.bot) && notNow(msg('No bot is playing.')),
    suggest: (room, _, site) => room.bots.paused !== null && botsToMove(room, site).length > 0 && 'advance',
    describe: ({ bots }) => (bots.paused ? msg('Let the bots play on') : msg('Pause the bots')),
    run: (room, { on = !room.bots.paused }, { now, site }) => ({
      ...room,
      play: on && againstClock(room, site) !== null ? paused(room.play, now, site) : room.play,
      bots: { since: now, paused: on ? 'byOperator' : null },
    }),
  }),
];
