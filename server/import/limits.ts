const MAX_MEGABYTES = 20;

export const MAX_FILE_BYTES = MAX_MEGABYTES * 2 ** 20;

export const TOO_LARGE = `The file is larger than ${MAX_MEGABYTES} MB. Split it into smaller files.`;

export const TOO_LARGE_UNPACKED = `The workbook is larger than ${MAX_MEGABYTES} MB once unpacked. Split it, or save its questions as CSV.`;
