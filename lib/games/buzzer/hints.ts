import type { Cast } from '../../engine/game';
import { sideName } from '../../engine/sides';
import { countOf, listOf } from '../../words';
import { allOut, floorOf } from './race';
import { leadersOf, sidesOf, standings } from './sides';
import type { Asking, Buzzer, Match } from './state';
import { hasTeams, teamless } from '../../room/teams/lineup';

const MOST_NAMED = 3;

function lineUpHint(state: Match, cast: Cast): string {
  const sides = sidesOf(state, cast).length;
  if (!hasTeams(state))
    return `${countOf(sides, 'player')}, each alone. Explain the rules, then show the first question.`;
  const choosing = teamless(state, cast.isHere).length;
  // A deal would break up the teams that have formed.
  const cure = state.teamOf.some((team) => team !== null) ? 'place them yourself' : 'deal everyone out';
  return choosing > 0
    ? `${countOf(choosing, 'player')} still to pick a team. Wait, ${cure}, or begin.`
    : `${sides} teams are ready. Explain the rules, then show the first question.`;
}

function askingHint(state: Asking, cast: Cast): string {
  const { race, out, question, settings } = state;
  const floor = floorOf(state);
  if (floor) {
    const queued = race.order.length - race.order.indexOf(floor) - 1;
    return `${sideName(state, floor.side, cast)} to answer${queued > 0 ? `, with ${queued} more waiting` : ''}. Right or wrong?`;
  }
  if (allOut(state, cast)) return 'Nobody is left to try. Give the answer.';
  if (race.openedAt !== null) return `The buzzers are open${out.length > 0 ? ' for the rest' : ''}.`;
  if (question) return 'Read the question, then open the buzzers.';
  return `${settings.source === 'packs' ? 'The packs have run out. ' : ''}Read your own question, then open the buzzers.`;
}

function resultHint(state: Match, cast: Cast): string {
  const winners = leadersOf(standings(state, cast));
  if (winners.length === 0) return 'Nobody scored, so nobody wins. Ask one more, or end the game.';
  const who =
    winners.length > MOST_NAMED
      ? countOf(winners.length, hasTeams(state) ? 'team' : 'player')
      : listOf(winners.map(({ side }) => sideName(state, side, cast)));
  const then = winners.length > 1 ? 'Ask one more to split them' : 'Play again';
  return `${who} won with ${winners[0]?.score ?? 0}. ${then}, or end the game.`;
}

export function hint(state: Buzzer, cast: Cast): string {
  if (state.phase === 'asking') return askingHint(state, cast);
  if (state.phase !== 'revealed') return (state.phase === 'lineUp' ? lineUpHint : resultHint)(state, cast);
  const { won, number, settings } = state;
  const outcome = won ? `${countOf(won.points, 'point')} to ${sideName(state, won.side, cast)}.` : 'Nobody got it.';
  const left = settings.questions - number;
  return `${outcome} ${left > 0 ? `${countOf(left, 'question')} to go.` : 'That was the last question.'}`;
}
