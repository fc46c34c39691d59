import type { Duration } from '../../timing/time';
import { spoken } from '../../questions/spoken';
import type { PersonId } from '../../engine/action';
import type { Cast, Game } from '../../engine/game';
import { isIn, type Chase, type ChaseIn } from './state';
import { ANSWER_SHOWN, answerTime, lockInBeats } from './strengths';

// When a computer Chaser moves, and what the room sees of its Final Chase. Its moves are in `actions/computer.ts`.

export function chaserHasMove({ round }: Chase): boolean {
  if (round.phase === 'offers') return !round.shown;
  if (round.phase === 'headToHead') return round.turn.stage === 'locking' && !round.turn.answers.chaser;
  return round.phase === 'finalChaser' && round.clock.running;
}

/** The contestant, until they lock in. */
const thinking = ({ round }: Chase): PersonId[] =>
  round.phase === 'headToHead' && round.turn.stage === 'locking' && !round.turn.answers.contestant
    ? [round.contestant]
    : [];

const OFFER_BEATS = 2.5;

export const bots: Game<Chase>['bots'] = {
  // An undo can bring back a contestant whom a bot has relieved since, and the operator plays for them.
  toMove: (state, cast) => [
    ...(chaserHasMove(state) ? [state.chaser] : []),
    ...thinking(state).filter((id) => !cast.bot(id)),
  ],
  // It sees no answers, so whether it is right is for the rule to draw.
  decide: () => ({ action: 'chase.computerMoves' }),
  beats(state, cast) {
    const level = cast.bot(state.chaser);
    if (!level || isIn(state, 'offers')) return OFFER_BEATS;
    return lockInBeats(level, thinking(state).length === 0, state.dither);
  },
  againstClock({ round, chaser, dither }, cast): Duration | null {
    const level = cast.bot(chaser);
    if (!level || round.phase !== 'finalChaser' || !round.clock.running) return null;
    return round.answered ? ANSWER_SHOWN : answerTime(level, round.questions.current, dither);
  },
};

/** The question that the computer has before it, while the room may see it. */
export function attemptOf({ round, chaser }: ChaseIn<'finalChaser' | 'result'>, cast: Cast) {
  if (!cast.bot(chaser)) return null;
  if (round.answered) return { question: round.answered.question, verdict: 'right' as const };
  if (round.phase === 'result' || !(round.clock.running || round.offered)) return null;
  return { question: round.questions.current, verdict: round.offered ? ('wrong' as const) : null };
}

/** `said` is null for a pass: only a question with options has a wrong answer to give. */
export function attemptView(state: ChaseIn<'finalChaser' | 'result'>, cast: Cast) {
  const attempt = attemptOf(state, cast);
  if (!attempt) return null;
  const { question, verdict } = attempt;
  const wrong = question?.options?.find((option) => option !== question.answer);
  return {
    text: question && spoken(question, cast.say),
    verdict,
    said: (verdict && (verdict === 'right' ? question?.answer : wrong)) ?? null,
  };
}
