import { readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '@/lib/timing/time';
import { LOOK_EVERY } from '@/server/host/retention';
import { restore } from '@/server/store/backup/backup';
import { openDataFolder } from '@/server/store/sqlite/data-folder';
import { newRoomOn, roomOn } from './client';
import { createRoom, startServer, tempFolder } from './support';
import { filesWith, holdRetention } from './traces';

const backupsIn = (data) =>
  readdirSync(data)
    .filter((name) => name.startsWith('daily-'))
    .sort()
    .map((name) => join(data, name));

async function restored(file) {
  const data = tempFolder();
  await restore({ data }, file);
  return startServer({ data });
}

const namesIn = async (server, room) => (await roomOn(server, room).view()).players.map(({ name }) => name);

test('one is made each day, and the latest three are kept, privately', async () => {
  const later = holdRetention();
  const server = await startServer();
  await later(0);
  expect(backupsIn(server.data)).toEqual([]);
  const room = await newRoomOn(server);
  for (const name of ['A', 'B', 'C', 'D']) await room.join(name).then(() => later(DAY));
  await room.join('Too late');
  expect(await later(0)).toBe(LOOK_EVERY);
  const files = backupsIn(server.data);
  if (process.platform !== 'win32')
    expect(files.map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
  const names = [];
  for (const file of files) names.push((await namesIn(await restored(file), room)).join(''));
  expect([names, server.logged]).toEqual([['AB', 'ABC', 'ABCD'], []]);
});

test('deleting a room and forgetting a person reach every one, and other rooms stay as they were', async () => {
  const later = holdRetention();
  const server = await startServer();
  const [deleted, forgetful, other] = [await newRoomOn(server), await newRoomOn(server), await newRoomOn(server)];
  await deleted.join('Wilhelmina');
  const { id } = await forgetful.join('Persephone');
  await forgetful.join('Al');
  await other.join('Jo');
  await later(0);
  await later(DAY);
  await other.join('Later');
  const files = backupsIn(server.data);
  expect(filesWith(server.data, 'Wilhelmina').filter((name) => name.startsWith('daily-'))).toHaveLength(2);

  expect((await server.asHost('DELETE', `/rooms/${deleted.code}`)).status).toBe(200);
  expect(filesWith(server.data, 'Wilhelmina')).toEqual([]);
  await forgetful.act('room.forgetPlayer', { player: id });
  expect([filesWith(server.data, 'Persephone'), backupsIn(server.data)]).toEqual([[], files]);
  const copy = await restored(files[0]);
  expect([await namesIn(copy, other), await namesIn(copy, forgetful)]).toEqual([
    ['Jo'],
    expect.arrayContaining(['Al']),
  ]);
});

test('a wipe that a crash prevented reaches them after the restart, and one that is damaged is deleted', async () => {
  const later = holdRetention();
  const room = await createRoom({});
  const { data } = room.server;
  await room.join('Wilhelmina');
  await later(0);
  await later(DAY);
  await room.server.close();
  const [damaged, sound] = backupsIn(data);
  truncateSync(damaged, statSync(damaged).size - 4096);
  const { store } = await openDataFolder(data);
  await store.remove(room.code);
  await store.close();
  await startServer({ data });
  await later(0);
  expect([filesWith(data, 'Wilhelmina'), backupsIn(data)]).toEqual([[], [sound]]);
});

async function withLongBackup() {
  const data = tempFolder();
  const { store, backUpDaily } = await openDataFolder(data);
  onTestFinished(store.close);
  const first = { revision: 0, at: 0, head: 'Wilhelmina', put: [], remove: [] };
  await store.create('BCDF', 'key', first);
  for (let n = 0; n < 40; n++) await store.putBlob(`${n}`, Buffer.alloc(100));
  const stop = new AbortController();
  const backingUp = backUpDaily(0, stop.signal);
  while (backupsIn(data).length === 0) await new Promise(setImmediate);
  return { data, store, first, stop, backingUp };
}

test('a room saves while one is being made, and a deletion meanwhile reaches it', async () => {
  const { data, store, first, backingUp } = await withLongBackup();
  await Promise.all([
    store.commit('BCDF', { ...first, revision: 1 }),
    store.remove('BCDF').then(() => store.purge(['BCDF'])),
  ]);
  expect(filesWith(data, 'Wilhelmina')).toEqual([]);
  await backingUp;
  expect([filesWith(data, 'Wilhelmina'), backupsIn(data).length]).toEqual([[], 1]);
});

test('a stop does not wait for one, and leaves nothing of it', async () => {
  const { data, stop, backingUp } = await withLongBackup();
  stop.abort();
  await backingUp;
  expect(backupsIn(data)).toEqual([]);
});
