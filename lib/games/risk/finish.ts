import type { Cast } from '../../engine/game';
import type { Duration, Instant } from '../../timing/time';
import type { Settings } from './settings';
import { playerAt, type Risk, type RiskContext } from './state';

// Ending by a set time: turns are timed, and a round is the last when another would not fit after it.

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** Of each player's turns. They grow longer as armies do, so old ones mislead. */
export const TURNS_TIMED = 3;

/** Room for turns to be slower than they have been. `bench/risk-lengths.ts` measures how often that is enough. */
const MARGIN = 1.4;

/** For someone who has not had a turn yet. */
const USUAL_TURN = { person: MINUTE, bot: MINUTE / 6 };

/** A turn that takes longer was put away and taken up again. */
export const PUT_AWAY = 2 * HOUR;

/** A time of day that went by less long ago has been missed. Any other is still to come. */
const MISSED = 3 * HOUR;

/** Minutes past midnight in UTC, of a time such as "21:30+01:00". */
function minutesOf(time: string): number {
  const minutes = (text: string) => Number(text.slice(0, 2)) * 60 + Number(text.slice(3, 5));
  return minutes(time) - (time[5] === '-' ? -1 : 1) * minutes(time.slice(6));
}

export function instantOf(finish: NonNullable<Settings['finish']>, now: Instant): Instant {
  if ('minutes' in finish) return now + finish.minutes * MINUTE;
  const earliest = now - MISSED;
  return earliest + ((((minutesOf(finish.at) * MINUTE - earliest) % DAY) + DAY) % DAY);
}

export const finishFrom = ({ finish }: Settings, now: Instant): Risk['finish'] =>
  finish && { at: instantOf(finish, now), lastRound: null };

/** A game that was put away keeps the minutes that it had left, or goes on to the same time on the new day. */
function takenUp({ finish, settings }: Risk, away: Duration, now: Instant): Risk['finish'] {
  if (!finish || !settings.finish) return null;
  return { ...finish, at: 'minutes' in settings.finish ? finish.at + away : instantOf(settings.finish, now) };
}

/** Notes how long the turn took, as the next begins. */
export function timeTurn(state: Risk, now: Instant): Risk {
  const { since, turns } = state.pace;
  const took = Math.max(0, now - (since ?? now));
  if (took > PUT_AWAY) return { ...state, pace: { since: now, turns }, finish: takenUp(state, took, now) };
  const timed = since !== null && state.round > 0 ? state.current : null;
  const noted = turns.map((own, place) => (place === timed ? [...own, took].slice(-TURNS_TIMED) : own));
  return { ...state, pace: { since: now, turns: noted } };
}

/** The longest of their latest, since a set or an elimination makes one turn several times another. */
function expectedTurn(state: Risk, place: number, cast: Cast): Duration {
  const taken = state.pace.turns[place] ?? [];
  const usual = cast.bot(playerAt(state, place).id) ? USUAL_TURN.bot : USUAL_TURN.person;
  if (taken.length === 0) return Math.min(usual, (state.settings.turnSeconds ?? Infinity) * 1000);
  // A turn with a break for tea in it says little about the next.
  const most = Math.max(5 * MINUTE, 3 * Math.min(...taken));
  return Math.min(most, Math.max(...taken));
}

/** Makes this round the last, if what is left of it and one more would run past the finishing time. */
export function callLastRound(state: Risk, { now, cast }: RiskContext): Risk {
  const { finish, players, eliminated, current, round } = state;
  if (finish?.lastRound !== null || round === 0) return state;
  const turnsOf = (place: number) => (eliminated.includes(place) ? 0 : place < current ? 1 : 2);
  const needed = players.reduce((sum, _, place) => sum + turnsOf(place) * expectedTurn(state, place, cast), 0);
  return now + MARGIN * needed > finish.at ? { ...state, finish: { ...finish, lastRound: round } } : state;
}
