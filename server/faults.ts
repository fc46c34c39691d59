import { Refusal } from '@/lib/refusal';

/** SQLite's troubles, in words for someone who is running a show. A quota or a failing disk gives an I/O error. */
const PLAIN_WORDS = Object.entries({
  SQLITE_FULL: 'the server’s disk is full',
  SQLITE_IOERR: 'the server’s disk is full or failing',
  SQLITE_BUSY: 'another program is holding the server’s database',
});

export function causeOf(fault: unknown): string {
  if (!(fault instanceof Error)) return String(fault);
  const code = 'code' in fault ? String(fault.code) : '';
  return PLAIN_WORDS.find(([family]) => code.startsWith(family))?.[1] ?? fault.message;
}

export const NO_DATABASE = new Refusal('fault', 'The database is not answering.');

export const notSaved = (fault: unknown): Refusal =>
  new Refusal('not-saved', `That could not be saved, so it did not happen: ${causeOf(fault)}.`);

export const notPurged = (done: string, fault: unknown): Refusal =>
  new Refusal(
    'fault',
    `${done}, but the files have not been wiped yet: ${causeOf(fault)}. Showcaller tries again every hour.`,
  );
