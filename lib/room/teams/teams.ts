import { msg, type Words } from '../../language/words';
import type { PersonId } from '../../engine/action';
import { findPerson, present } from '../people/roster';
import type { Person, Room } from '../room';
import type { EntrantId, Lineup, Team, TeamId } from './state';
import type { Say } from '../../language/translator';

type Roll = Pick<Room, 'people' | 'teams'>;

export const findTeam = ({ teams }: Pick<Room, 'teams'>, id: TeamId | null | undefined): Team | undefined =>
  teams.find((team) => team.id === id);

export const labelOf = ({ name, number }: Team): Words => name ?? msg('Team {number}', { number });

export const activeTeams = ({ teams }: Pick<Room, 'teams'>): Team[] => teams.filter(({ removed }) => !removed);

/** True when the evening's seats and standings go by teams. */
export const inTeams = (room: Room): boolean => room.teamRules.declared && room.teams.some(({ removed }) => !removed);

export const teamOf = (room: Pick<Room, 'teams'>, person: Person | undefined): Team | undefined =>
  person?.team ? room.teams.find(({ id, removed }) => id === person.team && !removed) : undefined;

export const membersOf = (room: Room, team: TeamId): Person[] =>
  room.people.filter((one) => one.team === team && !one.removed);

/** Who scores for this person: their team in an evening of teams, and otherwise they do. */
export function entrantOf(room: Room, id: PersonId): Team | Person | undefined {
  const person = findPerson(room, id);
  return inTeams(room) ? teamOf(room, person) : person;
}

export const entrantsOf = (room: Room): readonly (Team | Person)[] =>
  inTeams(room) ? activeTeams(room) : present(room);

export function entrantName(room: Roll, id: EntrantId): Words {
  const team = findTeam(room, id);
  return team ? labelOf(team) : (findPerson(room, id)?.name ?? '?');
}

export const changeTeam = <R extends Roll>(room: R, id: TeamId, change: Partial<Team>): R => ({
  ...room,
  teams: room.teams.map((team) => (team.id === id ? { ...team, ...change } : team)),
});

export function addTeam<R extends Roll>(room: R): R {
  const taken = new Set(activeTeams(room).map(({ number }) => number));
  let number = 1;
  while (taken.has(number)) number++;
  return { ...room, teams: [...room.teams, { id: `t${room.teams.length + 1}`, number, name: null, removed: false }] };
}

/** These teams and players as places. `teamOf` says who is in which, if not the roster. */
export function lineupOf(
  room: Roll,
  sides: TeamId[],
  players: PersonId[],
  say: Say,
  teamOf?: Record<PersonId, TeamId>,
): Lineup {
  const places = new Map<TeamId | null | undefined, number>(sides.map((id, place) => [id, place]));
  return {
    players,
    teams: sides.map((id, place) => {
      const team = findTeam(room, id);
      return team && (team.name !== null || team.number !== place + 1) ? say(labelOf(team)) : null;
    }),
    teamOf: players.map((id) => places.get(teamOf ? teamOf[id] : findPerson(room, id)?.team) ?? null),
  };
}

/** Sides that are taken away go for good, unless all do. Sides that are added come from the room's other teams first. */
export function resize<R extends Roll>(start: R, had: TeamId[], count: number): { room: R; sides: TeamId[] } {
  let room = start;
  if (count > 0) for (const id of had.slice(count)) room = changeTeam(room, id, { removed: true });
  const spare = () => activeTeams(room).flatMap(({ id }) => (had.includes(id) ? [] : id));
  while (had.length + spare().length < count) room = addTeam(room);
  return { room, sides: count === had.length ? had : [...had, ...spare()].slice(0, count) };
}

/** Takes into the room whatever a rule has changed in a line-up that `lineupOf` gave it. */
export function adoptLineup<R extends Roll>(start: R, had: TeamId[], given: Lineup, next: Lineup) {
  if (given.teams === next.teams && given.teamOf === next.teamOf) return { room: start, sides: had };
  const { room: grown, sides } = resize(start, had, next.teams.length);
  let room = grown;
  sides.forEach((id, place) => {
    const name = next.teams[place] ?? null;
    if (name !== (given.teams[place] ?? null)) room = changeTeam(room, id, { name });
  });
  const moved = new Map(
    next.players.flatMap((id, place) => {
      const [was = null, is = null] = [given.teamOf[place], next.teamOf[place]];
      // Someone whose side has gone stays in it, so that playing one round alone breaks up no team.
      return was === is || (is === null && was !== null && was >= sides.length) ? [] : [[id, sides[is ?? -1]] as const];
    }),
  );
  const people = room.people.map((one) => (moved.has(one.id) ? { ...one, team: moved.get(one.id) ?? null } : one));
  return { room: moved.size > 0 ? { ...room, people } : room, sides };
}
