import type { Duration, Instant } from './time';

export type Countdown = { length: Duration } & (
  { running: false; left: Duration } | { running: true; endsAt: Instant }
);

export const countdown = (length: Duration): Countdown => ({ running: false, left: length, length });

export function timeLeft(clock: Countdown, now: Instant): Duration {
  return clock.running ? Math.max(0, clock.endsAt - now) : clock.left;
}

export function start(clock: Countdown, now: Instant): Countdown {
  return clock.running ? clock : { running: true, endsAt: now + clock.left, length: clock.length };
}

export function stop(clock: Countdown, now: Instant): Countdown {
  return { running: false, left: timeLeft(clock, now), length: clock.length };
}

/** Stops the clock short of zero, so that only play, never a pause, ends a round. */
export function hold(clock: Countdown, now: Instant): Countdown {
  return clock.running ? { running: false, left: Math.max(1, timeLeft(clock, now)), length: clock.length } : clock;
}

export function adjust(clock: Countdown, by: Duration, now: Instant): Countdown {
  const left = Math.max(0, timeLeft(clock, now) + by);
  const adjusted: Countdown = { running: false, left, length: clock.length };
  return clock.running && left > 0 ? start(adjusted, now) : adjusted;
}

export const isFresh = (clock: Countdown): boolean => !clock.running && clock.left === clock.length;

export const isSpent = (clock: Countdown): boolean => !clock.running && clock.left === 0;

/** True for a touch made after time ran out, while the server still waits for earlier ones. */
export const isLate = (clock: Countdown, pressedAt: Instant): boolean => clock.running && pressedAt > clock.endsAt;

export const deadlineOf = (clock: Countdown): Instant | null => (clock.running ? clock.endsAt : null);

/** Rounds up, so 0:00 shows only when time is really up. */
export function formatTime(left: Duration): string {
  const whole = Math.ceil(left / 1000);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
