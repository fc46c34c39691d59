import { z } from 'zod';
import { msg } from '../../language/words';
import { Refusal } from '../../refusal';
import { BOT_LEVELS } from '../../engine/bot-levels';
import { sayIn, type Room } from '../room';
import {
  addPerson,
  changePerson,
  findPerson,
  freeName,
  neutralName,
  nobody,
  noSpace,
  placeOf,
  present,
  unlisted,
} from './roster';
import { playersWanted } from '../rounds/entrants';
import { followsOrder, nextItem, nextRound } from '../rounds/order';
import { seatNewBot } from '../rounds/seat-actions';
import { personId, roomAction, typedName } from '../define-action';
import { withoutSubmissions } from '../../engine/submissions';
import { staged } from '../stage/stage';
import { BARE_STAGE } from '../stage/state';
import { givePhone, hasSparePhone } from './hand-over';
import { nameKey } from './names';
import { withoutFace } from './photos';
import type { Say } from '../../language/translator';

const leaving = z.strictObject({ player: personId, keepOut: z.boolean().optional() });

/** Their photo and their line go with them. */
function remove(before: Room, player: string, keepOut = false): Room {
  const phone = keepOut && findPerson(before, player)?.phone;
  const { admission } = before;
  const room = phone
    ? { ...before, admission: { ...admission, keptOut: [...admission.keptOut, { player, phone }] } }
    : before;
  return changePerson(withoutFace(room, player), player, { removed: true, phone: null });
}

function withoutListed(room: Room, key: string): Room {
  const list = room.admission.list.filter((name) => nameKey(name) !== key);
  return list.length === room.admission.list.length ? room : { ...room, admission: { ...room.admission, list } };
}

/** The server wipes its files before it answers this. */
export const FORGET = 'room.forgetPlayer';

function forget(before: Room, id: string, say: Say): Room {
  const known = nameKey(findPerson(before, id)?.name ?? '');
  const { title, detail } = before.staging.lowerThird;
  const room = nameKey(`${title} ${detail}`).includes(known)
    ? staged(before, { lowerThird: BARE_STAGE.lowerThird })
    : before;
  const wiped = { name: say(msg('Former player {number}', { number: placeOf(id) + 1 })), forgotten: true as const };
  return { ...changePerson(withoutListed(room, known), id, wiped), submissions: withoutSubmissions(room, id) };
}

export const peopleActions = [
  roomAction({
    id: 'room.addPlayer',
    label: msg('Add a player without a phone'),
    params: z.strictObject({ name: typedName, bot: z.enum(BOT_LEVELS).nullish() }),
    blocked: noSpace,
    propose: (room, site) => ({ name: neutralName(room, present(room).length + 1, sayIn(room, site)) }),
    suggest(room, _, site) {
      const starting = !room.play && (!followsOrder(room) || nextItem(room)?.kind === 'round');
      return starting && playersWanted(room, site, nextRound(room, site)) > 0 && 'judge';
    },
    describe: (_, { name }) => msg('Add “{name}” without a phone', { name }),
    run(room, { name, bot }, { cue, site }) {
      cue('joined');
      const added = addPerson(room, name, null, bot);
      return added instanceof Refusal ? added : seatNewBot(added, site);
    },
  }),
  roomAction({
    id: 'room.renamePlayer',
    label: msg('Rename someone'),
    params: z.strictObject({ player: personId, name: typedName }),
    rejects: (room, { player }) => unlisted(room, player),
    run(room, params) {
      const name = freeName(room, params.name, params.player);
      return name instanceof Refusal ? name : changePerson(room, params.player, { name });
    },
  }),
  roomAction({
    id: 'room.removePlayer',
    label: msg('Remove someone'),
    params: leaving,
    rejects: (room, { player }) => unlisted(room, player),
    run: (room, { player, keepOut }) => remove(room, player, keepOut),
  }),
  roomAction({
    id: FORGET,
    label: msg('Forget someone, and keep their results under a neutral name'),
    params: leaving,
    rejects: (room, { player }) => !findPerson(room, player) && nobody(player),
    run: (room, { player, keepOut }, { site }) => forget(remove(room, player, keepOut), player, sayIn(room, site)),
  }),
  roomAction({
    id: 'room.handOver',
    label: msg('Hand a seat to another phone'),
    params: z.strictObject({ player: personId, to: personId }),
    rejects(room, { player, to }, _, site) {
      const taker = findPerson(room, to);
      if (!taker || taker.removed) return nobody(to);
      if (player === to) return new Refusal('not-allowed', msg('That is {name}’s own phone.', { name: taker.name }));
      if (!taker.phone) return new Refusal('not-allowed', msg('{name} has no phone.', { name: taker.name }));
      if (!hasSparePhone(room, taker, site))
        return new Refusal('not-allowed', msg('{name} is playing, and needs that phone.', { name: taker.name }));
      return unlisted(room, player);
    },
    minor: () => true,
    // The token moves and the person stays, so no game, and no undo, has to know.
    run(room, { player, to }, context) {
      const phone = findPerson(room, to)?.phone ?? null;
      return givePhone(remove(room, to), player, phone, context);
    },
  }),
];
