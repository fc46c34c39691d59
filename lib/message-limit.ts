// Apart from limits.ts, so that a phone does not load every other limit and its wording.

/** The most that one request body or socket message may hold. */
export const MAX_MESSAGE_BYTES = 100_000;
