import { msg, sentences, type Words } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import { inEnglish } from './translators';

/** The disk's and the database's troubles, in words for someone who is running a show. A quota or a failing disk gives an I/O error. */
const PLAIN_WORDS = Object.entries({
  SQLITE_FULL: msg('the server’s disk is full'),
  SQLITE_IOERR: msg('the server’s disk is full or failing'),
  SQLITE_BUSY: msg('another program is holding the server’s database'),
  SQLITE_CORRUPT: msg('the server’s database is damaged'),
  SQLITE_NOTADB: msg('the server’s database is damaged'),
  ENOSPC: msg('the server’s disk is full'),
  EDQUOT: msg('the server’s disk is full'),
  ECONNREFUSED: msg('the database is not answering'),
});

/** SQLite's codes come in families, such as `SQLITE_IOERR_WRITE`. */
export const hasCode = (fault: unknown, ...families: string[]): boolean =>
  fault instanceof Error && 'code' in fault && families.some((family) => String(fault.code).startsWith(family));

/** A fault of our own, which a screen can show in its language. */
export class Explained extends Error {
  constructor(
    readonly words: Words,
    options?: ErrorOptions,
  ) {
    super(inEnglish(words), options);
  }
}

/** A fault's cause, for a screen. What a library says of its own stays in English. */
export function explain(fault: unknown): Words {
  if (fault instanceof Explained) return fault.words;
  if (!(fault instanceof Error)) return String(fault);
  return PLAIN_WORDS.find(([family]) => hasCode(fault, family))?.[1] ?? fault.message;
}

/** The same, for the command line. */
export const causeOf = (fault: unknown): string => inEnglish(explain(fault));

/** Null if it meets a damaged page. */
export const unlessDamaged = <T>(read: () => Promise<T>): Promise<T | null> =>
  read().catch((fault: Error) => (hasCode(fault, 'SQLITE_CORRUPT', 'SQLITE_NOTADB') ? null : Promise.reject(fault)));

/** A driver's errors have nothing in common, so they are known by where they came from. */
const storeFaults = new WeakSet<Error>();

export function blameStore(fault: unknown): never {
  if (fault instanceof Error) storeFaults.add(fault);
  throw fault;
}

/** The disk or the database has failed, and not our code. */
export const isOutage = (fault: unknown): boolean =>
  storeFaults.has(fault as Error) || hasCode(fault, 'ENOSPC', 'EDQUOT');

/** A fault that is worth trying again later. Over HTTP it is a 503. */
export class Outage extends Refusal {
  constructor(message: Words) {
    super('fault', message);
  }
}

export const NO_DATABASE = new Outage(msg('The database is not answering.'));

/** The answer to a request that threw. */
export const failed = (fault: unknown): Refusal =>
  isOutage(fault)
    ? new Refusal('not-saved', msg('The server cannot use its storage: {cause}.', { cause: explain(fault) }))
    : new Refusal('fault', msg('Something went wrong on the server: {cause}', { cause: explain(fault) }));

export function notOpened(code: string, fault: unknown): Refusal {
  const message = msg('Room {code} could not be opened. {cause}', { code, cause: explain(fault) });
  return isOutage(fault) ? new Outage(message) : new Refusal('fault', message);
}

export const notSaved = (fault: unknown): Refusal =>
  new Refusal('not-saved', msg('That could not be saved, so it did not happen: {cause}.', { cause: explain(fault) }));

/** `done` is a sentence that says what did happen. */
export const notPurged = (done: Words, fault: unknown): Refusal =>
  new Outage(
    sentences(
      done,
      msg('The files have not been wiped yet: {cause}. Showcaller tries again every hour.', { cause: explain(fault) }),
    ),
  );
