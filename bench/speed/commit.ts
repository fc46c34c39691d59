import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { inTurn, now, pause } from './timing';

/** More pages than SQLite lets its log grow to. From then on it writes over the file, as in a server long up. */
const FILLING = 1200;

/** The least that saving can cost: one small row in one durable transaction, on the disk that the servers use. */
export function openCommits() {
  const folder = mkdtempSync(join(tmpdir(), 'showcaller-bench-'));
  const database = new Database(join(folder, 'commit.db'));
  database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    CREATE TABLE rooms (id INTEGER PRIMARY KEY, head TEXT); INSERT INTO rooms VALUES (1, '')`);
  const update = database.prepare('UPDATE rooms SET head = ? WHERE id = 1');
  let revision = 0;
  function timeOne(): number {
    const head = String(++revision).padEnd(1000);
    const start = now();
    update.run(head);
    return now() - start;
  }
  while (revision < FILLING) timeOne();
  return {
    time: (commits: number) => inTurn(commits, () => pause().then(timeOne)),
    close() {
      database.close();
      rmSync(folder, { recursive: true });
    },
  };
}
