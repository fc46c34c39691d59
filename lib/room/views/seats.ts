import type { PersonId } from '../../engine/action';
import { memo } from '../../memo';
import { present } from '../people/roster';
import { gameOf, sayIn, type Room, type Site } from '../room';
import { castingOf } from '../rounds/entrants';
import { nextRound } from '../rounds/order';
import { faceOf } from './admission';

function takeSeats(room: Room, site: Site) {
  const say = sayIn(room, site);
  const { play } = room;
  const { game, seats } = play
    ? { game: gameOf(play, site), seats: play.seats }
    : castingOf(room, site, nextRound(room, site));
  const held = game.seats.flatMap(({ id, label }) =>
    (seats[id] ?? []).map((holder, place) => [holder, { id, label: say(label), place }] as const),
  );
  const holders = new Map(held);
  const seatOf = (id: PersonId) => holders.get(id) ?? null;
  const players = present(room).map(({ id, name, bot, photo, line }) => ({
    id,
    name,
    bot,
    seat: seatOf(id),
    ...faceOf({ photo, line }),
  }));
  return { game, seatOf, seated: [...holders.keys()], players };
}

// Few moves change it, and a display is not kept waiting while 500 names are listed and compared again.
const seatings = memo<ReturnType<typeof takeSeats>>();

/** Who is playing, or in the lobby who is about to. */
export function seatsOf(room: Room, site: Site) {
  const { play, lobby, upcoming, played, teams, teamRules, night } = room;
  const basis = play ? [play.seats, play.game] : [lobby, upcoming, played, teams, teamRules, night];
  return seatings(room.people, [site.games, room.language, ...basis], () => takeSeats(room, site));
}

export function triedIn({ check }: Room): (id: PersonId) => boolean | null {
  const tried = check && new Set(check);
  return (id) => tried && tried.has(id);
}

export function addressOf(room: Room, { addresses }: Site): string {
  return addresses.find((address) => address === room.address) ?? addresses[0] ?? '';
}
