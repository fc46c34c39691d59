import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Instant } from '@/lib/timing/time';
import { checkSpace } from '../../disk';
import { oneAtATime } from '../../one-at-a-time';
import { DAILY, DAMAGED, FILES, filesLike, removeFiles } from '../sqlite/files';
import type { Store } from '../store';
import { rewriteArchive, writeArchive } from './archive';
import { rowsOf, type Database, type Row, type Slice } from './rows';
import { readSqlite } from './sqlite-file';

const KEPT = 3;

/** An entry for each room that the backups have yet to be rid of, so that a crash cannot make us forget. */
const UNWIPED = 'unwiped';

/** Makes that day's backup, unless there is one. It gives up without a fault once `stop` is signalled. */
export type BackUpDaily = (now: Instant, stop: AbortSignal) => Promise<void>;

async function* until(stop: AbortSignal, slices: AsyncIterable<Slice>): AsyncGenerator<Slice> {
  for await (const slice of slices) {
    stop.throwIfAborted();
    yield slice;
  }
}

/** A backup's rows, with these rooms as they are now, or without them if they are gone. */
async function* updated(backup: Database, live: Database, codes: ReadonlySet<unknown>): AsyncGenerator<Slice> {
  // A league can hold its rooms' names.
  const isStale = (table: string, row: Row) =>
    codes.has(row.code ?? row.room) || (table === 'entries' && row.kind === 'league');
  for await (const { table, rows } of rowsOf(backup)) yield { table, rows: rows.filter((row) => !isStale(table, row)) };
  for await (const { table, rows } of rowsOf(live, ['rooms', 'parts', 'owners', 'entries']))
    yield { table, rows: rows.filter((row) => isStale(table, row)) };
}

/**
 * Keeps a few backups in the data folder, and gives a store whose purges reach them. They are copied a few rows at a
 * time on a connection of their own, so rooms play on in between.
 */
export function withDailyBackups(store: Store, folder: string, hostKey: string) {
  const database = join(folder, FILES.database);
  // A backup that began before a purge would bring back what that had wiped.
  const inTurn = oneAtATime();

  const backUpDaily: BackUpDaily = (now, stop) =>
    inTurn(async () => {
      const file = join(folder, `daily-${new Date(now).toLocaleDateString('sv')}.backup`);
      const earlier = await filesLike(folder, DAILY);
      if (earlier.includes(file) || ((await store.count()) === 0 && (await store.entries()).length === 0)) return;
      await checkSpace(folder, (await stat(database)).size);
      await readSqlite(database, (db) => writeArchive(file, { db, hostKey, rows: until(stop, rowsOf(db)) }));
      await removeFiles(earlier.slice(0, 1 - KEPT));
    }).catch((fault: unknown) => {
      if (!stop.aborted) throw fault;
    });

  async function wipe(file: string, codes: ReadonlySet<string>): Promise<void> {
    const held = await readSqlite(file, (db) => db.selectFrom('rooms').select('code').execute());
    const stale = new Set(held.map(({ code }) => code).filter((code) => codes.has(code)));
    if (stale.size === 0) return;
    await checkSpace(folder, (await stat(file)).size);
    await readSqlite(database, (live) => rewriteArchive(file, (backup) => updated(backup, live, stale)));
  }

  const note = (code: string) => store.putEntry({ kind: UNWIPED, id: code, json: '{}' });

  async function purge(given: string[]): Promise<void> {
    const noted = (await store.entries(UNWIPED)).map(({ id }) => id);
    const codes = new Set([...noted, ...given]);
    for (const code of given) if (!noted.includes(code)) await note(code);
    await removeFiles(await filesLike(folder, DAMAGED));
    // A backup that cannot be wiped cannot be kept.
    for (const file of await filesLike(folder, DAILY)) await wipe(file, codes).catch(() => removeFiles([file]));
    await store.purge(given);
    for (const code of codes) await store.removeEntry(UNWIPED, code);
  }

  const wiping: Store = {
    ...store,
    remove: (code, revision) => note(code).then(() => store.remove(code, revision)),
    purge: (codes) => inTurn(() => purge(codes)),
    isPurgeOwed: async () => (await store.isPurgeOwed()) || (await store.entries(UNWIPED)).length > 0,
  };
  return { store: wiping, backUpDaily };
}
