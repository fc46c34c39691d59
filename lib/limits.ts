/** The most that one request body or socket message may hold. */
export const MAX_MESSAGE_BYTES = 100_000;

/** A saved game is the one thing that may be larger. */
export const MAX_SAVE_BYTES = 10_000_000;

const MAX_FILE_MEGABYTES = 20;
const MAX_MEDIA_MEGABYTES = 10;

export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2 ** 20;
export const MAX_MEDIA_BYTES = MAX_MEDIA_MEGABYTES * 2 ** 20;

export const TOO_LARGE = `The file is larger than ${MAX_FILE_MEGABYTES} MB. Split it into smaller files.`;
export const MEDIA_TOO_LARGE = `A picture or clip can be up to ${MAX_MEDIA_MEGABYTES} MB. Make it smaller or shorter.`;
export const TOO_LARGE_UNPACKED = `The workbook is larger than ${MAX_FILE_MEGABYTES} MB once unpacked. Split it, or save its questions as CSV.`;
