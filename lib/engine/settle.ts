import { dropStaleClaims } from '../room/people/claims';
import { present, seatedIn } from '../room/people/roster';
import { gameOf, sayIn, type Room, type Site } from '../room/room';
import { keepRecord } from '../room/scores/record';
import { fitStandings } from '../room/scores/showing';
import { dealArrivals } from '../room/teams/forming';
import { lineupOf } from '../room/teams/teams';
import { keepUpWithClock } from './bots';
import { stateOf, withState } from './state';

/** Seats whoever the game has room for. Undo never takes the roster back, so this seats them again after one. */
function admitLatecomers(room: Room, site: Site): Room {
  const { play } = room;
  const latecomers = play && gameOf(play, site).latecomers;
  const vacancies = latecomers?.vacancies(play?.state);
  if (!play || !latecomers || !vacancies?.count) return room;
  const seated = seatedIn(room);
  const takesBots = gameOf(play, site).seats.some(({ id, bots }) => id === vacancies.role && bots);
  const late = present(room)
    .filter(({ id, bot }) => !seated.has(id) && (takesBots || !bot))
    // A round for some teams is for their latecomers too.
    .filter(({ team }) => !play.limited || play.teams.some((id) => id === team))
    .map(({ id }) => id)
    .slice(0, vacancies.count);
  if (late.length === 0) return room;
  const seats = { ...play.seats, [vacancies.role]: [...(play.seats[vacancies.role] ?? []), ...late] };
  const state = stateOf(room, site);
  const lineup = lineupOf(room, play.teams, late, sayIn(room, site));
  return withState(room, { ...play, seats }, site, state, latecomers.admit(state, lineup));
}

const endCheck = (room: Room): Room => (room.play && room.check ? { ...room, check: null } : room);

const CONSEQUENCES = [
  endCheck,
  dropStaleClaims,
  keepUpWithClock,
  dealArrivals,
  admitLatecomers,
  keepRecord,
  fitStandings,
];

/** What follows from any change to a room. None of it is a move. */
export const settle = (room: Room, site: Site): Room => CONSEQUENCES.reduce((now, next) => next(now, site), room);
