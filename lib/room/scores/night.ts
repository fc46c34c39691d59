import { memo } from '../../memo';
import type { Score } from '../../protocol';
import type { PersonId } from '../../engine/action';
import { castOf } from '../../engine/cast';
import { gameOf, type Night, type Room, type Site } from '../room';
import { present } from '../people/roster';

/** For first, second and third. */
const PODIUM = [5, 3, 2];

/** For everyone else who played, and for whoever comes last. */
const TAKING_PART = 1;

function pointsFor(placings: PersonId[][], inTeams = false): Record<PersonId, number> {
  const groups = placings.filter((group) => group.length > 0);
  let ahead = 0;
  return Object.fromEntries(
    groups.flatMap((group, place) => {
      const last = place > 0 && place === groups.length - 1;
      const points = last ? TAKING_PART : (PODIUM[ahead] ?? TAKING_PART);
      ahead += inTeams ? 1 : group.length;
      return group.map((id) => [id, points]);
    }),
  );
}

/** Makes the night agree with the game in hand, so its points count once however it is undone, redone or corrected. */
export function scoreNight(room: Room, site: Site): Room {
  const { play, night } = room;
  if (!play || play.serial === night.disregarded) return room;
  const game = gameOf(play, site);
  const points = game.finished(play.state)
    ? pointsFor(game.placings(play.state, castOf(room, site)), game.inTeams?.(play.state))
    : undefined;
  const scored = night.results.find(({ serial }) => serial === play.serial);
  if (JSON.stringify(points) === JSON.stringify(scored?.points)) return room;
  const others = night.results.filter((result) => result !== scored);
  return {
    ...room,
    night: { ...night, results: points ? [...others, { serial: play.serial, game: game.id, points }] : others },
  };
}

// Every view names everyone's points, and a room can have played any number of games.
const totals = memo<ReadonlyMap<PersonId, number>>();

const totalsOf = (night: Night) =>
  totals(night, [], () => {
    const sums = new Map(Object.entries(night.edits));
    for (const { points } of night.results)
      for (const [id, won] of Object.entries(points)) sums.set(id, (sums.get(id) ?? 0) + won);
    return sums;
  });

export const pointsOf = (night: Night, id: PersonId): number => totalsOf(night).get(id) ?? 0;

/** Everyone with points to their name, best first. Those who tie share a place. */
export function scoreboard(room: Room): Score[] {
  const { night } = room;
  const scored = totalsOf(night);
  const scores = present(room)
    .filter(({ id }) => scored.has(id))
    .map(({ id, name }) => ({ id, name, points: pointsOf(night, id), place: 1 }))
    .sort((a, b) => b.points - a.points);
  scores.forEach(
    (score, at) => (score.place = score.points === scores[at - 1]?.points ? (scores[at - 1]?.place ?? 1) : at + 1),
  );
  return scores;
}
