import { Refusal } from '../../../refusal';
import type { Person, Room } from '../../room';
import { TEAM_NAME_TAKEN } from '../../teams/lineup';
import { changeTeam, findTeam } from '../../teams/teams';
import { alike, keysOf } from '../look-alikes';
import { changePerson, findPerson, neutralName, placeOf } from '../roster';
import { dropHeld, hold } from './held';
import { isRude } from './rude';
import type { Held } from './state';
import type { Say } from '../../../language/translator';

// Every join and every command passes through here. What has to wait is taken out of the roster again before it is
// saved, so no game, view, hint or cue has to know that names can be held.

interface Edit extends Pick<Held, 'id' | 'kind'> {
  value: string | null | undefined;
  /** Puts back what the room saw before. */
  revert: (room: Room) => Room;
}

function editsOf({ id, name, line }: Person, was: Person | undefined, say: Say): Edit[] {
  const shown = (room: Room) => was?.name ?? neutralName(room, placeOf(id) + 1, say);
  const edits: (Edit | false)[] = [
    name !== was?.name && {
      id,
      kind: 'name',
      value: name,
      revert: (room) => changePerson(room, id, { name: shown(room) }),
    },
    line !== was?.line && {
      id,
      kind: 'line',
      value: line,
      revert: (room) => changePerson(room, id, { line: was?.line }),
    },
  ];
  return edits.filter((edit) => edit !== false);
}

function editsBetween(before: Room, after: Room, say: Say): Edit[] {
  const people = after.people.filter((person, place) => person !== before.people[place]);
  const teams = after.teams.flatMap(({ id, name }): Edit | [] => {
    const was = findTeam(before, id)?.name ?? null;
    return name === was ? [] : { id, kind: 'name', value: name, revert: (room) => changeTeam(room, id, { name: was }) };
  });
  return [...people.flatMap((person) => editsOf(person, findPerson(before, person.id), say)), ...teams];
}

const hasGone = (room: Room, id: string) => (findPerson(room, id) ?? findTeam(room, id))?.removed !== false;

function holdIfDue(room: Room, { id, kind, value, revert }: Edit): Room | Refusal {
  const { names } = room.admission;
  if (!value || names === 'unchecked') return room;
  const rude = isRude(value);
  if (!rude && names === 'filtered') return room;
  const rival = (one: Held) => findTeam(room, one.id) && alike(keysOf(one.value), keysOf(value));
  if (findTeam(room, id) && room.held.some(rival)) return TEAM_NAME_TAKEN;
  return hold(revert(room), { id, kind, value, rude });
}

/** Holds the names and lines that a change brought in, unless they are `trusted`, and drops what it has overtaken. */
export function vet(before: Room, after: Room, trusted: boolean, say: Say): Room | Refusal {
  if (before.people === after.people && before.teams === after.teams) return after;
  const edits = editsBetween(before, after, say);
  const overtaken = ({ id, kind }: Held) => edits.some((edit) => edit.id === id && edit.kind === kind);
  const room = dropHeld(after, (one) => overtaken(one) || hasGone(after, one.id));
  if (trusted) return room;
  return edits.reduce<Room | Refusal>((now, edit) => (now instanceof Refusal ? now : holdIfDue(now, edit)), room);
}
