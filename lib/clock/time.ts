/** Milliseconds since 1970, on the server's clock. */
export type Instant = number & { readonly unit?: 'instant' };

/** Milliseconds. */
export type Duration = number & { readonly unit?: 'duration' };

export const seconds = (count: number): Duration => count * 1000;

/** The longest that a press is taken to be on its way. Deadlines wait this long, and no press counts as older. */
export const IN_FLIGHT: Duration = 200;

/** A screen's claim about when it was touched, held to what is possible. */
export function boundPress(claimed: Instant | undefined, now: Instant): Instant {
  return Math.min(now, Math.max(now - IN_FLIGHT, claimed ?? now));
}
