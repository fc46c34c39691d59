import type { PersonId } from '../../engine/action';
import { section } from './section';
import { present } from '../people/roster';
import { gameOf, sayIn, type Room, type Site } from '../room';
import { castingOf } from '../rounds/entrants';
import { nextRound } from '../rounds/order';
import { faceOf } from './admission';

/** Who is playing, or in the lobby who is about to. */
export const seatsOf = section((room, site) => {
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
});

export function triedIn({ check }: Room): (id: PersonId) => boolean | null {
  const tried = check && new Set(check);
  return (id) => tried && tried.has(id);
}

export function addressOf(room: Room, { addresses }: Site): string {
  return addresses.find((address) => address === room.address) ?? addresses[0] ?? '';
}
