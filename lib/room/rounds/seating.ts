import { msg } from '../../language/words';
import { Refusal } from '../../refusal';
import type { PersonId } from '../../engine/action';
import type { Game, Seating, SeatRole } from '../../engine/game';
import type { Person, Room } from '../room';
import { findPerson, nobody, present } from '../people/roster';
import { botSeat } from './roles';

export const mayHold = (role: SeatRole, person: Person | undefined) =>
  person?.removed === false && (role.bots || !person.bot);

export const noBots = (game: Game): Refusal =>
  new Refusal('not-allowed', msg('A bot cannot take that seat in {game}.', { game: game.title }));

/** Fills each role in turn, leaving enough people for the later ones. The bot's seat goes to the latest bot, if any. */
export function seatInOrder(people: readonly Person[], roles: readonly SeatRole[]): Seating {
  const reserved = botSeat(roles);
  // One that stands in for someone with a phone would sideline them unnoticed.
  const bot = reserved && people.findLast(({ bot, phone, removed }) => bot && !phone && !removed);
  let waiting = people.filter((person) => roles.some((role) => mayHold(role, person)) && !(reserved && person.bot));
  let needed = roles.reduce((sum, { min }) => sum + min, 0) - (bot ? reserved.min : 0);
  const seats: Seating = {};
  for (const role of roles) {
    if (bot && role === reserved) {
      seats[role.id] = [bot.id];
      continue;
    }
    needed -= role.min;
    const count = Math.min(role.max, Math.max(role.min, waiting.length - needed));
    const taken = new Set(waiting.filter((person) => mayHold(role, person)).slice(0, count));
    seats[role.id] = [...taken].map(({ id }) => id);
    waiting = waiting.filter((person) => !taken.has(person));
  }
  return seats;
}

export function roleOf(seats: Seating, person: PersonId): string | null {
  return Object.keys(seats).find((role) => seats[role]?.includes(person)) ?? null;
}

/** Taking the only seat of a role swaps places with its holder. A null role is the audience. */
export function seatPerson(game: Game, seats: Seating, person: PersonId, roleId: string | null): Seating | Refusal {
  const role = game.seats.find(({ id }) => id === roleId);
  if (roleId !== null && !role)
    return new Refusal('bad-params', msg('{game} has no "{id}" seat.', { game: game.title, id: roleId }));
  if (game.seats.some(({ everyone }) => everyone)) return new Refusal('not-allowed', msg('Everyone plays this game.'));
  if (roleOf(seats, person) === roleId) return seats;
  const holders = (role && seats[role.id]) ?? [];
  if (role && role.max > 1 && holders.length >= role.max) {
    return new Refusal(
      'not-allowed',
      msg('All {count} {seat} seats are taken. Move someone to the audience first.', {
        count: role.max,
        seat: role.label,
      }),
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
  if (stray !== undefined)
    return new Refusal('bad-params', msg('{game} has no "{id}" seat.', { game: game.title, id: stray }));
  for (const { id, label, min, max, bots } of game.seats) {
    if (!bots && seats[id]?.some((held) => findPerson(room, held)?.bot)) return noBots(game);
    const count = seats[id]?.length ?? 0;
    if (count < min)
      return new Refusal(
        'not-now',
        msg('{game} needs {count, plural, one {# more {seat}} other {# more {seat}s}}.', {
          game: game.title,
          count: min - count,
          seat: label,
        }),
      );
    if (count > max)
      return new Refusal(
        'bad-params',
        msg('{game} seats at most {count, plural, one {# {seat}} other {# {seat}s}}.', {
          game: game.title,
          count: max,
          seat: label,
        }),
      );
  }
  const seated = Object.values(seats).flat();
  const here = new Set(present(room).map(({ id }) => id));
  const stranger = seated.find((id) => !here.has(id));
  if (stranger !== undefined) return nobody(stranger);
  return new Set(seated).size < seated.length && new Refusal('bad-params', msg('Nobody can hold two seats.'));
}
