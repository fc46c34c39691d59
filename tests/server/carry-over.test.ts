import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { DAY } from '@/lib/timing/time';
import { backUp, restore } from '@/server/store/backup/backup';
import { newRoomOn } from './client';
import { startServer, tempFile, tempFolder } from './support';
import { filesWith, hasMedia, holdRetention, tracesOf } from './traces';

// Commit 4cd4517 wrote these, before the host had tables: a finished game of Pig, a Chase, and a rehearsal.
const fixture = (name) => join(import.meta.dirname, '../fixtures', name);
const known = JSON.parse(readFileSync(fixture('database/three-rooms.json'), 'utf8'));

function oldFolder(statement = '') {
  const data = join(tempFile('host-key', 'an old key\n'), '..');
  copyFileSync(fixture('database/three-rooms.db'), join(data, 'showcaller.db'));
  const database = new Database(join(data, 'showcaller.db'));
  database.exec(statement);
  database.close();
  return data;
}

async function restored(file) {
  const data = tempFolder();
  await restore({ data }, file);
  return data;
}

async function backedUpUnopened() {
  const file = join(tempFolder(), 'backup.db');
  await backUp({ data: oldFolder() }, file);
  return restored(file);
}

describe.each([
  ['a data folder', oldFolder],
  ['a backup', () => restored(fixture('backups/three-rooms.db'))],
  ['a new backup of a folder', backedUpUnopened],
])('%s from before the host had tables', (_, folder) => {
  test('E17: gives the host the latest settings and brand, and the asked questions, with every room gone', async () => {
    const first = await startServer({ data: await folder() });
    for (const { code } of [known.first, known.latest, known.rehearsal])
      expect((await first.asHost('DELETE', `/rooms/${code}`)).status).toBe(200);
    await first.close();
    const server = await startServer({ data: first.data });
    expect((await (await newRoomOn(server)).view()).preferences).toMatchObject(known.preferences);
    expect([...server.library.lastAsked.keys()].sort()).toEqual(known.lastAsked);
    expect([await hasMedia(server, known.media.logo), await hasMedia(server, known.media.sound)]).toEqual([true, true]);
  });

  test('E19: keeps its media, used or not, until the last room that used it is deleted', async () => {
    const later = holdRetention();
    const server = await startServer({ data: await folder() });
    const left = () => Promise.all([known.media.oldLogo, known.media.inSavedGame].map((id) => hasMedia(server, id)));
    for (let look = 0; look < 2; look++) await later(2 * DAY);
    expect(await left()).toEqual([true, true]);
    await server.asHost('DELETE', `/rooms/${known.first.code}`);
    expect(await left()).toEqual([false, true]);
  });
});

test('damaged settings give way to the ones before them', async () => {
  const data = oldFolder(`update parts set json = '{' where room <> '${known.first.code}'`);
  const { preferences } = await (await newRoomOn(await startServer({ data }))).view();
  expect(preferences.brand.title).toBe('Year 9 quiz');
});

test('E19: a deletion also wipes what was left in free pages before', async () => {
  const data = oldFolder(`
    insert into parts values ('${known.first.code}', 'past', 9999, replace(hex(zeroblob(9000)), '00', 'Persephone'), 0);
    delete from parts where place = 9999; pragma wal_checkpoint(truncate)`);
  const server = await startServer({ data });
  expect(filesWith(data, 'Persephone')).toContain('showcaller.db');
  await server.asHost('DELETE', `/rooms/${known.first.code}`);
  for (const name of ['Persephone', 'Wilhelmina', 'Year 9']) expect(await tracesOf(server, name)).toEqual([]);
});
