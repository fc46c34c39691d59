import { msg } from '../language/words';
import type { Say } from '../language/translator';
import { csvOf } from '../questions/write-csv';
import { ranked, tidyPoints } from '../room/scores/ranking';
import { entrantsOf, type Entrant } from './entrants';
import { appearanceOf, type League } from './league';
import type { Night } from './night';
import type { LeagueRow } from './view';

function rowOf(entrant: Entrant, nights: Night[], best: number | null): Omit<LeagueRow, 'place'> {
  const scores = entrant.flat();
  const rounds = nights.map(({ code }) => {
    // Someone who left and joined again has two rows in one night.
    const own = scores.filter(({ id }) => id.startsWith(appearanceOf(code, '')));
    return own.length > 0 ? tidyPoints(own.reduce((sum, { points }) => sum + points, 0)) : null;
  });
  const played = rounds.flatMap((points, night) => (points === null ? [] : { points, night }));
  played.sort((a, b) => b.points - a.points);
  const dropped = played.splice(best ?? played.length).map(({ night }) => night);
  const points = tidyPoints(played.reduce((sum, night) => sum + night.points, 0));
  const [[{ id, name, key }]] = entrant;
  const spellings = entrant.map(([{ id, name }]) => ({ id, name }));
  return { id, name, points, rounds, dropped, spellings, forgotten: key === null };
}

/** Best first. `nights` come oldest first. */
export function tableOf(league: League, nights: Night[]): LeagueRow[] {
  const rows = entrantsOf(league, nights).map((entrant) => rowOf(entrant, nights, league.best));
  return ranked(rows, ({ points }) => points);
}

/** As the room list has it: where the server is. */
const DAY = new Intl.DateTimeFormat('sv');

export function leagueCsv(league: League, nights: Night[], say: Say): string {
  const headings = nights.map(({ code, title, date }) => `${DAY.format(date)} ${title || code}`);
  const total = league.best === null ? msg('Total') : msg('Total of the best {count}', { count: league.best });
  const rows = tableOf(league, nights).map(({ place, name, rounds, points }) => [place, name, ...rounds, points]);
  return csvOf([[msg('rank|Place'), msg('Name'), ...headings, total].map(say), ...rows], say);
}
