import { pack } from './pack';
import { act, Show } from './show';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];

export const order = (...items: object[]) => act('room.setRunningOrder', { items });

/** A round of one question, which the host reads. */
export const round = (title: string, more = {}) => ({
  id: title,
  title,
  game: 'buzzer',
  options: { questions: 1, source: 'host' },
  ...more,
});

/** People on phones, in a room whose library has these packs. */
export function evening(names = NAMES, packs = { file: pack(80, 40) }) {
  const show = new Show([]).join(...names);
  show.site.library.packs = Object.entries(packs).map(([id, questions]) => ({
    id,
    name: id,
    fromFile: id === 'file',
    questions,
  }));
  return show;
}

/** Plays the buzzer round in hand to its result, with these scores. */
export const finish = (show: Show, ...scores: number[]) =>
  show.play(...scores.map((score, side) => act('buzzer.setScore', { side, score }))).followSuggestions(0);

/** Starts the next item, a buzzer round, and ends it with these scores. */
export const playNext = (show: Show, ...scores: number[]) =>
  finish(show.play(act('room.nextItem')), ...scores).play(act('room.endGame'));

/** Puts people in teams by their places: `[0, 1, 0, null]` leaves the fourth in none. */
export const inTeams = (show: Show, count: number, places: (number | null)[]) =>
  show.play(
    act('room.setTeams', { count }),
    ...places.flatMap((team, at) =>
      team === null ? [] : act('room.placePlayer', { player: `p${at + 1}`, team: `t${team + 1}` }),
    ),
  );

export const points = (show: Show) => show.operator.players.map((player) => player.points);

/** Such as "1 Ann 5, 2 Bo 3". */
export const standings = (show: Show) =>
  show.operator.evening.standings.map(({ place, name, points }) => `${place} ${name} ${points}`).join(', ');

export const upcoming = (show: Show) => show.operator.evening.upcoming.map(({ title }) => title).join();

export const seated = (show: Show) =>
  show.operator.players.flatMap(({ name, seat }) => (seat ? `${name} ${seat.id}` : [])).join(', ');
