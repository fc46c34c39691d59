import type { Seating, SeatRole } from '../../engine/game';
import { findPerson } from '../people/roster';
import type { Person, Room } from '../room';
import { inTeams, teamOf } from '../teams/teams';
import { botSeat, playingRoles } from './roles';
import { mayHold } from './seating';

/** A team sends one member, and its opponent's seat is left to a bot. */
function rolesOpenTo(room: Room, roles: SeatRole[], seats: Seating, person: Person): SeatRole[] {
  // One that stands in for someone with a phone would sideline them unnoticed.
  if (person.bot && person.phone && botSeat(roles)) return [];
  if (!inTeams(room) || (person.bot && !person.phone)) return roles;
  const playing = playingRoles(roles);
  const sent = playing.some(({ id }) => seats[id]?.some((held) => findPerson(room, held)?.team === person.team));
  return teamOf(room, person) && !sent ? playing : [];
}

/** Seats these people in turn and moves nobody: first where a role is short, and then until each is at its `limit`. */
export function fillSeats(room: Room, roles: SeatRole[], picked: Seating, people: Person[], limit: 'min' | 'max') {
  let seats = picked;
  const under = (end: 'min' | 'max') => (role: SeatRole) => (seats[role.id]?.length ?? 0) < role[end];
  for (const person of people) {
    if (!roles.some(under(limit))) break;
    if (Object.values(seats).some((held) => held.includes(person.id))) continue;
    const open = rolesOpenTo(room, roles, seats, person).filter((role) => mayHold(role, person));
    const role = open.find(under('min')) ?? open.find(under(limit));
    if (role) seats = { ...seats, [role.id]: [...(seats[role.id] ?? []), person.id] };
  }
  return seats;
}
