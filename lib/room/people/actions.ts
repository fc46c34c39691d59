import { z } from 'zod';
import { memo } from '../../memo';
import { Refusal } from '../../refusal';
import { BOT_LEVELS } from '../../engine/bot-levels';
import type { Room } from '../room';
import { addPerson, changePerson, findPerson, freeName, isSeated, nobody, noSpace, present, unlisted } from './roster';
import { nextGame, playersWanted, seatNewBot } from '../rounds/seating';
import { personId, roomAction, typedName } from '../define-action';

function findSpareName(room: Room): string {
  for (let number = present(room).length + 1; ; number++) {
    const name = `Player ${number}`;
    if (freeName(room, name) === name) return name;
  }
}

// The operator's view offers one at every move.
const spareNames = memo<string>();

const spareName = (room: Room) => spareNames(room.people, [room.play?.seats], () => findSpareName(room));

export const peopleActions = [
  roomAction({
    id: 'room.addPlayer',
    label: 'Add a player without a phone',
    params: z.strictObject({ name: typedName, bot: z.enum(BOT_LEVELS).nullish() }),
    blocked: noSpace,
    propose: (room) => ({ name: spareName(room) }),
    suggest: (room, _, site) => !room.play && playersWanted(room, nextGame(room, site)) > 0 && 'judge',
    describe: (_, { name }) => `Add “${name}” without a phone`,
    run(room, { name, bot }, { cue, site }) {
      cue('joined');
      const added = addPerson(room, name, null, bot);
      return added instanceof Refusal ? added : seatNewBot(added, site);
    },
  }),
  roomAction({
    id: 'room.renamePlayer',
    label: 'Rename someone',
    params: z.strictObject({ player: personId, name: typedName }),
    rejects: (room, { player }) => unlisted(room, player),
    run(room, params) {
      const name = freeName(room, params.name, params.player);
      return name instanceof Refusal ? name : changePerson(room, params.player, { name });
    },
  }),
  roomAction({
    id: 'room.removePlayer',
    label: 'Remove someone',
    params: z.strictObject({ player: personId }),
    rejects: (room, { player }) => unlisted(room, player),
    run: (room, { player }) => changePerson(room, player, { removed: true, phone: null }),
  }),
  roomAction({
    id: 'room.handOver',
    label: 'Hand a seat to another phone',
    params: z.strictObject({ player: personId, to: personId }),
    rejects(room, { player, to }) {
      const taker = findPerson(room, to);
      if (!taker || taker.removed) return nobody(to);
      if (player === to) return new Refusal('not-allowed', `That is ${taker.name}’s own phone.`);
      if (!taker.phone) return new Refusal('not-allowed', `${taker.name} has no phone.`);
      if (isSeated(room, to)) return new Refusal('not-allowed', `${taker.name} is playing, and needs that phone.`);
      return unlisted(room, player);
    },
    // The token moves and the person stays, so no game, and no undo, has to know.
    run(room, { player, to }) {
      const phone = findPerson(room, to)?.phone ?? null;
      return changePerson(changePerson(room, to, { removed: true, phone: null }), player, {
        removed: false,
        phone,
        bot: null,
      });
    },
  }),
];
