import { openDatabase } from './libsql';

/** Long enough for two servers that start at once to settle which of them stays. */
const PATIENCE = 250;

/**
 * Holds a transaction open on an empty database. The system ends that with the process, however it dies, so no lock is
 * ever stale. Gives the function that lets go, which has to be kept, or null if another server holds it.
 */
export function takeLock(file: string): (() => void) | null {
  const database = openDatabase(file, PATIENCE);
  try {
    database.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return () => void (database.open && database.close());
  } catch (fault) {
    database.close();
    if ((fault as { code?: string }).code === 'SQLITE_BUSY') return null;
    throw fault;
  }
}
