import type { Cast } from '../../engine/game';
import { sideName } from '../../engine/sides';
import { hasTeams, teamless } from '../../room/teams/lineup';
import { countOf, listOf } from '../../words';
import { answersTo, expectedOf, sidesOf } from './answers';
import { inHand } from './asked';
import { checksOf } from './groups';
import { winnersOf } from './scoring';
import type { Quiz } from './state';
import { holdingUp, isPub } from './steps';

export const NONE_LEFT = 'The packs have no more questions for this round.';

const MOST_NAMED = 3;

const entrants = (state: Quiz, count: number) => countOf(count, hasTeams(state) ? 'team' : 'player');

function lineUpHint(state: Quiz, cast: Cast): string {
  const { asked, settings } = state;
  if (asked.length === 0) return 'The packs have no questions left for this round. End it, and choose others.';
  const choosing = teamless(state, cast.isHere).length;
  if (choosing > 0)
    return `${countOf(choosing, 'player')} without a team cannot answer yet. Wait, place them, or begin.`;
  const questions = `${asked.length < settings.questions ? 'only ' : ''}${countOf(asked.length, 'question')}`;
  return `${entrants(state, sidesOf(state, cast).length)} and ${questions}. Explain the rules, then show the first.`;
}

function openHint(state: Quiz, cast: Cast): string {
  const asked = inHand(state);
  const answered = `${asked ? answersTo(state, asked, cast).length : 0} of ${expectedOf(state, cast).length} have answered.`;
  return isPub(state) ? `${answered} They can change any answer until you close the round.` : answered;
}

function resultHint(state: Quiz, cast: Cast): string {
  const winners = winnersOf(state, cast);
  const [first] = winners;
  if (!first) return 'Nobody scored, so nobody wins.';
  const who =
    winners.length > MOST_NAMED
      ? entrants(state, winners.length)
      : listOf(winners.map(({ side }) => sideName(state, side, cast)));
  return `${who} won with ${first.score}.${winners.length > 1 ? ' One more question could split them.' : ''}`;
}

export function hint(state: Quiz, cast: Cast): string {
  const { phase, asked, revealed } = state;
  if (state.ranDry) return NONE_LEFT;
  const checks = (phase === 'marking' || phase === 'over' ? checksOf : holdingUp)(state, cast).length;
  if (checks > 0) return `${countOf(checks, 'doubtful answer')} to mark. Mark them one by one, or take the proposals.`;
  const left = asked.length - revealed;
  switch (phase) {
    case 'lineUp':
      return lineUpHint(state, cast);
    case 'reading':
      return 'Read the question, then open the answers.';
    case 'open':
      return openHint(state, cast);
    case 'marking':
      return 'Nothing is in doubt. Type in any sheets of paper, then go over the answers.';
    case 'closed':
      return isPub(state) ? 'Read the question again, then reveal its answer.' : 'The answers are in.';
    case 'revealed':
    case 'standings':
      return left > 0
        ? `${countOf(left, isPub(state) ? 'answer' : 'question')} still to come.`
        : 'That was the last question.';
    case 'over':
      return resultHint(state, cast);
  }
}
