import { msg } from '../../../language/words';
import type { Cast, Prompt } from '../../../engine/game';
import { sideName, sideOf } from '../../../engine/sides';
import { memo } from '../../../memo';
import { kindOf } from '../../../questions/question';
import { hasTeams } from '../../../room/teams/lineup';
import { answerOfSide, answersTo, expectedOf, sidesOf } from '../answers';
import { inHand, numberOf, optionsOf, unrevealedOf, wordsOf } from '../asked';
import { checksOf, groupsOf, keyOf } from '../groups';
import { standingsOf } from '../scoring';
import type { Asked, Quiz } from '../state';
import type { QuizView } from './room';

function markingOf(state: Quiz, asked: Asked, cast: Cast) {
  if (kindOf(asked.question) !== 'typed') return null;
  const picked = asked.picked.map((answer) => keyOf(asked, answer, cast));
  const playerOf = (by: number | null, side: number) => state.players[by ?? (hasTeams(state) ? -1 : side)] ?? [];
  return groupsOf(state, asked, cast).map(({ id, key, answer, members, mark, doubt, byHost }) => ({
    id,
    answer,
    /** Who gave it. A team that the host answered for is only among the sides. */
    players: members.flatMap(({ by, given }) => playerOf(by, given.side)),
    sides: members.map(({ given }) => given.side),
    mark,
    proposal: doubt?.proposal ?? null,
    why: doubt?.why ?? null,
    byHost,
    picked: picked.includes(key),
  }));
}

function entrantsOf(state: Quiz, cast: Cast) {
  const asked = inHand(state);
  const unrevealed = unrevealedOf(state);
  const expected = new Set(expectedOf(state, cast));
  const ids = (state.phase === 'marking' ? unrevealed : asked ? [asked] : []).map(({ id }) => id);
  const away = new Set(
    state.sheets.flatMap((sheet, place) => (sheet?.away.some((id) => ids.includes(id)) ? [sideOf(state, place)] : [])),
  );
  // Adding up a crowd's scores at each of its answers would slow them all.
  const standings = state.phase === 'open' ? null : standingsOf(state, cast);
  return sidesOf(state, cast).map((side) => {
    const counted = asked && answerOfSide(state, asked, side);
    return {
      side,
      name: sideName(state, side, cast),
      /** False for a team that nobody has joined. */
      expected: expected.has(side),
      /** To the question in hand. */
      answer: asked && counted ? wordsOf(asked, counted.given.answer) : null,
      /** How many of the questions that are still to be revealed they have not answered. */
      missing: unrevealed.filter((one) => !answerOfSide(state, one, side)).length,
      /** They left the page during the question. */
      away: away.has(side),
      score: standings?.get(side)?.score ?? null,
    };
  });
}

const papers = memo<{ question: Asked['question']; options: string[]; shown: boolean; voided: boolean }[]>();

export function operatorView(state: Quiz, cast: Cast) {
  const asked = inHand(state);
  const checks = checksOf(state, cast);
  const [check] = checks;
  const current = new Set([...checks.map((one) => one.asked), ...(asked ? [asked] : []), ...unrevealedOf(state)]);
  return {
    settings: state.settings,
    question: asked?.question ?? null,
    number: asked ? numberOf(state, asked) : null,
    /** Null unless the question in hand is typed. */
    marking: asked ? markingOf(state, asked, cast) : null,
    /** The whole round, with each question's options as the room gets them. */
    paper: papers(state.asked, [], () =>
      state.asked.map((one) => ({
        question: one.question,
        options: optionsOf(one),
        shown: one.id !== null,
        voided: one.voided,
      })),
    ),
    /** The question in hand, those still to be revealed, and any other that has an answer to check. */
    current: state.asked
      .filter((one) => current.has(one))
      .map((one) => ({
        number: numberOf(state, one),
        answered: answersTo(state, one, cast).length,
        marking: markingOf(state, one, cast),
      })),
    /** How many groups wait for a look, and the one that the marking keys are for. */
    checks: checks.length,
    check: check ? { number: numberOf(state, check.asked), id: check.group.id } : null,
    entrants: entrantsOf(state, cast),
  };
}

export type QuizOperatorView = QuizView & ReturnType<typeof operatorView>;

export function prompt(state: Quiz, cast: Cast): Prompt | null {
  const [check] = checksOf(state, cast);
  // Until a pub's marking is done, its first question would only stand in the way.
  const asked = check && state.phase === 'marking' ? undefined : inHand(state);
  if (!asked && !check) return null;
  const options = asked ? optionsOf(asked) : [];
  const typed = state.asked.some(({ question }) => kindOf(question) === 'typed');
  return {
    question: asked?.question ?? null,
    lettered: options.length > 0 && !asked?.shuffled,
    answering: state.phase === 'open' ? msg('Answers are open') : null,
    standing: msg('Question {number} of {count}', {
      number: check && !asked ? numberOf(state, check.asked) : state.at + 1,
      count: state.asked.length,
    }),
    clock: state.phase === 'open' ? state.clock : null,
    marking: check && {
      id: `${check.asked.id} ${check.group.id}`,
      question: check.asked.question.text,
      expected: check.asked.question.answer,
      answer: check.group.answer,
      count: check.group.members.length,
      proposal: check.group.doubt?.proposal ?? 'wrong',
    },
    // Named all through the round, so that an answer that comes in does not move the text that is being read.
    ...(typed && {
      right: { action: 'quiz.right', label: msg('Full marks') },
      half: { action: 'quiz.half', label: msg('Half marks') },
      wrong: { action: 'quiz.wrong', label: msg('No marks') },
    }),
  };
}
