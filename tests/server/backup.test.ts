import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { readArchive, writeArchive } from '@/server/store/backup/archive';
import { backUp, restore } from '@/server/store/backup/backup';
import { inFolder } from '@/server/store/backup/folder';
import { writeSqlite } from '@/server/store/backup/sqlite-file';
import { openDataFolder } from '@/server/store/sqlite/data-folder';
import { roomOn } from './client';
import { furnish } from './furnish';
import { expectFurnished } from './furnished';
import { createRoom, startServer, tempFile, tempFolder } from './support';

// Written by write-backup-fixture.ts. Once a format is released its fixture never changes.
const FIXTURE = join(import.meta.dirname, '../fixtures/backups/format-1');

const newFile = () => join(tempFolder(), 'backup.db');
const filesIn = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);

async function restored(file) {
  const data = join(tempFolder(), 'new', 'data');
  await restore({ data }, file);
  return startServer({ data });
}

function run(file, statement) {
  const database = new Database(file);
  database.exec(statement);
  database.close();
  return file;
}

async function storedWith(statement) {
  const data = tempFolder();
  await restore({ data }, `${FIXTURE}.db`);
  run(join(data, 'showcaller.db'), statement);
  return { data };
}

test('a backup of a running server restores to one that plays on, and both are private', async () => {
  const [server, file] = [await startServer(), newFile()];
  const known = await furnish(server);
  expect(await backUp(server, file)).toContain('Backed up 1 room,');
  const copy = await restored(file);
  await expectFurnished(copy, known);
  expect(readdirSync(dirname(file))).toEqual(['backup.db']);
  const files = [file, ...readdirSync(copy.data).map((name) => join(copy.data, name))];
  if (process.platform !== 'win32') for (const one of files) expect(statSync(one).mode & 0o777).toBe(0o600);
});

test('a backup of format 1 still restores', async () =>
  expectFurnished(await restored(`${FIXTURE}.db`), JSON.parse(readFileSync(`${FIXTURE}.json`, 'utf8'))));

test('a backup is of one moment, though the show goes on meanwhile', async () => {
  const [room, file] = [await createRoom({}), newFile()];
  await room.join('Before');
  await inFolder(room.server.data).read(async (snapshot) => {
    await snapshot.db.selectFrom('rooms').select('code').execute();
    await room.join('During');
    await writeArchive(file, snapshot);
  });
  expect((await roomOn(await restored(file), room).view()).players).toMatchObject([{ name: 'Before' }]);
});

test('every row of every table comes back, across slices and from a damaged room too', async () => {
  const [from, data, file] = [tempFolder(), tempFolder(), newFile()];
  const { store } = await openDataFolder(from);
  const put = Array.from({ length: 450 }, (_, n) => ({ kind: ['a', 'B', 'é'][n % 3], place: n, json: `"${n}"` }));
  for (const code of ['BCDF', 'GHJK'])
    await store.create(code, 'key', { revision: 7, at: 0.1 + 0.2, head: '{', put, remove: [] });
  for (let n = 0; n < 17; n++) await store.putBlob(`${n}`, Buffer.from([n, 0, 255]));
  await store.putEntry({ kind: 'new', id: 'one', json: '1' });
  await store.close();
  await backUp({ data: from }, file);
  await restore({ data }, file);
  function dump(folder) {
    const database = new Database(join(folder, 'showcaller.db'));
    const tables = database.prepare(`select name from sqlite_master where type = 'table' and name not like 'kysely%'`);
    const rows = tables.all().flatMap(({ name }) => database.prepare(`select * from ${name}`).all());
    database.close();
    return rows.map((row) => JSON.stringify(row)).sort();
  }
  expect(dump(data)).toHaveLength(2 + 900 + 17 + 1);
  expect(dump(data)).toEqual(dump(from));
});

describe('backup', () => {
  test('never overwrites, even a file that appears meanwhile', async () => {
    const [file, late] = [tempFile('backup.db', 'mine'), newFile()];
    await expect(backUp(await startServer(), file)).rejects.toThrow('that file exists');
    await expect(writeSqlite(late, async () => writeFileSync(late, 'mine'))).rejects.toThrow('already exists');
    for (const one of [file, late]) expect(filesIn(dirname(one))).toEqual([['backup.db', btoa('mine')]]);
  });

  test('leaves no file if the process exits half-way', async () => {
    const [file, others] = [newFile(), process.listeners('exit')];
    await writeSqlite(file, async () => {
      expect(readdirSync(dirname(file))).toEqual([expect.stringMatching(/\.partial$/)]);
      for (const listener of process.listeners('exit')) if (!others.includes(listener)) listener(1);
      expect(readdirSync(dirname(file))).toEqual([]);
      throw new Error('exited');
    }).catch(({ message }) => expect(message).toBe('exited'));
    expect(process.listeners('exit')).toEqual(others);
  });

  test.each([
    ['a folder with no data', () => ({ data: tempFolder() }), 'no Showcaller data'],
    ['newer tables', () => storedWith(`insert into kysely_migration values ('999-later', '')`), 'newer Showcaller'],
    ['a failure half-way', () => storedWith('drop table blobs'), 'no such table'],
  ])('leaves no file, given %s', async (_, source, why) => {
    const file = newFile();
    await expect(backUp(await source(), file)).rejects.toThrow(why);
    expect(filesIn(dirname(file))).toEqual([]);
  });
});

describe('restore', () => {
  const bytes = () => readFileSync(`${FIXTURE}.db`);
  const fileOf = (content) => tempFile('backup.db', content);
  const edited = (statement) => run(fileOf(bytes()), statement);
  async function ofNewerRoom() {
    const file = newFile();
    await backUp(await storedWith(`update rooms set head = '{"format":99}'`), file);
    return file;
  }

  test.each([
    ['no file', newFile, 'no such file'],
    ['an empty file', () => fileOf(''), 'not a file from showcaller backup'],
    ['a spreadsheet', () => fileOf('question,answer\n'.repeat(20)), 'not a file from showcaller backup'],
    ['another database', () => run(newFile(), 'create table t (a)'), 'not a file from showcaller backup'],
    ['half a file', () => fileOf(bytes().subarray(0, bytes().length / 2)), 'damaged'],
    ['a changed letter', () => edited(`update parts set json = replace(json, '"Jo"', '"Ja"')`), 'damaged'],
    ['a changed key', () => edited(`update backup set hostKey = 'other'`), 'damaged'],
    ['a missing row', () => edited('delete from blobs where rowid = 1'), 'damaged'],
    ['a newer format', () => edited('pragma user_version = 99'), 'newer Showcaller'],
    ['newer tables', () => edited(`insert into kysely_migration values ('999-later', '')`), 'newer Showcaller'],
    ['a newer room', ofNewerRoom, 'newer Showcaller'],
  ])('refuses %s by name, and makes nothing', async (_, make, why) => {
    const [file, data] = [await make(), join(tempFolder(), 'data')];
    const before = filesIn(dirname(file));
    const { message } = await restore({ data }, file).catch((fault) => fault);
    expect(message).toContain(`Cannot restore ${file} to ${data}: `);
    expect(message).toContain(why);
    expect([existsSync(data), filesIn(dirname(file))]).toEqual([false, before]);
  });

  test('refuses a folder that is in use or not empty, and changes nothing there', async () => {
    const { server } = await createRoom({});
    await expect(restore(server, `${FIXTURE}.db`)).rejects.toThrow('a running Showcaller is using that folder');
    await server.close();
    const stopped = tempFolder();
    cpSync(server.data, stopped, { recursive: true });
    for (const data of [stopped, dirname(tempFile('notes.txt'))]) {
      const before = filesIn(data);
      await expect(restore({ data }, `${FIXTURE}.db`)).rejects.toThrow('that folder is not empty');
      expect(filesIn(data)).toEqual(before);
    }
  });

  test('reads a file that cannot be written to', async () => {
    const file = newFile();
    writeFileSync(file, bytes(), { mode: 0o400 });
    expect(await readArchive(file, async ({ hostKey }) => hostKey)).toMatch(/^[\w-]{24}$/);
  });
});
