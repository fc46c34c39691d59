import { listOf, msg, sentences, type Words } from '../../language/words';
import type { Cast } from '../../engine/game';
import { sideName } from '../../engine/sides';
import { allOut, floorOf } from './race';
import { leadersOf, sidesOf, standings, type Standing } from './sides';
import type { Asking, Buzzer, Match } from './state';
import { hasTeams, teamless } from '../../room/teams/lineup';

const MOST_NAMED = 3;

function lineUpHint(state: Match, cast: Cast): Words {
  const sides = sidesOf(state, cast).length;
  if (!hasTeams(state))
    return msg(
      '{count, plural, one {# player} other {# players}}, each alone. Explain the rules, then show the first question.',
      { count: sides },
    );
  const choosing = teamless(state, cast.isHere).length;
  // A deal would break up the teams that have formed.
  const formed = state.teamOf.some((team) => team !== null);
  if (choosing === 0)
    return msg(
      '{sides, plural, one {# team is} other {# teams are}} ready. Explain the rules, then show the first question.',
      { sides },
    );
  return sentences(
    msg('{choosing, plural, one {# player} other {# players}} still to pick a team.', { choosing }),
    formed ? msg('Wait, place them yourself, or begin.') : msg('Wait, deal everyone out, or begin.'),
  );
}

function askingHint(state: Asking, cast: Cast): Words {
  const { race, out, question, settings } = state;
  const floor = floorOf(state);
  if (floor) {
    const queued = race.order.length - race.order.indexOf(floor) - 1;
    const name = sideName(state, floor.side, cast);
    return queued > 0
      ? msg('{name} to answer, with {queued, plural, one {# more} other {# more}} waiting. Right or wrong?', {
          name,
          queued,
        })
      : msg('{name} to answer. Right or wrong?', { name });
  }
  if (allOut(state, cast)) return msg('Nobody is left to try. Give the answer.');
  if (race.openedAt !== null)
    return out.length > 0 ? msg('The buzzers are open for the rest.') : msg('The buzzers are open.');
  if (question) return msg('Read the question, then open the buzzers.');
  return sentences(
    settings.source === 'packs' && msg('The packs have run out.'),
    msg('Read your own question, then open the buzzers.'),
  );
}

function whoWon(state: Match, winners: Standing[], cast: Cast): Words {
  const [count, score] = [winners.length, winners.at(0)?.score ?? 0];
  if (count > MOST_NAMED)
    return hasTeams(state)
      ? msg('{count, plural, one {# team} other {# teams}} won with {score}.', { count, score })
      : msg('{count, plural, one {# player} other {# players}} won with {score}.', { count, score });
  const names = listOf(winners.map(({ side }) => sideName(state, side, cast)));
  return msg('{count, plural, one {{names} won} other {{names} won}} with {score}.', { count, names, score });
}

function resultHint(state: Match, cast: Cast): Words {
  const winners = leadersOf(standings(state, cast));
  if (winners.length === 0) return msg('Nobody scored, so nobody wins. Ask one more, or end the game.');
  return sentences(
    whoWon(state, winners, cast),
    winners.length > 1 ? msg('Ask one more to split them, or end the game.') : msg('Play again, or end the game.'),
  );
}

export function hint(state: Buzzer, cast: Cast): Words {
  if (state.phase === 'asking') return askingHint(state, cast);
  if (state.phase !== 'revealed') return (state.phase === 'lineUp' ? lineUpHint : resultHint)(state, cast);
  const { won, number, settings } = state;
  const outcome = won
    ? msg('{points, plural, one {# point} other {# points}} to {name}.', {
        points: won.points,
        name: sideName(state, won.side, cast),
      })
    : msg('Nobody got it.');
  const left = settings.questions - number;
  return sentences(
    outcome,
    left > 0
      ? msg('{count, plural, one {# question} other {# questions}} to go.', { count: left })
      : msg('That was the last question.'),
  );
}
