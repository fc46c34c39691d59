import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FILES, privateFile } from '../sqlite/data-folder';
import { takeLock } from '../sqlite/lock';
import { copyRows, type Installation } from './rows';
import { readSqlite, writeSqlite } from './sqlite-file';

/** A folder with only these is empty. The second comes with a freshly formatted volume. */
const HARMLESS: string[] = [FILES.lock, 'lost+found'];

export function inFolder(folder: string): Installation {
  const [database, key] = [join(folder, FILES.database), join(folder, FILES.hostKey)];

  async function checkEmpty() {
    if ((await readdir(folder)).some((name) => !HARMLESS.includes(name)))
      throw new Error('that folder is not empty, so choose another with --data');
  }

  return {
    place: folder,

    async read(use) {
      // Opening it would make one.
      if (!existsSync(database)) throw new Error('it has no Showcaller data that this user can read, so check --data');
      const hostKey = (await readFile(key, 'utf8')).trim();
      return readSqlite(database, (db) => use({ db, hostKey }));
    },

    async fill({ db: from, hostKey }) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      // A folder that is refused is not left with a lock file.
      if (!existsSync(join(folder, FILES.lock))) await checkEmpty();
      const unlock = takeLock(await privateFile(folder, FILES.lock));
      if (!unlock) throw new Error('a running Showcaller is using that folder');
      try {
        await checkEmpty();
        await writeSqlite(database, (db) => copyRows(from, db));
        await writeFile(key, `${hostKey}\n`, { mode: 0o600, flush: true }).catch(async (fault: unknown) => {
          await Promise.all([database, key].map((file) => rm(file, { force: true })));
          throw fault;
        });
      } finally {
        unlock();
      }
    },
  };
}
