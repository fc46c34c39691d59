import { z } from 'zod';
import { msg } from '../../../language/words';
import type { Cast } from '../../../engine/game';
import { isPlaying, sideOf, type Side } from '../../../engine/sides';
import { notNow, Refusal } from '../../../refusal';
import { nobody } from '../../../room/people/roster';
import { isLate, timeLeft } from '../../../timing/countdown';
import type { Instant } from '../../../timing/time';
import { allAnswered, answerOfSide } from '../answers';
import { changeAsked, inHand, lexiconFor, unrevealedOf } from '../asked';
import { readAnswer, sentSchema } from '../reading';
import { MAX_PLAYERS } from '../settings';
import { quizAction, type Answer, type Asked, type Given, type Quiz, type QuizContext, type Sheet } from '../state';
import { close, isPub } from '../steps';
import { findShown, questionNumber } from './find';

const TOO_LATE = new Refusal('too-late', msg('Too late: the answers have closed.'));
const NOT_PLAYING = new Refusal('forbidden', msg('You are not in this round.'));
const NOT_YET = notNow(msg('The answers are not open yet.'));

const BLANK: Sheet = { answers: {}, away: [] };

function tookAt(state: Quiz, asked: Asked, pressedAt: Instant) {
  const allowed = asked.allowed ?? 0;
  const ticking = state.phase === 'open' && asked === inHand(state) && state.clock;
  return Math.round(ticking ? Math.max(0, allowed - timeLeft(ticking, pressedAt)) : allowed);
}

/** Null when it is the side's answer already, so that a second tap costs no speed points. */
function givenFor(state: Quiz, asked: Asked, side: Side, answer: Answer, { pressedAt }: QuizContext): Given | null {
  const last = answerOfSide(state, asked, side)?.given;
  if (last && String(last.answer) === String(answer)) return null;
  const at = Math.round(pressedAt);
  return { answer, side, nth: (last?.nth ?? 0) + 1, at, took: tookAt(state, asked, at) };
}

function closedIfAllIn(state: Quiz, context: QuizContext): Quiz {
  const asked = state.phase === 'open' && state.settings.closeEarly && !isPub(state) && inHand(state);
  return asked && allAnswered(state, asked, context.cast) ? close(state, context) : state;
}

function whyClosed(state: Quiz, asked: Asked | undefined, pressedAt: Instant): Refusal | false {
  const { phase, clock, closedAt } = state;
  if (!asked || !unrevealedOf(state).includes(asked)) return TOO_LATE;
  if (phase === 'reading') return NOT_YET;
  if (phase !== 'open') return pressedAt >= (closedAt ?? -Infinity) && TOO_LATE;
  return !isPub(state) && clock !== null && isLate(clock, pressedAt) && TOO_LATE;
}

function fromPhone(state: Quiz, asked: Asked | undefined, sent: z.infer<typeof sentSchema>, context: QuizContext) {
  const { actor, pressedAt } = context;
  const place = actor.role === 'player' ? state.players.indexOf(actor.id) : -1;
  if (place < 0) return NOT_PLAYING;
  const side = sideOf(state, place);
  if (side === null) return notNow(msg('You need a team first.'));
  const closed = whyClosed(state, asked, pressedAt);
  if (closed || !asked?.id) return closed || TOO_LATE;
  const answer = readAnswer(asked, sent, lexiconFor(asked, context.cast));
  if (answer instanceof Refusal) return answer;
  const given = givenFor(state, asked, side, answer, context);
  if (!given) return state;
  const sheet = state.sheets[place] ?? BLANK;
  const sheets = state.sheets.with(place, { ...sheet, answers: { ...sheet.answers, [asked.id]: given } });
  return closedIfAllIn({ ...state, sheets }, context);
}

const forAnother = z.strictObject({
  answer: sentSchema,
  player: z.string().max(20).optional(),
  side: z.int().min(0).max(MAX_PLAYERS).optional(),
  question: questionNumber,
});

type ForAnother = z.infer<typeof forAnother>;

function sideNamed(state: Quiz, { player, side }: ForAnother, cast: Cast): Side | Refusal {
  if (player === undefined && side === undefined) return new Refusal('bad-params', msg('Say whose answer it is.'));
  const place = state.players.indexOf(player ?? '');
  if (player !== undefined && place < 0) return nobody(player);
  const named = player === undefined ? (side ?? null) : sideOf(state, place);
  if (named === null) return notNow(msg('{player} needs a team first.', { player: cast.name(player ?? '') }));
  return isPlaying(state, named, cast) ? named : new Refusal('not-allowed', msg('They are not playing this round.'));
}

/** It is a move, which undo takes back. A sheet of paper can be handed in after the close. */
function fromHost(state: Quiz, params: ForAnother, context: QuizContext): Quiz | Refusal {
  const [asked, side] = [findShown(state, params.question), sideNamed(state, params, context.cast)];
  if (asked instanceof Refusal) return asked;
  if (side instanceof Refusal) return side;
  if (state.phase === 'reading' && asked === inHand(state)) return NOT_YET;
  const answer = readAnswer(asked, params.answer, lexiconFor(asked, context.cast));
  if (answer instanceof Refusal) return answer;
  const given = givenFor(state, asked, side, answer, context);
  if (!given) return state;
  const entered = [...asked.entered.filter((one) => one.side !== side), given];
  return closedIfAllIn(changeAsked(state, asked, { entered }), context);
}

const questionId = z.string().max(20);

export const answeringActions = [
  quizAction({
    id: 'quiz.answer',
    label: msg('Answer for someone'),
    params: forAnother,
    roles: ['operator', 'player'],
    momentary: true,
    rejects: (_, { player, side }, actor) =>
      actor.role === 'player' &&
      (side !== undefined || (player ?? actor.id) !== actor.id) &&
      new Refusal('forbidden', msg('You can answer only for yourself.')),
    run(state, params, context) {
      if (context.actor.role !== 'player') return fromHost(state, params, context);
      const asked = findShown(state, params.question);
      return asked instanceof Refusal ? asked : fromPhone(state, asked, params.answer, context);
    },
  }),
  // It names its question in place of a moment, so that nothing that the host does meanwhile can lose it.
  quizAction({
    id: 'quiz.answerTo',
    label: msg('Answer a question'),
    params: z.strictObject({ id: questionId, answer: sentSchema }),
    roles: ['player'],
    run: (state, { id, answer }, context) =>
      fromPhone(
        state,
        state.asked.find((asked) => asked.id === id),
        answer,
        context,
      ),
  }),
  quizAction({
    id: 'quiz.leftPage',
    label: msg('Say that this phone left the page during a question'),
    params: z.strictObject({ id: questionId }),
    roles: ['player'],
    run(state, { id }, { actor }) {
      const place = actor.role === 'player' ? state.players.indexOf(actor.id) : -1;
      if (place < 0) return NOT_PLAYING;
      if (!state.asked.some((asked) => asked.id === id)) return TOO_LATE;
      const sheet = state.sheets[place] ?? BLANK;
      if (sheet.away.includes(id)) return state;
      return { ...state, sheets: state.sheets.with(place, { ...sheet, away: [...sheet.away, id] }) };
    },
  }),
];
