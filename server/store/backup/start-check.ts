import { constants, copyFile, chmod, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { causeOf, unlessDamaged } from '../../faults';
import { DAILY, FILES, filesLike, LOGS, removeFiles, UNFINISHED } from '../sqlite/files';
import { checkTables, copyRows } from './rows';
import { describeLoss, isSound, soundRows } from './salvage';
import { readSqlite, writeSqlite } from './sqlite-file';

// What a start does about a database that is damaged or gone. The caller holds the folder's lock.

/** Starting would hide a loss. `advice` says what to do in its place. */
export class LostDatabase extends Error {
  constructor(
    why: string,
    readonly advice: string,
  ) {
    super(why);
  }
}

/** Null if there is no such file. */
const sizeOf = (file: string): Promise<number | null> =>
  stat(file).then(
    ({ size }) => size,
    (fault: NodeJS.ErrnoException) => (fault.code === 'ENOENT' ? null : Promise.reject(fault)),
  );

type Condition = 'missing' | 'empty' | 'unreadable' | 'damaged' | 'sound';

async function conditionOf(folder: string): Promise<Condition> {
  const database = join(folder, FILES.database);
  const size = await sizeOf(database);
  if (!size) return size === null ? 'missing' : 'empty';
  const sound = await unlessDamaged(() => readSqlite(database, isSound));
  return sound === null ? 'unreadable' : sound ? 'sound' : 'damaged';
}

/** Copies the database and its log to a name of their own, for recovery tools, and gives that. */
async function keepDamaged(folder: string): Promise<string> {
  const [database, kept] = [FILES.database, `damaged-${new Date().toISOString().replace(/[:.]/g, '-')}.db`];
  for (const ending of ['', '-wal']) {
    const [from, to] = [join(folder, database + ending), join(folder, kept + ending)];
    if (await sizeOf(from)) await copyFile(from, to, constants.COPYFILE_FICLONE).then(() => chmod(to, 0o600));
  }
  return join(folder, kept);
}

/** A log that outlived its database would be read into the next. */
const removeLogs = (folder: string) => removeFiles(LOGS.map((ending) => join(folder, FILES.database + ending)));

/** Makes way for a restore. False, with nothing changed, if the folder has a database that a start could use. */
export async function clearLostDatabase(folder: string): Promise<boolean> {
  const database = join(folder, FILES.database);
  if (await sizeOf(database)) {
    const untouched = `${pathToFileURL(database).href}?immutable=1`;
    if (await unlessDamaged(() => readSqlite(untouched, () => Promise.resolve(true)))) return false;
    await keepDamaged(folder);
  }
  await removeLogs(folder);
  await removeFiles(await filesLike(folder, UNFINISHED));
  return true;
}

/** SQLite can neither delete nor wipe around a damaged page, so all that is sound goes into a new file. */
async function mend(folder: string): Promise<{ lost: string[]; kept: string }> {
  const database = join(folder, FILES.database);
  const lost: string[] = [];
  let kept = '';
  await writeSqlite(
    database,
    async (to) => {
      await readSqlite(database, async (db) => {
        await checkTables(db);
        await copyRows({ db, rows: soundRows(db, lost) }, to);
      });
      kept = await keepDamaged(folder);
      await removeLogs(folder);
    },
    { replace: true },
  );
  return { lost, kept };
}

/** As the host has to type it. A checkout has no `showcaller` on the path. */
const RESTORE = `${process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'showcaller'} restore`;

const offer = (backup: string, folder: string) =>
  `the daily backup of ${DAILY.exec(basename(backup))?.[1]}, run: ${RESTORE} "${backup}" --data "${folder}"`;

async function afterMending(folder: string, backup: string | undefined): Promise<string[]> {
  try {
    const { lost, kept } = await mend(folder);
    return [
      `The database was damaged, and has been mended. ${describeLoss(lost)}`,
      `The damaged file is kept as ${kept}, until a room is next deleted or a person forgotten.`,
      ...(backup && lost.length > 0 ? [`To open ${offer(backup, `${folder}-restored`)}`] : []),
    ];
  } catch (fault) {
    return [`The database is damaged, and could not be mended: ${causeOf(fault)}. The next start tries again.`];
  }
}

const WHY = {
  missing: `${FILES.database} is missing`,
  empty: `${FILES.database} has been emptied`,
  unreadable: `${FILES.database} is damaged, or is not a database`,
};

/** Mends what it can, and gives what the host has to be told. Throws rather than start as if nothing had been there. */
export async function checkDatabase(folder: string): Promise<string[]> {
  const condition = await conditionOf(folder);
  const unfinished = await filesLike(folder, UNFINISHED);
  const backup = (await filesLike(folder, DAILY)).at(-1);
  if (condition === 'sound' || condition === 'damaged') {
    await removeFiles(unfinished);
    return condition === 'sound' ? [] : afterMending(folder, backup);
  }
  const afresh = 'To start afresh, choose another folder with --data.';
  if (unfinished.some((file) => basename(file).startsWith(FILES.database)))
    throw new LostDatabase('a restore into it was cut short', `Run that restore again. ${afresh}`);
  if (backup) throw new LostDatabase(WHY[condition], `${afresh} To go back to ${offer(backup, folder)}`);
  const used = Boolean(await sizeOf(join(folder, FILES.hostKey)));
  if (condition === 'unreadable' || (condition === 'empty' && used))
    throw new LostDatabase(WHY[condition], `${afresh} If you have a backup, run: ${RESTORE} FILE --data "${folder}"`);
  return used ? [`${WHY.missing}, so Showcaller has started with no rooms or imported packs.`] : [];
}
