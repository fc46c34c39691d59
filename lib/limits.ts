/** The most that one request body or socket message may hold. */
export const MAX_MESSAGE_BYTES = 100_000;

/** A saved game is the one thing that may be larger. */
export const MAX_SAVE_BYTES = 10_000_000;
