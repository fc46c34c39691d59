import { z } from 'zod';
import { msg, type Words } from '../../../language/words';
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

const whose = (state: Board, side: Side, cast: Cast) => ({ name: cast.name(holderOf(state, side)) });

const stillLocking = () => notNow(msg('Nothing is revealed until both sides have locked in or run out of time.'));

function outOfOrder(state: Board, reveal: Reveal, cast: Cast): Refusal | false {
  const due = dueReveal(state.round);
  if (due === reveal) return false;
  if (state.round.turn.stage !== 'revealing') return roundOver(state) || stillLocking();
  if (!due) return roundOver(state) || notNow(msg('Everything has been revealed.'));
  return notNow(
    due === 'correct'
      ? msg('Next comes the correct answer.')
      : msg('Next comes {name}’s answer.', whose(state, due, cast)),
  );
}

function unknown(state: Board, reveal: Reveal, cast: Cast): Refusal | false {
  if (knownLetter(state.round.turn, reveal)) return false;
  return notNow(
    reveal === 'correct'
      ? msg('Name the right letter first.')
      : msg('Say which letter is {name}’s answer.', whose(state, reveal, cast)),
  );
}

const nextTurn = (state: Board, context: ChaseContext) =>
  moveOn(state, { ...state.round, turn: drawTurn(context), poll: NEW_POLL, earned: [] });

const revealSide = (side: Side, id: string, label: Words, keys: string) =>
  chaseAction({
    id,
    label,
    scenes: ['headToHead'],
    params: letter,
    variants: LETTERS.map((name, place) => ({
      name,
      label: msg('{action}: {letter}', { action: label, letter: name }),
      keys: [keys.charAt(place)],
      params: { letter: name },
    })),
    momentary: true,
    blocked: (state, cast) => outOfOrder(state, side, cast),
    suggest: ({ round }) => !knownLetter(round.turn, side) && 'judge',
    describe: (state, params, cast) =>
      msg('{name} said {letter}', { ...whose(state, side, cast), letter: params.letter }),
    run: (state, params, context) => makeReveal(state, side, params.letter, context),
  });

export const revealActions = [
  chaseAction({
    id: 'chase.showNext',
    label: msg('Show the next thing'),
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
      if (due === 'correct') return msg('Reveal the correct answer');
      if (due) return msg('Reveal {name}’s answer', whose(state, due, cast));
      const { stage } = state.round.turn;
      return stage === 'waiting'
        ? msg('Show the question')
        : stage === 'question'
          ? msg('Show the answers')
          : msg('Clear the question');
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
  revealSide('contestant', 'chase.revealContestant', msg('Reveal the contestant’s answer'), '123'),
  chaseAction({
    id: 'chase.revealCorrect',
    label: msg('Reveal the correct answer'),
    scenes: ['headToHead'],
    keys: ['5', 'c'],
    momentary: true,
    blocked: (state, cast) => outOfOrder(state, 'correct', cast) || unknown(state, 'correct', cast),
    run: (state, _, context) => makeReveal(state, 'correct', null, context),
  }),
  revealSide('chaser', 'chase.revealChaser', msg('Reveal the Chaser’s answer'), '789'),
  chaseAction({
    id: 'chase.nameCorrect',
    label: msg('Name the right letter'),
    scenes: ['headToHead'],
    params: letter,
    variants: LETTERS.map((name) => ({
      name,
      label: msg('Your own question’s answer is {letter}', { letter: name }),
      keys: [`Shift+${name.toLowerCase()}`],
      params: { letter: name },
    })),
    momentary: true,
    blocked(state) {
      const { turn } = state.round;
      if (turn.question) return notNow(msg('This question comes with its own answer.'));
      const shown = turn.stage === 'revealing' && turn.revealed.includes('correct');
      return roundOver(state) || (shown && notNow(msg('The correct answer has been revealed.')));
    },
    suggest: ({ round }) => dueReveal(round) === 'correct' && !round.turn.correct && 'judge',
    describe: (_, params) => msg('{letter} is right', { letter: params.letter }),
    run: (state, params) => amend(state, { turn: { ...state.round.turn, correct: params.letter } }),
  }),
  chaseAction({
    id: 'chase.dropQuestion',
    label: msg('Drop this question'),
    scenes: ['headToHead'],
    keys: ['Backspace'],
    momentary: true,
    blocked: roundOver,
    run: (state, _, context) => nextTurn(takeBack(state), context),
  }),
];
