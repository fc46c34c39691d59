import { z } from 'zod';
import { countdown } from '../../../timing/countdown';
import { notNow, type Refusal } from '../../../refusal';
import type { Cast } from '../../../engine/game';
import { NEW_POLL } from '../audience';
import { LETTERS, type Side } from '../board';
import { clockLength } from '../clock';
import { chaseAction, type ChaseContext } from '../context';
import { holderOf } from '../standing';
import { amend, moveOn, type ChaseIn, type Reveal } from '../state';
import { drawTurn, dueReveal, knownLetter, makeReveal, takeBack } from '../turn';
import { roundOver } from './lock-in';

type Board = ChaseIn<'headToHead'>;

const letter = z.strictObject({ letter: z.enum(LETTERS) });

const nameOf = (state: Board, reveal: Reveal, cast: Cast) =>
  reveal === 'correct' ? 'the correct answer' : `${cast.name(holderOf(state, reveal))}’s answer`;

const stillLocking = () => notNow('Nothing is revealed until both sides have locked in or run out of time.');

function outOfOrder(state: Board, reveal: Reveal, cast: Cast): Refusal | false {
  const due = dueReveal(state.round);
  if (due === reveal) return false;
  if (state.round.turn.stage !== 'revealing') return roundOver(state) || stillLocking();
  return roundOver(state) || notNow(due ? `Next comes ${nameOf(state, due, cast)}.` : 'Everything has been revealed.');
}

function unknown(state: Board, reveal: Reveal, cast: Cast): Refusal | false {
  if (knownLetter(state.round.turn, reveal)) return false;
  return notNow(
    reveal === 'correct' ? 'Name the right letter first.' : `Say which letter is ${nameOf(state, reveal, cast)}.`,
  );
}

const nextTurn = (state: Board, context: ChaseContext) =>
  moveOn(state, { ...state.round, turn: drawTurn(context), poll: NEW_POLL, earned: [] });

const revealSide = (side: Side, id: string, who: string, keys: string) =>
  chaseAction({
    id,
    label: `Reveal ${who} answer`,
    scenes: ['headToHead'],
    params: letter,
    variants: LETTERS.map((name, place) => ({
      name,
      label: `Reveal ${who} answer: ${name}`,
      keys: [keys.charAt(place)],
      params: { letter: name },
    })),
    momentary: true,
    blocked: (state, cast) => outOfOrder(state, side, cast),
    suggest: ({ round }) => !knownLetter(round.turn, side) && 'judge',
    describe: (state, params, cast) => `${cast.name(holderOf(state, side))} said ${params.letter}`,
    run: (state, params, context) => makeReveal(state, side, params.letter, context),
  });

export const revealActions = [
  chaseAction({
    id: 'chase.showNext',
    label: 'Show the next thing',
    scenes: ['headToHead'],
    keys: ['Enter', ' ', 'ArrowUp'],
    momentary: true,
    blocked(state, cast) {
      const due = dueReveal(state.round);
      if (due) return unknown(state, due, cast);
      return roundOver(state) || (state.round.turn.stage === 'locking' && stillLocking());
    },
    suggest: () => 'advance',
    describe(state, _, cast) {
      const due = dueReveal(state.round);
      if (due) return `Reveal ${nameOf(state, due, cast)}`;
      const { stage } = state.round.turn;
      return stage === 'waiting'
        ? 'Show the question'
        : stage === 'question'
          ? 'Show the answers'
          : 'Clear the question';
    },
    run(state, _, context) {
      const { turn } = state.round;
      if (turn.stage === 'waiting') {
        context.cue('question');
        return amend(state, { turn: { ...turn, stage: 'question' } });
      }
      if (turn.stage === 'question') {
        context.cue('answers');
        const answers = { contestant: null, chaser: null };
        return amend(state, { turn: { ...turn, stage: 'locking', answers, clock: countdown(clockLength(state)) } });
      }
      const due = dueReveal(state.round);
      return due ? makeReveal(state, due, knownLetter(turn, due), context) : nextTurn(state, context);
    },
  }),
  revealSide('contestant', 'chase.revealContestant', 'the contestant’s', '123'),
  chaseAction({
    id: 'chase.revealCorrect',
    label: 'Reveal the correct answer',
    scenes: ['headToHead'],
    keys: ['5', 'c'],
    momentary: true,
    blocked: (state, cast) => outOfOrder(state, 'correct', cast) || unknown(state, 'correct', cast),
    run: (state, _, context) => makeReveal(state, 'correct', null, context),
  }),
  revealSide('chaser', 'chase.revealChaser', 'the Chaser’s', '789'),
  chaseAction({
    id: 'chase.nameCorrect',
    label: 'Name the right letter',
    scenes: ['headToHead'],
    params: letter,
    variants: LETTERS.map((name) => ({
      name,
      label: `Your own question’s answer is ${name}`,
      keys: [`Shift+${name.toLowerCase()}`],
      params: { letter: name },
    })),
    momentary: true,
    blocked(state) {
      const { turn } = state.round;
      if (turn.question) return notNow('This question comes with its own answer.');
      const shown = turn.stage === 'revealing' && turn.revealed.includes('correct');
      return roundOver(state) || (shown && notNow('The correct answer has been revealed.'));
    },
    suggest: ({ round }) => dueReveal(round) === 'correct' && !round.turn.correct && 'judge',
    describe: (_, params) => `${params.letter} is right`,
    run: (state, params) => amend(state, { turn: { ...state.round.turn, correct: params.letter } }),
  }),
  chaseAction({
    id: 'chase.dropQuestion',
    label: 'Drop this question',
    scenes: ['headToHead'],
    keys: ['Backspace'],
    momentary: true,
    blocked: roundOver,
    run: (state, _, context) => nextTurn(takeBack(state), context),
  }),
];
