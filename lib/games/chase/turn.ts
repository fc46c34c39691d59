import { markChaser, markVotes, unmarkVotes } from './audience';
import { LETTERS, OFF_BOARD, SIDES, type Letter, type Side } from './board';
import type { ChaseContext } from './context';
import { outcomeOf } from './standing';
import { amend, type Answer, type ChaseIn, type HeadToHead, type Reveal, type Turn } from './state';
import { chooseAnswer } from './strengths';
import { drawThreeOption } from './questions/piles';

// One question of the Head to Head, from its draw to its last reveal.

type Board = ChaseIn<'headToHead'>;
type Locking = Extract<Turn, { stage: 'locking' }>;

export function drawTurn(context: ChaseContext): Turn {
  const question = drawThreeOption(context);
  return { stage: 'waiting', question, correct: LETTERS[question?.options?.indexOf(question.answer) ?? -1] ?? null };
}

/** Null when a person is the Chaser. */
export function computerAnswer({ chaser, round }: Board, { cast, random }: ChaseContext): Answer | null {
  const level = cast.bot(chaser);
  return level && chooseAnswer(level, round.turn.question, random);
}

/** Ends the locking in. A side with no answer by now forfeits. */
export function closeLocks({ question, correct, answers }: Locking, context: ChaseContext): Turn {
  if (SIDES.some((side) => !answers[side])) context.cue('forfeit');
  const forfeit: Answer = { by: 'forfeit' };
  const given = { contestant: answers.contestant ?? forfeit, chaser: answers.chaser ?? forfeit };
  return { stage: 'revealing', question, correct, answers: given, revealed: [] };
}

/** The reveal that comes next, passing over forfeits. Null when none is left, or none is allowed yet. */
export function dueReveal(round: HeadToHead): Reveal | null {
  const { turn } = round;
  if (turn.stage !== 'revealing' || outcomeOf(round)) return null;
  const order: Reveal[] = ['contestant', 'correct', 'chaser'];
  return (
    order.find(
      (reveal) => !turn.revealed.includes(reveal) && (reveal === 'correct' || turn.answers[reveal].by !== 'forfeit'),
    ) ?? null
  );
}

function letterOf(answer: Answer | null, correct: Letter | null): Letter | null {
  if (answer?.by !== 'computer') return answer && 'letter' in answer ? answer.letter : null;
  return correct && (LETTERS[(LETTERS.indexOf(correct) + answer.off) % LETTERS.length] ?? null);
}

/** The letter that a reveal would show, if it is known without the operator. */
export function knownLetter(turn: Turn, reveal: Reveal): Letter | null {
  if (reveal === 'correct') return turn.correct;
  return 'answers' in turn ? letterOf(turn.answers[reveal], turn.correct) : null;
}

/** Makes one reveal. The contestant moves when the correct answer shows, and the Chaser when their own does. */
export function makeReveal(state: Board, reveal: Reveal, said: Letter | null, context: ChaseContext): Board {
  const { turn, steps, poll, earned } = state.round;
  if (turn.stage !== 'revealing') return state;
  const answers =
    reveal !== 'correct' && turn.answers[reveal].by === 'operator'
      ? { ...turn.answers, [reveal]: { by: 'operator', letter: said } }
      : turn.answers;
  const shown = amend(state, {
    turn: { ...turn, answers, revealed: [...turn.revealed, reveal] },
    poll: { ...poll, closed: true },
  });
  if (reveal === 'contestant') {
    context.cue('contestantAnswer');
    return shown;
  }
  const mover: Side = reveal === 'correct' ? 'contestant' : 'chaser';
  const right = letterOf(answers[mover], turn.correct) === turn.correct;
  // eslint-disable-next-line showcaller/prose -- the name of a cue
  context.cue(right ? `${mover}Right` : `${mover}Wrong`);
  // An answer that the Chaser is never asked for counts as right: the audience has to earn its win.
  const chaserRight = answers.chaser.by === 'operator' || letterOf(answers.chaser, turn.correct) === turn.correct;
  const marked = reveal === 'correct' ? markVotes(shown, right, chaserRight) : markChaser(shown, right);
  if (!right) return marked;
  return amend(placeCounter(marked, mover, steps[mover] + 1, context), { earned: [...earned, mover] });
}

/** The board and the audience's scores as they would be had this question never been asked. */
export function takeBack(state: Board): Board {
  const { turn, steps, earned } = state.round;
  if (turn.stage !== 'revealing' || !turn.revealed.includes('correct')) return state;
  const chaser = Math.max(OFF_BOARD, steps.chaser - Number(earned.includes('chaser')));
  // The Chaser may have been put just behind by hand, and a drop must not be a catch.
  const contestant = Math.max(0, chaser + 1, steps.contestant - Number(earned.includes('contestant')));
  const right = letterOf(turn.answers.contestant, turn.correct) === turn.correct;
  return amend(unmarkVotes(state, right), { steps: { contestant, chaser } });
}

/** A counter that is put somewhere stays there, even if the question is dropped. */
export function placeCounter(state: Board, side: Side, step: number, context: ChaseContext): Board {
  const { steps, earned } = state.round;
  const moved = amend(state, { steps: { ...steps, [side]: step }, earned: earned.filter((one) => one !== side) });
  const outcome = outcomeOf(moved.round);
  if (outcome && outcome !== outcomeOf(state.round)) context.cue(outcome);
  return moved;
}
