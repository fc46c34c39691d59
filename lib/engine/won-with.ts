import { listOf, msg, numberOf, type Words } from '../language/words';
import { hasTeams } from '../room/teams/lineup';
import type { Lineup } from '../room/teams/state';
import type { Cast } from './game';
import { sideName, type Side } from './sides';

const MOST_NAMED = 3;

/** Tells the host who came first. Too many to name are counted. */
export function wonWith(lineup: Lineup, winners: { side: Side }[], points: number, cast: Cast): Words {
  const won = { count: winners.length, score: numberOf(points, { useGrouping: false }) };
  if (winners.length <= MOST_NAMED) {
    const names = listOf(winners.map(({ side }) => sideName(lineup, side, cast)));
    return msg('{count, plural, one {{names} won} other {{names} won}} with {score}.', { ...won, names });
  }
  return hasTeams(lineup)
    ? msg('{count, plural, one {# team won} other {# teams won}} with {score}.', won)
    : msg('{count, plural, one {# player won} other {# players won}} with {score}.', won);
}
