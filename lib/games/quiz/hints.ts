import { msg, sentences, type Words } from '../../language/words';
import type { Cast } from '../../engine/game';
import { wonWith } from '../../engine/won-with';
import { hasTeams, teamless } from '../../room/teams/lineup';
import { answersTo, expectedOf, sidesOf } from './answers';
import { inHand } from './asked';
import { checksOf } from './groups';
import { winnersOf } from './scoring';
import type { Quiz } from './state';
import { holdingUp, isPub } from './steps';

export const NONE_LEFT = msg('The packs have no more questions for this round.');

function lineUpHint(state: Quiz, cast: Cast): Words {
  const questions = state.asked.length;
  if (questions === 0) return msg('The packs have no questions left for this round. End it, and choose others.');
  const choosing = teamless(state, cast.isHere).length;
  if (choosing > 0)
    return msg(
      '{choosing, plural, one {# player} other {# players}} without a team cannot answer yet. Wait, place them, or begin.',
      { choosing },
    );
  const counts = {
    count: sidesOf(state, cast).length,
    questions,
    short: questions < state.settings.questions ? 'yes' : 'no',
  };
  return sentences(
    hasTeams(state)
      ? msg(
          '{count, plural, one {# team} other {# teams}} {short, select, yes {and only} other {and}} {questions, plural, one {# question} other {# questions}}.',
          counts,
        )
      : msg(
          '{count, plural, one {# player} other {# players}} {short, select, yes {and only} other {and}} {questions, plural, one {# question} other {# questions}}.',
          counts,
        ),
    msg('Explain the rules, then show the first.'),
  );
}

function openHint(state: Quiz, cast: Cast): Words {
  const asked = inHand(state);
  const answered = asked ? answersTo(state, asked, cast).length : 0;
  return sentences(
    msg('{answered, plural, other {# of {total, number} have answered}}.', {
      answered,
      total: expectedOf(state, cast).length,
    }),
    isPub(state) && msg('They can change any answer until you close the round.'),
  );
}

function resultHint(state: Quiz, cast: Cast): Words {
  const winners = winnersOf(state, cast);
  const [first] = winners;
  if (!first) return msg('Nobody scored, so nobody wins.');
  return sentences(
    wonWith(state, winners, first.score, cast),
    winners.length > 1 && msg('One more question could split them.'),
  );
}

function stillToCome(state: Quiz): Words {
  const left = state.asked.length - state.revealed;
  if (left <= 0) return msg('That was the last question.');
  return isPub(state)
    ? msg('{left, plural, one {# answer} other {# answers}} still to come.', { left })
    : msg('{left, plural, one {# question} other {# questions}} still to come.', { left });
}

export function hint(state: Quiz, cast: Cast): Words {
  const { phase } = state;
  if (state.ranDry) return NONE_LEFT;
  const checks = (phase === 'marking' || phase === 'over' ? checksOf : holdingUp)(state, cast).length;
  if (checks > 0)
    return msg(
      '{checks, plural, one {# doubtful answer} other {# doubtful answers}} to mark. Mark them one by one, or take the proposals.',
      { checks },
    );
  switch (phase) {
    case 'lineUp':
      return lineUpHint(state, cast);
    case 'reading':
      return msg('Read the question, then open the answers.');
    case 'open':
      return openHint(state, cast);
    case 'marking':
      return msg('Nothing is in doubt. Type in any sheets of paper, then go over the answers.');
    case 'closed':
      return isPub(state) ? msg('Read the question again, then reveal its answer.') : msg('The answers are in.');
    case 'revealed':
    case 'standings':
      return stillToCome(state);
    case 'over':
      return resultHint(state, cast);
  }
}
