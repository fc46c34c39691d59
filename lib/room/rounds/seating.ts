import { Refusal } from '../../refusal';
import { countOf } from '../../words';
import type { PersonId } from '../../engine/action';
import type { Game, Seating, SeatRole } from '../../engine/game';
import type { Person, Room, Site } from '../room';
import { findPerson, nobody, present } from '../people/roster';

/** The game with the seats that these options give it. */
export const configured = (game: Game, options: unknown): Game =>
  game.seatsFor ? { ...game, seats: game.seatsFor(options) } : game;

export function nextGame({ lobby }: Room, site: Site): Game {
  const game = site.games.find(({ id }) => id === lobby.game) ?? site.games[0];
  return game.seatsFor ? configured(game, game.options.parse(lobby.options[game.id] ?? {})) : game;
}

const fewestPlayers = (game: Game): number => game.seats.reduce((sum, role) => sum + role.min, 0);

const mayHold = (role: SeatRole, person: Person | undefined) => person?.removed === false && (role.bots || !person.bot);

export const noBots = (game: Game): Refusal =>
  new Refusal('not-allowed', `A bot cannot take that seat in ${game.title}.`);

/** The one seat that a bot can hold, in a game whose others are for people. */
export function botSeat(roles: readonly SeatRole[]): SeatRole | undefined {
  const [role, another] = roles.filter(({ bots }) => bots);
  return role?.max === 1 && !another ? role : undefined;
}

/** Fills each role in turn, leaving enough people for the later ones. The bot's seat goes to the latest bot, if any. */
function seatInOrder(room: Room, game: Game): Seating {
  const reserved = botSeat(game.seats);
  // One that stands in for someone with a phone would sideline them unnoticed.
  const bot = reserved && present(room).findLast((person) => person.bot && !person.phone);
  let waiting = room.people.filter(
    (person) => game.seats.some((role) => mayHold(role, person)) && !(reserved && person.bot),
  );
  let needed = fewestPlayers(game) - (bot ? reserved.min : 0);
  const seats: Seating = {};
  for (const role of game.seats) {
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

export function playersWanted(room: Room, game: Game): number {
  const seats = seatInOrder(room, game);
  return game.seats.reduce((sum, { id, min }) => sum + Math.max(0, min - (seats[id]?.length ?? 0)), 0);
}

/** A bot that has just been added takes its seat even among chosen ones, and whoever had it moves to a free one. */
export function seatNewBot(room: Room, site: Site): Room {
  const game = nextGame(room, site);
  const role = botSeat(game.seats);
  const added = room.people.at(-1);
  if (room.play || !role || !added?.bot || !room.lobby.seats[game.id]) return room;
  const before = plannedSeats(room, game);
  const free = game.seats.find(({ id, max }) => id !== role.id && (before[id]?.length ?? 0) < max);
  const moved = free && { [free.id]: [...(before[free.id] ?? []), ...(before[role.id] ?? [])] };
  const seats = { ...room.lobby.seats, [game.id]: { ...before, ...moved, [role.id]: [added.id] } };
  return { ...room, lobby: { ...room.lobby, seats } };
}

/** Who would play if the game started now. */
export function plannedSeats(room: Room, game: Game): Seating {
  const chosen = room.lobby.seats[game.id];
  if (!chosen || game.seats.some((role) => role.everyone)) return seatInOrder(room, game);
  return Object.fromEntries(
    game.seats.map((role) => [role.id, (chosen[role.id] ?? []).filter((id) => mayHold(role, findPerson(room, id)))]),
  );
}

export function roleOf(seats: Seating, person: PersonId): string | null {
  return Object.keys(seats).find((role) => seats[role]?.includes(person)) ?? null;
}

/** Taking the only seat of a role swaps places with its holder. A null role is the audience. */
export function seatPerson(game: Game, seats: Seating, person: PersonId, roleId: string | null): Seating | Refusal {
  const role = game.seats.find(({ id }) => id === roleId);
  if (roleId !== null && !role) return new Refusal('bad-params', `${game.title} has no "${roleId}" seat.`);
  if (game.seats.some(({ everyone }) => everyone)) return new Refusal('not-allowed', 'Everyone plays this game.');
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
  for (const { id, label, min, max, bots } of game.seats) {
    if (!bots && seats[id]?.some((held) => findPerson(room, held)?.bot)) return noBots(game);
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
