import { pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

/** A healthy server says nothing at this level, so a laptop's terminal keeps its QR code in view. */
export const USUAL_LEVEL = 'warn';

export interface LogOptions {
  logLevel?: (typeof LOG_LEVELS)[number];
  /** Takes the lines in place of stderr. */
  logTo?: DestinationStream;
}

const CAUSES_SHOWN = 3;

/** Parsers and databases quote the data that upset them, which may be a name, an answer or a key. */
const unquoted = (text: string) => text.replace(/["'“].*["'”]/s, '…');

/** An allow-list, like a view: a driver's error has other fields, which hold whole rows and its password. */
function describe(fault: unknown, depth = 0): object {
  if (!(fault instanceof Error)) return { message: unquoted(String(fault)) };
  const { name, message, stack = '', cause, code } = fault as NodeJS.ErrnoException;
  return {
    type: name,
    message: unquoted(message),
    code,
    stack: stack.replace(message, '').match(/(?<=^ +at ).*/gm) ?? undefined,
    cause: cause === undefined || depth === CAUSES_SHOWN ? undefined : describe(cause, depth + 1),
  };
}

/** JSON lines, on stderr because the banner on stdout holds the host key. */
export const createLog = ({ logLevel = USUAL_LEVEL, logTo = process.stderr }: LogOptions): Logger =>
  pino(
    {
      level: logLevel,
      base: null,
      messageKey: 'message',
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { error: (fault) => describe(fault) },
    },
    logTo,
  );
