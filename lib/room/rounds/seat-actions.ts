import { z } from 'zod';
import { notNow, Refusal } from '../../refusal';
import { personId, roomAction } from '../define-action';
import { findPerson, nobody } from '../people/roster';
import { LOBBY, type Room, type Site } from '../room';
import { inTeams, teamOf } from '../teams/teams';
import { castingOf, playersWanted, type Casting } from './entrants';
import { changeRound, nextRound } from './order';
import { botSeat, playingRoles } from './roles';
import { noBots, seatPerson } from './seating';
import { checkStart } from './start';

/** A team sends one member, so a second takes the first one's seat. Null if nobody has to give way. */
function inPlaceOfTeamMate(room: Room, { game, seats, crowd }: Casting, player: string, seat: string | null) {
  const team = inTeams(room) && !crowd && teamOf(room, findPerson(room, player));
  const role = playingRoles(game.seats).find(({ id }) => id === seat);
  const mate = team && role && seats[role.id]?.find((id) => findPerson(room, id)?.team === team.id);
  if (!mate || mate === player) return null;
  const swapped = (held: string[]) => held.flatMap((id) => (id === player ? [] : id === mate ? player : id));
  return Object.fromEntries(Object.entries(seats).map(([id, held]) => [id, swapped(held)]));
}

/** A bot that has just been added takes its seat even among chosen ones, and whoever had it moves to a free one. */
export function seatNewBot(room: Room, site: Site): Room {
  const round = nextRound(room, site);
  const added = room.people.at(-1);
  if (room.play || !added?.bot || !round.seats) return room;
  const { game, seats } = castingOf(room, site, round);
  const role = botSeat(game.seats);
  if (!role) return room;
  const free = game.seats.find(({ id, max }) => id !== role.id && (seats[id]?.length ?? 0) < max);
  const moved = free && { [free.id]: [...(seats[free.id] ?? []), ...(seats[role.id] ?? [])] };
  return changeRound(room, round, { seats: { ...seats, ...moved, [role.id]: [added.id] } });
}

export const seatActions = [
  roomAction({
    id: 'room.seatPlayer',
    label: 'Seat someone for the next game',
    scenes: [LOBBY],
    params: z.strictObject({ player: personId, seat: z.string().max(40).nullable() }),
    rejects: (room, { player }) => findPerson(room, player)?.removed !== false && nobody(player),
    run(room, { player, seat }, { site }) {
      const casting = castingOf(room, site, nextRound(room, site));
      const { game, round } = casting;
      if (findPerson(room, player)?.bot && game.seats.some(({ id, bots }) => id === seat && !bots)) return noBots(game);
      const seats = inPlaceOfTeamMate(room, casting, player, seat) ?? seatPerson(game, casting.seats, player, seat);
      return seats instanceof Refusal ? seats : changeRound(room, round, { seats });
    },
  }),
  roomAction({
    id: 'room.seatInOrder',
    label: 'Seat people in the order they joined',
    scenes: [LOBBY],
    blocked(room, site) {
      const { seats, admitted } = nextRound(room, site);
      return !seats && admitted.length === 0 && notNow('People are already seated in order.');
    },
    suggest(room, _, site) {
      const round = nextRound(room, site);
      const unready = round.seats !== null && checkStart(room, site, round) instanceof Refusal;
      return unready && playersWanted(room, site, round) === 0 && 'judge';
    },
    describe: (room, _, site) => (nextRound(room, site).entrants.who === 'top' ? 'Seat people by the standings' : ''),
    run: (room, _, { site }) => changeRound(room, nextRound(room, site), { seats: null, admitted: [] }),
  }),
];
