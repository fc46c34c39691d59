import { msg } from '../../language/words';
import type { Game, SeatRole } from '../../engine/game';
import { Refusal } from '../../refusal';

export function findGame(games: readonly Game[], id: string): Game | Refusal {
  const known = games.map((game) => game.id).join(', ');
  return (
    games.find((game) => game.id === id) ??
    new Refusal('bad-params', msg('There is no game "{id}". Try: {known}.', { id, known }))
  );
}

export const rolesFor = (game: Game, options: unknown): SeatRole[] => game.seatsFor?.(options) ?? game.seats;

/** The one seat that a bot can hold, in a game whose others are for people. */
export function botSeat(roles: readonly SeatRole[]): SeatRole | undefined {
  const [role, another] = roles.filter(({ bots }) => bots);
  return role?.max === 1 && !another ? role : undefined;
}

/** The roles that a round's entrants take, which leaves out their opponent's. */
export const playingRoles = (roles: readonly SeatRole[]): SeatRole[] => roles.filter((role) => role !== botSeat(roles));
