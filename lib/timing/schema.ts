import { z } from 'zod';

const duration = z.number().min(0).max(86_400_000);

/** Games are saved with their clocks stopped, since a deadline means nothing on another day. */
export const stoppedCountdown = z.strictObject({
  running: z.literal(false),
  left: duration,
  length: duration.positive(),
});
