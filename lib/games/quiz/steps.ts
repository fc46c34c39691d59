import { msg, type Words } from '../../language/words';
import type { Cast } from '../../engine/game';
import { countdown, hold, start, stop } from '../../timing/countdown';
import { seconds, type Instant } from '../../timing/time';
import { changeAsked, numberOf, unrevealedOf } from './asked';
import { checksOf } from './groups';
import { winnersOf } from './scoring';
import { secondsToAnswer } from './settings';
import type { Asked, Phase, Quiz, QuizContext } from './state';

// The steps of a round. The host's key and the countdown both take the next one.

export const isPub = ({ settings }: Quiz): boolean => settings.pace === 'pub';

/** When the round runs itself: long enough to read a question, and to take a breath before its answer. */
const AUTO_SECONDS: Partial<Record<Phase, number>> = { reading: 4, marking: 2, closed: 3 };

/** Starts the countdown to the next step, if the round runs itself. */
export function countingDown(state: Quiz, now: Instant): Quiz {
  const { phase, settings } = state;
  if (phase === 'open') return state;
  const waits = settings.autoSeconds === null || phase === 'lineUp' || phase === 'over';
  const length = seconds(AUTO_SECONDS[phase] ?? settings.autoSeconds ?? 0);
  return { ...state, clock: waits ? null : start(countdown(length), now) };
}

const into = (state: Quiz, phase: Phase, now: Instant): Quiz =>
  countingDown({ ...state, phase, clock: null, closedAt: null, ranDry: false, serial: state.serial + 1 }, now);

function open(state: Quiz, { now }: QuizContext): Quiz {
  const asked = state.asked[state.at] as Asked;
  const length = asked.question.seconds ?? secondsToAnswer(state.settings);
  const allowed = length === null ? null : seconds(length);
  const clock = allowed === null ? null : start(countdown(allowed), now);
  return { ...into(changeAsked(state, asked, { allowed }), 'open', now), clock };
}

/** A pub's questions are open from the moment that they are shown. */
export function show(before: Quiz, at: number, context: QuizContext): Quiz {
  const asked = before.asked[at] as Asked;
  const id = asked.id ?? `q${Math.floor(context.random() * 36 ** 7).toString(36)}`;
  const { language } = asked.id === null ? context.cast : asked;
  const state = { ...changeAsked(before, asked, { id, language }), at };
  context.cue('question');
  return isPub(state) ? open(state, context) : into(state, 'reading', context.now);
}

export function close(state: Quiz, { now, cue }: QuizContext): Quiz {
  const { clock } = state;
  const ranOut = !isPub(state) && clock?.running && clock.endsAt <= now;
  cue(ranOut ? 'timeUp' : 'close');
  const closed = into({ ...state, at: state.revealed }, isPub(state) ? 'marking' : 'closed', now);
  return { ...closed, closedAt: ranOut ? clock.endsAt : now };
}

export function showStandings(state: Quiz, { now, cue }: QuizContext): Quiz {
  cue('standings');
  return into({ ...state, rankedAfter: [state.rankedAfter[1], state.revealed] }, 'standings', now);
}

export function finish(state: Quiz, { now, cue, cast }: QuizContext): Quiz {
  cue(winnersOf(state, cast).length > 0 ? 'win' : 'standings');
  return into({ ...state, asked: state.asked.slice(0, state.revealed) }, 'over', now);
}

interface Step {
  label: Words;
  take: (state: Quiz, context: QuizContext) => Quiz;
}

const showing = (at: number): Step => ({
  label: msg('Show question {number}', { number: at + 1 }),
  take: (state, context) => show(state, at, context),
});

const OPEN: Step = {
  label: msg('Open the answers'),
  take(state, context) {
    context.cue('open');
    return open(state, context);
  },
};

const REVEAL: Step = {
  label: msg('Reveal the answer'),
  take(state, { now, cue }) {
    cue('reveal');
    return into({ ...state, revealed: state.at + 1 }, 'revealed', now);
  },
};

/** A pub hears each question again before its answer. */
const recalling = (at: number): Step => ({
  label: msg('Go over question {number}', { number: at + 1 }),
  take(state, { now, cue }) {
    cue('question');
    return into({ ...state, at }, 'closed', now);
  },
});

export function nextStep(state: Quiz): Step {
  const { phase, at, revealed, asked, settings } = state;
  if (phase === 'reading') return OPEN;
  if (phase === 'closed')
    return asked[at]?.question.kind === 'poll' ? { ...REVEAL, label: msg('Show the votes') } : REVEAL;
  if (phase === 'open')
    return isPub(state) && at + 1 < asked.length ? showing(at + 1) : { label: msg('Close the answers'), take: close };
  if (revealed === asked.length) return { label: msg('Show the result'), take: finish };
  if (phase === 'revealed' && revealed - state.rankedAfter[1] >= (settings.standingsEvery ?? Infinity))
    return { label: msg('Show the standings'), take: showStandings };
  return unrevealedOf(state).length > 0 ? recalling(revealed) : showing(revealed);
}

/** The groups that have to be marked before the round goes on. Those of questions still to come can wait. */
export function holdingUp(state: Quiz, cast: Cast) {
  if (state.phase !== 'closed' && state.phase !== 'revealed' && state.phase !== 'standings') return [];
  return checksOf(state, cast).filter(({ asked }) => numberOf(state, asked) <= state.at + 1);
}

/** A countdown that has waited for marks starts again with the last of them. */
export function afterMarking(state: Quiz, { now, cast }: QuizContext): Quiz {
  return state.clock === null && holdingUp(state, cast).length === 0 ? countingDown(state, now) : state;
}

export function wake(state: Quiz, context: QuizContext): Quiz {
  // A pub's clock only paces the questions.
  if (state.phase === 'open' && isPub(state) && state.settings.autoSeconds === null) {
    context.cue('timeUp');
    return { ...state, clock: state.clock && stop(state.clock, context.now) };
  }
  return holdingUp(state, context.cast).length > 0 ? { ...state, clock: null } : nextStep(state).take(state, context);
}

export function pause(state: Quiz, at: Instant): Quiz {
  const { clock, closedAt } = state;
  return clock?.running || closedAt !== null ? { ...state, clock: clock && hold(clock, at), closedAt: null } : state;
}
