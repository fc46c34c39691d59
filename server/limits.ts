/** The most that one request body or socket message may hold. */
export const MAX_MESSAGE_BYTES = 100_000;
