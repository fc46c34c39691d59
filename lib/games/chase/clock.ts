import { hasPressed, raceDeadline, settleRace } from '../../timing/race';
import { countdown, deadlineOf, hold, isFresh, isSpent, stop, type Countdown } from '../../timing/countdown';
import { seconds, type Duration, type Instant } from '../../timing/time';
import type { PersonId } from '../../engine/action';
import { SIDES } from './board';
import type { ChaseContext } from './context';
import { decide } from './final';
import { holderOf } from './standing';
import { amend, isIn, type Chase } from './state';
import { closeLocks, computerAnswer } from './turn';

/** The one clock that matters now, whichever round it is in. */
export function clockOf({ round }: Chase): Countdown | null {
  if (round.phase === 'headToHead') return round.turn.stage === 'locking' ? round.turn.clock : null;
  return 'clock' in round && round.phase !== 'result' ? round.clock : null;
}

export function clockLength({ round, settings }: Chase): Duration {
  if (round.phase === 'cashBuilder') return seconds(settings.cashBuilderSeconds);
  return seconds(round.phase === 'headToHead' ? settings.lockInSeconds : settings.finalSeconds);
}

function withClock(state: Chase, clock: Countdown): Chase {
  if (isIn(state, 'cashBuilder', 'finalTeam', 'finalChaser')) return amend(state, { clock });
  if (!isIn(state, 'headToHead') || state.round.turn.stage !== 'locking') return state;
  return amend(state, { turn: { ...state.round.turn, clock } });
}

/** Sets the clock. However it reaches zero, that ends what it was timing. */
export function setClock(before: Chase, clock: Countdown, context: ChaseContext): Chase {
  const state = withClock(before, clock);
  if (!isSpent(clock)) return state;
  if (isIn(state, 'finalChaser')) return decide(state, context);
  if (isIn(state, 'headToHead') && state.round.turn.stage === 'locking') {
    const { turn } = state.round;
    // A computer never forfeits, even when it is paused or the clock is cut short.
    const chaser = turn.answers.chaser ?? computerAnswer(state, context);
    return amend(state, { turn: closeLocks({ ...turn, answers: { ...turn.answers, chaser } }, context) });
  }
  context.cue('timeUp');
  return state;
}

/** A new length applies at once to a clock that has not been started. */
export function refitClock(state: Chase): Chase {
  const clock = clockOf(state);
  return clock && isFresh(clock) ? withClock(state, countdown(clockLength(state))) : state;
}

const buzzDeadline = ({ round }: Chase) => (round.phase === 'finalTeam' ? raceDeadline(round.race) : null);

function nameBuzzer(state: Chase): Chase {
  return isIn(state, 'finalTeam') ? amend(state, { race: settleRace(state.round.race) }) : state;
}

export function deadline(state: Chase): Instant | null {
  const clock = clockOf(state);
  // A buzz is only taken before time runs out, so its deadline is the earlier.
  return buzzDeadline(state) ?? (clock && deadlineOf(clock));
}

export function contenders(state: Chase): PersonId[] {
  if (isIn(state, 'finalTeam')) {
    const { finalists, race } = state.round;
    return race.winner === null ? finalists.filter((id) => !hasPressed(race, id)) : [];
  }
  if (!isIn(state, 'headToHead')) return [];
  const { turn } = state.round;
  return SIDES.filter((side) => turn.stage === 'locking' && !turn.answers[side]).map((side) => holderOf(state, side));
}

export function wake(state: Chase, context: ChaseContext): Chase {
  if (buzzDeadline(state) !== null) {
    context.cue('buzz');
    return nameBuzzer(state);
  }
  const clock = clockOf(state);
  return clock ? setClock(state, stop(clock, context.now), context) : state;
}

export function pause(state: Chase, at: Instant): Chase {
  const clock = clockOf(state);
  return nameBuzzer(clock ? withClock(state, hold(clock, at)) : state);
}
