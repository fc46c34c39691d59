import { Refusal } from '../refusal';
import { countOf } from '../words';
import type { PersonId } from './action';
import type { Game, Seating } from './game';
import type { Room, Site } from './room';
import { nobody, present } from './roster';

export const nextGame = (room: Room, site: Site): Game =>
  site.games.find(({ id }) => id === room.lobby.game) ?? site.games[0];

export const fewestPlayers = (game: Game): number => game.seats.reduce((sum, role) => sum + role.min, 0);

/** Fills each role in turn, leaving enough people for the later ones. */
function seatInOrder(game: Game, people: PersonId[]): Seating {
  const waiting = [...people];
  let needed = fewestPlayers(game);
  const seats: Seating = {};
  for (const role of game.seats) {
    needed -= role.min;
    seats[role.id] = waiting.splice(0, Math.min(role.max, Math.max(role.min, waiting.length - needed)));
  }
  return seats;
}

/** Who would play if the game started now. */
export function plannedSeats(room: Room, game: Game): Seating {
  const people = present(room).map(({ id }) => id);
  const chosen = room.lobby.seats[game.id];
  if (!chosen) return seatInOrder(game, people);
  return Object.fromEntries(
    game.seats.map(({ id }) => [id, (chosen[id] ?? []).filter((held) => people.includes(held))]),
  );
}

export function roleOf(seats: Seating, person: PersonId): string | null {
  return Object.keys(seats).find((role) => seats[role]?.includes(person)) ?? null;
}

/** Taking the only seat of a role swaps places with its holder. A null role is the audience. */
export function seatPerson(game: Game, seats: Seating, person: PersonId, roleId: string | null): Seating | Refusal {
  const role = game.seats.find(({ id }) => id === roleId);
  if (roleId !== null && !role) return new Refusal('bad-params', `${game.title} has no "${roleId}" seat.`);
  if (roleOf(seats, person) === roleId) return seats;
  const holders = (role && seats[role.id]) ?? [];
  if (role && role.max > 1 && holders.length >= role.max) {
    return new Refusal(
      'not-allowed',
      `All ${role.max} ${role.label} seats are taken. Move someone to the audience first.`,
    );
  }
  const displaced = role?.max === 1 ? holders : [];
  const vacated = Object.entries(seats).map(([id, held]) => [
    id,
    held.flatMap((one) => (one === person ? displaced : [one])),
  ]);
  const taken = role ? { [role.id]: role.max === 1 ? [person] : [...holders, person] } : {};
  return { ...(Object.fromEntries(vacated) as Seating), ...taken };
}

export function seatingFault(room: Room, game: Game, seats: Seating): Refusal | false {
  const stray = Object.keys(seats).find((id) => !game.seats.some((role) => role.id === id));
  if (stray !== undefined) return new Refusal('bad-params', `${game.title} has no "${stray}" seat.`);
  for (const { id, label, min, max } of game.seats) {
    const count = seats[id]?.length ?? 0;
    if (count < min) return new Refusal('not-now', `${game.title} needs ${countOf(min - count, `more ${label}`)}.`);
    if (count > max) return new Refusal('bad-params', `${game.title} seats at most ${countOf(max, label)}.`);
  }
  const seated = Object.values(seats).flat();
  const here = new Set(present(room).map(({ id }) => id));
  const stranger = seated.find((id) => !here.has(id));
  if (stranger !== undefined) return nobody(stranger);
  return new Set(seated).size < seated.length && new Refusal('bad-params', 'Nobody can hold two seats.');
}
