import type { Duration, Instant } from './time';

// What a link's round trips, as the server timed them, say about the presses that come over it.

/** No press counts as older than this, and no deadline waits longer. */
export const MAX_REACH: Duration = 300;

/** A touch reaches the page's script a frame or so after the instant that it is stamped with. */
const HANDLING: Duration = 25;

/** With exponential jitter, three times a round trip's upper quartile covers all but one press in a thousand. */
const JITTERS = 3;

type Grade = 'good' | 'fair' | 'poor';

export interface LinkQuality {
  /** The median round trip, in whole milliseconds. */
  ping: Duration;
  /** The longest that a press can have been on its way. It bounds what the link can claim, and how long rivals wait. */
  reach: Duration;
  /** `poor` means that its slowest presses take longer than the room will wait. */
  grade: Grade;
}

const GOOD_REACH: Duration = 100;

/** A link that has not been timed gets no benefit of the doubt. */
export const UNTIMED_REACH = HANDLING;

/**
 * Quantiles, so that one stalled trip does not slow the room for a minute. A phone that shows the stage also takes off
 * the time that the news took to reach it, so its reach goes `bothWays`.
 */
export function qualityOf(trips: readonly Duration[], bothWays = false): LinkQuality {
  const sorted = new Float64Array(trips).sort();
  const quantile = (share: number) => sorted[Math.ceil(share * (sorted.length - 1))] ?? 0;
  const quickest = quantile(0);
  const needed = Math.ceil(quickest / (bothWays ? 1 : 2) + JITTERS * (quantile(0.75) - quickest) + HANDLING);
  return {
    ping: Math.round(quantile(0.5)),
    reach: Math.min(MAX_REACH, needed),
    grade: needed <= GOOD_REACH ? 'good' : needed <= MAX_REACH ? 'fair' : 'poor',
  };
}

/** A screen's claim about when it was touched, held to what its link makes possible. */
export function boundPress(claimed: Instant | undefined, now: Instant, reach: Duration): Instant {
  return Math.min(now, Math.max(now - reach, claimed ?? now));
}
