import type { AdmissionView, Joining, PlayerView } from '../../protocol';
import { findPerson, namesake } from '../people/roster';
import { sayIn, type Person, type Room } from '../room';
import { entrantName } from '../teams/teams';
import { section } from './section';

/** Each is left out unless they have it, so that a crowd's list is no longer than it need be. */
export const faceOf = ({ photo, line }: Pick<Person, 'photo' | 'line'> = {}) => ({
  ...(photo && { photo }),
  ...(line && { line }),
});

/** For the console alone: no other view holds a name that is waiting. */
export const admissionView = section((room, site): AdmissionView => {
  const say = sayIn(room, site);
  const { names, list, photos, keptOut } = room.admission;
  return {
    names,
    list,
    photos,
    held: room.held.map(({ serial, id, kind, value, rude }) => ({
      serial,
      id,
      kind,
      value,
      rude,
      name: say(entrantName(room, id)),
    })),
    keptOut: [...new Set(keptOut.map(({ player }) => player))].map((id) => ({
      id,
      name: findPerson(room, id)?.name ?? '',
    })),
  };
});

/** By person or team. Of a name it says only that there is one, so that a phone cannot be held up to show it. */
export function waitingByOwner({ held }: Room) {
  const found = new Map<string, NonNullable<PlayerView['waiting']>>();
  for (const one of held) found.set(one.id, { ...found.get(one.id), [one.kind]: one.kind === 'name' || one.value });
  return found;
}

export function waitingFor(
  byOwner: ReturnType<typeof waitingByOwner>,
  { id, team }: Person,
): Pick<PlayerView, 'waiting'> {
  const waiting = { ...byOwner.get(id), ...(byOwner.has(team ?? '') && { teamName: true as const }) };
  return Object.keys(waiting).length > 0 ? { waiting } : {};
}

/** What a phone needs to know to draw the form. */
export const joiningView = section((room): Joining => {
  const { language, locked, admission } = room;
  if (admission.names === 'generated') return { language, locked, generated: true };
  if (admission.names !== 'listed') return { language, locked };
  return {
    language,
    locked,
    list: admission.list.map((name) => ({ name, taken: namesake(room, name) !== undefined })),
  };
});
