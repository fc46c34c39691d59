import type { Room } from '../room';
import type { TeamEdit } from './state';

// Teams are in no undo snapshot. A step notes what its own move did to them, so that undo leaves phones' picks alone.

type Roll = Pick<Room, 'people' | 'teams'>;

/** What leads from one to the other. Someone who has only just arrived is in neither's way. */
export function teamEdits(from: Roll, to: Roll): TeamEdit[] {
  const edits: TeamEdit[] = [];
  const note = (edit: TeamEdit) => edit.from !== edit.to && edits.push(edit);
  if (from.teams !== to.teams) {
    const unmade = { name: null, removed: true };
    (from.teams.length > to.teams.length ? from : to).teams.forEach(({ id }, place) => {
      const [was = unmade, is = unmade] = [from.teams[place], to.teams[place]];
      for (const field of ['name', 'removed'] as const) note({ id, field, from: was[field], to: is[field] });
    });
  }
  if (from.people !== to.people) {
    to.people.forEach(({ id, team = null }, place) => {
      const was = from.people[place];
      if (was) note({ id, field: 'team', from: was.team ?? null, to: team });
    });
  }
  return edits;
}

export const reversed = (edits: TeamEdit[]): TeamEdit[] =>
  edits.map((edit) => ({ ...edit, from: edit.to, to: edit.from }));

/** Makes each edit whose field is still as it expects. One that a phone has changed since stays. */
export function withEdits<R extends Roll>(room: R, edits: TeamEdit[]): R {
  if (edits.length === 0) return room;
  function edited<T extends { id: string } & Partial<Record<TeamEdit['field'], TeamEdit['to']>>>(one: T): T {
    return edits.reduce(
      (now, { id, field, from, to }) =>
        id === now.id && (now[field] ?? null) === from ? { ...now, [field]: to } : now,
      one,
    );
  }
  return { ...room, teams: room.teams.map(edited), people: room.people.map(edited) };
}
