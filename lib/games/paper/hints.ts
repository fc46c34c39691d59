import type { Cast } from '../../engine/game';
import { sideName } from '../../engine/sides';
import { hasTeams } from '../../room/teams/lineup';
import { countOf, listOf } from '../../words';
import { missingIn, rowsOf, winnersOf } from './grid';
import type { Paper } from './state';

const MOST_NAMED = 3;

function resultHint(state: Paper, cast: Cast, noun: string): string {
  const winners = winnersOf(state, cast);
  const [first] = winners;
  if (!first) return 'Nobody scored, so nobody wins. Marks can still be corrected.';
  const names = winners.map(({ side }) => sideName(state, side, cast));
  const who = names.length > MOST_NAMED ? countOf(names.length, noun) : listOf(names);
  return `${who} won with ${first.total}. Marks can still be corrected.`;
}

export function hint(state: Paper, cast: Cast): string {
  const noun = hasTeams(state) ? 'team' : 'player';
  const sides = rowsOf(state, cast).length;
  if (state.phase === 'over') return resultHint(state, cast, noun);
  if (sides === 0) return 'There is nobody to mark. Add people, or end the round and make teams.';
  if (state.phase === 'writing') return `${countOf(sides, noun)}. Read the questions, then collect the sheets.`;
  const missing = missingIn(state, cast);
  return missing > 0
    ? `${countOf(missing, 'mark')} to go. The room sees none until the result.`
    : 'Every mark is in. Show the result.';
}
