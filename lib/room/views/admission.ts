import type { AdmissionView, Joining, PlayerView } from '../../protocol';
import { findPerson, namesake } from '../people/roster';
import type { Person, Room } from '../room';
import { entrantName } from '../teams/teams';
import { memo } from '../../memo';
import type { Say } from '../../language/translator';

/** Each is left out unless they have it, so that a crowd's list is no longer than it need be. */
export const faceOf = ({ photo, line }: Pick<Person, 'photo' | 'line'> = {}) => ({
  ...(photo && { photo }),
  ...(line && { line }),
});

const views = memo<AdmissionView>();

/** For the console alone: no other view holds a name that is waiting. */
export function admissionView(room: Room, say: Say): AdmissionView {
  const { names, list, photos, keptOut } = room.admission;
  return views(room.people, [room.admission, room.held, room.teams, say], () => ({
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
  }));
}

const owners = memo<Map<string, NonNullable<PlayerView['waiting']>>>();

/** Of a name it says only that there is one, so that a phone cannot be held up to show it. */
export function waitingFor({ held }: Room, { id, team }: Person): Pick<PlayerView, 'waiting'> {
  const byOwner = owners(held, [], () => {
    const found = new Map<string, NonNullable<PlayerView['waiting']>>();
    for (const one of held) found.set(one.id, { ...found.get(one.id), [one.kind]: one.kind === 'name' || one.value });
    return found;
  });
  const waiting = { ...byOwner.get(id), ...(byOwner.has(team ?? '') && { teamName: true as const }) };
  return Object.keys(waiting).length > 0 ? { waiting } : {};
}

const joinings = memo<Joining>();

/** What a phone needs to know to draw the form. */
export function joiningView(room: Room): Joining {
  const { language, locked, admission } = room;
  if (admission.names === 'generated') return { language, locked, generated: true };
  if (admission.names !== 'listed') return { language, locked };
  return joinings(room.people, [admission, language, locked], () => ({
    language,
    locked,
    list: admission.list.map((name) => ({ name, taken: namesake(room, name) !== undefined })),
  }));
}
