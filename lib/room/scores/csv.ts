import Papa from 'papaparse';
import { guard } from '../../questions/write-csv';
import { notNow, type Refusal } from '../../refusal';
import { scoreboard } from './night';
import type { Room, Site } from '../room';

/** The night's scoreboard, to be saved as UTF-8. A game's cell is empty for someone who did not play it. */
export function resultsCsv(room: Room, site: Site): string | Refusal {
  const scores = scoreboard(room);
  if (scores.length === 0) return notNow('Nobody has points yet: they come when a game ends.');
  const results = room.night.results.toSorted((a, b) => a.serial - b.serial);
  const games = results.map(
    ({ game }, place) => `Game ${place + 1}: ${site.games.find(({ id }) => id === game)?.title ?? game}`,
  );
  const rows = scores.map(({ id, name, place, points }) => [
    place,
    guard(name),
    ...results.map((result) => result.points[id] ?? null),
    room.night.edits[id] ?? 0,
    points,
  ]);
  const lines = Papa.unparse([['Place', 'Name', ...games, 'Edits', 'Total'], ...rows], {
    quotes: (cell) => typeof cell === 'string',
  });
  // Without the byte-order mark, Excel garbles accents.
  return `\ufeff${lines}\r\n`;
}
