import { msg } from './language/words';

export { MAX_MESSAGE_BYTES } from './message-limit';

/** A saved game is the one thing that may be larger. */
export const MAX_SAVE_BYTES = 10_000_000;

const MAX_FILE_MEGABYTES = 20;
const MAX_MEDIA_MEGABYTES = 10;
const MAX_VIDEO_MEGABYTES = 200;

export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2 ** 20;
/** What a preview's mended rows and file names can add to a question file. */
export const MAX_MENDS_BYTES = 5 * 2 ** 20;
export const MAX_MEDIA_BYTES = MAX_MEDIA_MEGABYTES * 2 ** 20;
export const MAX_VIDEO_BYTES = MAX_VIDEO_MEGABYTES * 2 ** 20;

/** A screen needs four bytes of memory for each, however small the file is. */
export const MAX_MEGAPIXELS = 50;

export const TOO_LARGE = msg('The file is larger than {most} MB. Split it into smaller files.', {
  most: MAX_FILE_MEGABYTES,
});
export const MEDIA_TOO_LARGE = msg(
  'A picture or sound can be up to {most} MB, and a video up to {video} MB. Make it smaller or shorter.',
  { most: MAX_MEDIA_MEGABYTES, video: MAX_VIDEO_MEGABYTES },
);
export const TOO_LARGE_UNPACKED = msg(
  'The workbook is larger than {most} MB once unpacked. Split it, or save its questions as CSV.',
  { most: MAX_FILE_MEGABYTES },
);

export const MAX_DROPPED_FILES = 5000;
export const TOO_MANY_DROPPED = msg(
  'That is more than 5,000 files. Drop only the questions, and their pictures and clips.',
);
/** A page holds a zip of questions and media in memory, packed and unpacked. */
export const MAX_ZIP_BYTES = 500 * 2 ** 20;
export const ZIP_TOO_LARGE = msg('A zip can hold up to 500 MB. Unpack it, and drop its folder.');

export const MAX_SHOW_FILE_BYTES = 2 ** 30;
export const SHOW_FILE_TOO_LARGE = msg('A show’s file can be up to 1 GB. Shorten its videos, or split the show.');

// docs/limits.md gives the reason for each figure below.

/** So many at once, and then so many each second. */
export interface Rate {
  burst: number;
  perSecond: number;
}

/** Of any kind, over all of a sender's sockets. Past this, a socket is cut. */
export const MESSAGES: Rate = { burst: 2000, perSecond: 200 };
/** A message counts once more for each of these in it. */
export const BYTES_A_MESSAGE = 1000;
/** In messages. */
export const HANDSHAKE_COST = 20;
export const MESSAGES_UNPROVEN: Rate = { burst: 20, perSecond: 1 };
export const COMMANDS: Rate = { burst: 200, perSecond: 30 };
export const CUT_DISPLAYS: Rate = { burst: 3, perSecond: 0.125 };
export const WRONG_GUESSES: Rate = { burst: 60, perSecond: 0.5 };
export const NEW_ROOMS: Rate = { burst: 2000, perSecond: 1 };
export const CLAIMS: Rate = { burst: 10, perSecond: 1 / 30 };
export const PHOTOS: Rate = { burst: 10, perSecond: 1 / 10 };

export const MAX_LINE_LENGTH = 60;
export const MAX_LISTED_NAMES = 300;
export const MAX_PHOTOS = 300;
export const MAX_PHOTO_BYTES = 40_000;
/** In pixels. */
export const MAX_PHOTO_SIDE = 512;
export const MAX_CLAIMS = 50;
export const MAX_CLAIMS_A_SEAT = 3;
export const MAX_ROOMS = 10_000;
export const MAX_SHOWS = 200;
export const ROOMS_A_PAGE = 50;
export const MAX_KEEP_DAYS = 3650;
/** In one room, counting those who were removed. */
export const MAX_EVER_JOINED = 5000;
export const MAX_SOCKETS_A_TOKEN = 8;
export const MAX_DISPLAYS = 200;
export const MAX_DISPLAYS_AN_ADDRESS = 50;
export const MAX_CONNECTIONS_AN_ADDRESS = 10_000;
/** Requests from one address, in one queue. */
export const MAX_WAITING = 10_000;

// In milliseconds.
export const HEADERS_WITHIN = 15_000;
export const HANDSHAKE_WITHIN = 15_000;
export const REQUEST_WITHIN = 120_000;

/** Every phone fetches the logo. */
const MAX_LOGO_MEGABYTES = 2;

/** For an operator’s logo and sounds. */
export const UPLOAD_LIMITS = {
  picture: {
    bytes: MAX_LOGO_MEGABYTES * 2 ** 20,
    tooLarge: msg('A logo can be up to {most} MB. Make it smaller.', { most: MAX_LOGO_MEGABYTES }),
  },
  sound: {
    bytes: MAX_MEDIA_BYTES,
    tooLarge: msg('A sound can be up to {most} MB. Shorten it, or save it as MP3.', { most: MAX_MEDIA_MEGABYTES }),
  },
};
