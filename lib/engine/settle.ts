import { keepUpWithClock } from './bots';
import { scoreNight } from '../room/scores/night';
import { gameOf, type Room, type Site } from '../room/room';
import { present, seatedIn } from '../room/people/roster';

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
    .map(({ id }) => id)
    .slice(0, vacancies.count);
  if (late.length === 0) return room;
  const seats = { ...play.seats, [vacancies.role]: [...(play.seats[vacancies.role] ?? []), ...late] };
  return { ...room, play: { ...play, seats, state: latecomers.admit(play.state, late) } };
}

const endCheck = (room: Room): Room => (room.play && room.check ? { ...room, check: null } : room);

/** What follows from any change to a room. None of it is a move. */
export const settle = (room: Room, site: Site): Room =>
  scoreNight(admitLatecomers(keepUpWithClock(endCheck(room), site), site), site);
