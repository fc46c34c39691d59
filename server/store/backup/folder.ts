import { existsSync, statSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DAILY, DAMAGED, FILES, LOGS, privateFile, UNFINISHED } from '../sqlite/files';
import { takeLock } from '../sqlite/lock';
import { copyRows, type Installation } from './rows';
import { isSound, soundRows } from './salvage';
import { readSqlite, writeSqlite } from './sqlite-file';
import { clearLostDatabase } from './start-check';

/** The last comes with a freshly formatted volume. */
const USUAL = [...Object.values(FILES), ...LOGS.map((ending) => FILES.database + ending), 'lost+found'];

const isUsual = (name: string) => USUAL.includes(name) || [DAILY, DAMAGED, UNFINISHED].some((one) => one.test(name));

const NOT_EMPTY = 'that folder is not empty, so choose another with --data';

export function inFolder(folder: string): Installation {
  const [database, key] = [join(folder, FILES.database), join(folder, FILES.hostKey)];

  return {
    place: folder,

    async read(use) {
      // Opening it would make one.
      if (!existsSync(database)) throw new Error('it has no Showcaller data that this user can read, so check --data');
      if (statSync(database).size === 0)
        throw new Error(
          `${FILES.database} has been emptied. Start Showcaller on that folder to see what can be restored`,
        );
      const hostKey = (await readFile(key, 'utf8')).trim();
      return readSqlite(database, async (db) => {
        if (await isSound(db)) return use({ db, hostKey });
        const lost: string[] = [];
        return use({ db, hostKey, rows: soundRows(db, lost), lost });
      });
    },

    async fill(snapshot) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      // Before the lock, so that somebody else's folder is not left with a lock file.
      if (!(await readdir(folder)).every(isUsual)) throw new Error(NOT_EMPTY);
      const unlock = takeLock(await privateFile(folder, FILES.lock));
      if (!unlock) throw new Error('a running Showcaller is using that folder');
      try {
        if (!(await clearLostDatabase(folder))) throw new Error(NOT_EMPTY);
        // The database gets its name last, so until then the restore can be run again.
        await writeSqlite(
          database,
          async (db) => {
            await copyRows(snapshot, db);
            await writeFile(key, `${snapshot.hostKey}\n`, { mode: 0o600, flush: true });
          },
          { replace: true },
        );
      } finally {
        unlock();
      }
    },
  };
}
