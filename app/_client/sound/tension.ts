import { hat, kick, snare } from './percussion';

/** A running countdown, in seconds on the audio clock. */
export interface Deadline {
  at: number;
  length: number;
}

/** Seconds. */
const TIGHTENS_OVER = 30;
const SHORT_CLOCK = 20;

/** A short clock is tense from its start, and a long one for its second half at most. */
const tighteningFrom = ({ at, length }: Deadline): number =>
  at - (length < SHORT_CLOCK ? length : Math.min(TIGHTENS_OVER, length / 2));

/** From 0, with time to spare, to 1 as it runs out. After that, 0 again. */
export function tensionAt(deadline: Deadline, time: number): number {
  const from = tighteningFrom(deadline);
  return time <= from || time >= deadline.at ? 0 : (time - from) / (deadline.at - from);
}

/** When each of the last seconds turns. */
export function ticksOf({ at, length }: Deadline, now: number): number[] {
  const count = length < SHORT_CLOCK ? 5 : 10;
  return Array.from({ length: count }, (_, tick) => at - count + tick).filter((time) => time > now);
}

/** One sixteenth of the drums that close in over any track. Having no pitch, they suit every key. */
export function tighten(out: AudioNode, at: number, step: number, tension: number): void {
  if (tension === 0) return;
  if (step % 2 === 0 || tension > 1 / 3) hat(out, at, 0.3 + 0.5 * tension);
  if (step % (tension > 2 / 3 ? 2 : 4) === 0) kick(out, at, 0.2 + 0.4 * tension);
  if (tension > 0.75) snare(out, at, 1.6 * (tension - 0.7));
}

/** Takes `param` from 1 to `most` as the tension rises, and back as time runs out or the clock stops. */
export function follow(param: AudioParam, deadline: Deadline | null, now: number, most: number): void {
  param.cancelScheduledValues(0);
  param.setValueAtTime(1 + (most - 1) * (deadline ? tensionAt(deadline, now) : 0), now);
  if (!deadline || deadline.at <= now) return;
  if (tighteningFrom(deadline) > now) param.setValueAtTime(1, tighteningFrom(deadline));
  param.linearRampToValueAtTime(most, deadline.at).linearRampToValueAtTime(1, deadline.at + 0.3);
}
