import { msg, sentences, type Words } from '../../language/words';
import type { Cast } from '../../engine/game';
import { wonWith } from '../../engine/won-with';
import { hasTeams } from '../../room/teams/lineup';
import { missingIn, rowsOf, winnersOf } from './grid';
import type { Paper } from './state';

function resultHint(state: Paper, cast: Cast): Words {
  const winners = winnersOf(state, cast);
  const [first] = winners;
  const correctable = msg('Marks can still be corrected.');
  if (!first) return sentences(msg('Nobody scored, so nobody wins.'), correctable);
  return sentences(wonWith(state, winners, first.total, cast), correctable);
}

export function hint(state: Paper, cast: Cast): Words {
  const sides = rowsOf(state, cast).length;
  if (state.phase === 'over') return resultHint(state, cast);
  if (sides === 0) return msg('There is nobody to mark. Add people, or end the round and make teams.');
  if (state.phase === 'writing')
    return hasTeams(state)
      ? msg('{sides, plural, one {# team} other {# teams}}. Read the questions, then collect the sheets.', { sides })
      : msg('{sides, plural, one {# player} other {# players}}. Read the questions, then collect the sheets.', {
          sides,
        });
  const missing = missingIn(state, cast);
  return missing > 0
    ? msg('{missing, plural, one {# mark} other {# marks}} to go. The room sees none until the result.', { missing })
    : msg('Every mark is in. Show the result.');
}
