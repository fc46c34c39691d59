import type { Game, Seating } from '../../engine/game';
import { Refusal } from '../../refusal';
import { addPerson, findPerson, isComputer, present, unusedName } from '../people/roster';
import { gameOf, sayIn, type Person, type Room, type Site } from '../room';
import { ranked } from '../scores/ranking';
import { pointsOf } from '../scores/standings';
import type { EntrantId, TeamId } from '../teams/state';
import { activeTeams, inTeams, membersOf, teamOf } from '../teams/teams';
import { fillSeats } from './free-seats';
import { botSeat, playingRoles, rolesFor } from './roles';
import { mayHold, seatInOrder } from './seating';
import type { Round } from './state';
import type { Say } from '../../language/translator';

// Who would play a round if it started now.

export interface Tie {
  /** How many of them can still go through. */
  places: number;
  between: EntrantId[];
}

export interface Casting {
  round: Round;
  /** With the seats that this round gives it. */
  game: Game;
  options: unknown;
  seats: Seating;
  /** The whole room would take its seats, were it open to all. */
  crowd: boolean;
  /** For a round that is not open to all, the teams that have a part in it. */
  teams: TeamId[] | null;
  tie: Tie | null;
}

function cut(room: Room, { admitted }: Round, entrants: { id: EntrantId }[], count: number) {
  const rows = ranked(entrants, ({ id }) => pointsOf(room, id));
  const edge = rows[count - 1]?.place;
  const ids = (keep: (place: number) => boolean) => rows.flatMap(({ id, place }) => (keep(place) ? id : []));
  if (edge === undefined || rows[count]?.place !== edge) return { through: ids(() => true).slice(0, count), tie: null };
  const tied = ids((place) => place === edge);
  const through = [...ids((place) => place < edge), ...admitted.filter((id) => tied.includes(id))].slice(0, count);
  const between = tied.filter((id) => !through.includes(id));
  return { through, tie: through.length < count ? { places: count - through.length, between } : null };
}

/** The people who stand for these entrants: a whole team in a crowd, and in a game of seats one member. */
function peopleFor(room: Room, entrants: EntrantId[], crowd: boolean): Person[] {
  return entrants.flatMap((id) => {
    const members = membersOf(room, id).filter(({ bot }) => crowd || !bot);
    return findPerson(room, id) ?? (crowd ? members : (members.find(({ phone }) => phone) ?? members.slice(0, 1)));
  });
}

/** Leaves the opponent's seat to the latest bot, or empty. Others make up the numbers if the entrants are too few. */
function seatEntrants(room: Room, game: Game, entrants: Person[], makeUp: boolean): Seating {
  const [roles, opponent] = [playingRoles(game.seats), botSeat(game.seats)];
  const others = present(room).filter((one) => !entrants.includes(one) && roles.some((role) => mayHold(role, one)));
  const short = makeUp ? Math.max(0, roles.reduce((sum, { min }) => sum + min, 0) - entrants.length) : 0;
  const seats = seatInOrder([...entrants, ...others.slice(0, short)], roles);
  const computer = present(room).findLast(isComputer);
  return opponent ? { ...seats, [opponent.id]: computer ? [computer.id] : [] } : seats;
}

function automatic(room: Room, round: Round, game: Game, crowd: boolean) {
  const { entrants } = round;
  const roles = playingRoles(game.seats);
  const fit = (person: Person) => roles.some((role) => mayHold(role, person));
  if (entrants.who !== 'top' && (crowd || !inTeams(room)))
    return { seats: seatInOrder(room.people, game.seats), through: null, tie: null };
  const field = inTeams(room)
    ? activeTeams(room).filter(({ id }) => (crowd && game.teams) || peopleFor(room, [id], crowd).length > 0)
    : present(room).filter(fit);
  const { through, tie } =
    entrants.who === 'top'
      ? cut(room, round, field, entrants.count)
      : { through: [...field, ...present(room).filter(isComputer)].map(({ id }) => id), tie: null };
  return { seats: seatEntrants(room, game, peopleFor(room, through, crowd).filter(fit), !tie), through, tie };
}

/** The host's picks that still stand, and in a round for everyone those who have arrived since. */
function byHand(room: Room, { entrants, pickedAmong }: Round, game: Game, picked: Seating): Seating {
  const held = game.seats.map((role) => {
    return [role.id, (picked[role.id] ?? []).filter((id) => mayHold(role, findPerson(room, id)))] as const;
  });
  const arrivals = entrants.who === 'everyone' ? room.people.slice(pickedAmong ?? Infinity) : [];
  return fillSeats(room, game.seats, Object.fromEntries(held), arrivals, 'max');
}

export function castingOf(room: Room, site: Site, round: Round): Casting {
  const rules = gameOf(round, site);
  const options = rules.options.parse(round.options);
  const roles = rolesFor(rules, options);
  const [crowd, open] = [roles.some(({ everyone }) => everyone), round.entrants.who === 'everyone'];
  const game = { ...rules, seats: open ? roles : roles.map((role) => ({ ...role, everyone: false })) };
  const picked = crowd && open ? null : round.seats;
  const { seats, through, tie } = picked
    ? { seats: byHand(room, round, game, picked), through: null, tie: null }
    : automatic(room, round, game, crowd);
  const sending = new Set(
    through ?? Object.values(seats).flatMap((ids) => ids.map((id) => teamOf(room, findPerson(room, id))?.id)),
  );
  const teams = open ? null : activeTeams(room).flatMap(({ id }) => (sending.has(id) ? id : []));
  return { round, game, options, seats, crowd, teams, tie };
}

/** Where the room has settled who plays, an opponent's seat that nobody has goes to a bot, new if need be. */
export function withOpponent(room: Room, casting: Casting, say: Say): { room: Room; seats: Seating } {
  const { round, game, seats } = casting;
  const role = botSeat(game.seats);
  const wanted = role?.standIn && !seats[role.id]?.length && (!round.unplanned || inTeams(room));
  const idle = wanted && present(room).findLast(isComputer);
  if (idle) return { room, seats: { ...seats, [role.id]: [idle.id] } };
  const added = wanted && addPerson(room, unusedName(room, say(role.standIn ?? '')), null, 'normal');
  if (!role || !added || added instanceof Refusal) return { room, seats };
  return { room: added, seats: { ...seats, [role.id]: added.people.slice(-1).map(({ id }) => id) } };
}

/** The teams that have earned a place in a round for the top few, and have nobody to send to it. */
export function passedOver(room: Room, { round: { entrants, seats }, game, crowd }: Casting): TeamId[] {
  if (entrants.who !== 'top' || seats || !inTeams(room) || (crowd && game.teams)) return [];
  return ranked(activeTeams(room), ({ id }) => pointsOf(room, id)).flatMap(({ id, place }) =>
    place <= entrants.count && pointsOf(room, id) > 0 && peopleFor(room, [id], crowd).length === 0 ? id : [],
  );
}

export function playersWanted(room: Room, site: Site, round: Round): number {
  const casting = castingOf(room, site, { ...round, seats: null });
  const { seats } = withOpponent(room, casting, sayIn(room, site));
  const wanted = casting.game.seats.reduce((sum, { id, min }) => sum + Math.max(0, min - (seats[id]?.length ?? 0)), 0);
  return casting.tie ? 0 : wanted;
}
