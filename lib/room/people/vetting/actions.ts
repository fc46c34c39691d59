import { z } from 'zod';
import { msg, type Words } from '../../../language/words';
import { MAX_LINE_LENGTH, MAX_LISTED_NAMES } from '../../../limits';
import { notNow, Refusal } from '../../../refusal';
import { line, personId, roomAction, someOf, typedName } from '../../define-action';
import { sayIn, type Room } from '../../room';
import { renameTeam } from '../../teams/forming';
import { findTeam } from '../../teams/teams';
import { alike, keysOf, newName, type NameKeys } from '../look-alikes';
import { withoutFace, withoutPhoto } from '../photos';
import { changePerson, freeName, idAt, unlisted } from '../roster';
import { dropHeld } from './held';
import { NAMINGS, type Held } from './state';
import type { Say } from '../../../language/translator';

function readList(typed: string[]): string[] | Refusal {
  const read: (NameKeys & { name: string })[] = [];
  for (const [place, entry] of typed.entries()) {
    const refuse = (why: Words) =>
      new Refusal('bad-name', msg('“{entry}”: {why}', { entry: entry.slice(0, 40), why }), `list.${place}`);
    const name = newName(entry);
    if (name instanceof Refusal) return refuse(name.message);
    const keys = keysOf(name);
    if (read.some((other) => alike(other, keys)))
      return refuse(msg('That is on the list twice. Add an initial to one.'));
    read.push({ ...keys, name });
  }
  return read.map(({ name }) => name);
}

function approve(room: Room, { id, kind, value }: Held, say: Say): Room | Refusal {
  if (kind !== 'name') return changePerson(room, id, { [kind]: value });
  if (findTeam(room, id)) return renameTeam(room, id, value, say);
  const name = freeName(room, value, id);
  return name instanceof Refusal ? name : changePerson(room, id, { name });
}

const refuse = (room: Room, { id, kind }: Held): Room => (kind === 'photo' ? withoutPhoto(room, id) : room);

/** Neither answer is ever a suggestion, so a habit of pressing on cannot put anything on the display. */
const answer = (id: string, label: Words, decide: typeof approve) =>
  roomAction({
    id,
    label,
    params: z.strictObject({ serials: z.array(z.int()).min(1).max(2500) }),
    minor: () => true,
    blocked: ({ held }) => held.length === 0 && notNow(msg('Nothing is waiting for your approval.')),
    run(before, { serials }, { site }) {
      const meant = before.held.filter(({ serial }) => serials.includes(serial));
      if (meant.length === 0) return new Refusal('too-late', msg('That is no longer waiting.'));
      const room = dropHeld(before, (one) => meant.includes(one));
      return meant.reduce<Room | Refusal>(
        (now, one) => (now instanceof Refusal ? now : decide(now, one, sayIn(now, site))),
        room,
      );
    },
  });

const fromAPhone = { roles: ['player' as const], minor: () => true };

export const vettingActions = [
  roomAction({
    id: 'room.setAdmission',
    label: msg('Choose how people get names, and allow photos'),
    params: someOf({ names: z.enum(NAMINGS), list: z.array(typedName).max(MAX_LISTED_NAMES), photos: z.boolean() }),
    run(room, change) {
      const list = change.list ? readList(change.list) : room.admission.list;
      if (list instanceof Refusal) return list;
      const admission = { ...room.admission, ...change, list };
      if ((change.names ?? change.list) && admission.names === 'listed' && list.length === 0)
        return new Refusal('bad-params', msg('Give at least one name for people to pick.'), 'list');
      const dropped = admission.photos ? [] : room.photos;
      return dropped.reduce((now, { serial }) => withoutPhoto(now, idAt(serial)), { ...room, admission });
    },
  }),
  answer('room.approveHeld', msg('Show names, lines or photos that are waiting'), approve),
  answer('room.refuseHeld', msg('Refuse names, lines or photos that are waiting'), refuse),
  roomAction({
    id: 'room.clearFace',
    label: msg('Take someone’s photo and line away'),
    params: z.strictObject({ player: personId }),
    rejects: (room, { player }) => unlisted(room, player),
    run: (room, { player }) => withoutFace(room, player),
  }),
  roomAction({
    id: 'room.letBackIn',
    label: msg('Let a phone that is kept out join again'),
    params: z.strictObject({ player: personId }),
    rejects: ({ admission }, { player }) =>
      !admission.keptOut.some((one) => one.player === player) && notNow(msg('Their phone is not being kept out.')),
    run: (room, { player }) => ({
      ...room,
      admission: { ...room.admission, keptOut: room.admission.keptOut.filter((one) => one.player !== player) },
    }),
  }),
  roomAction({
    ...fromAPhone,
    id: 'room.setLine',
    label: msg('Say something about yourself'),
    params: z.strictObject({ line: line(MAX_LINE_LENGTH) }),
    run(before, { line: text }, { actor }) {
      if (actor.role !== 'player') return before;
      const room = dropHeld(before, ({ id, kind }) => id === actor.id && kind === 'line');
      return changePerson(room, actor.id, { line: text || undefined });
    },
  }),
  roomAction({
    ...fromAPhone,
    id: 'room.dropPhoto',
    label: msg('Take your photo away'),
    run: (room, _, { actor }) => (actor.role === 'player' ? withoutPhoto(room, actor.id) : room),
  }),
];
