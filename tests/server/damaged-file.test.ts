import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { banner } from '@/server/cli/banner';
import { backUp, restore } from '@/server/store/backup/backup';
import { openDataFolder } from '@/server/store/sqlite/data-folder';
import { picture } from '../support/media';
import { newRoomOn, roomOn } from './client';
import { createRoom, startServer, tempFolder } from './support';
import { filesWith, holdRetention } from './traces';
import { PAGE, zeroPages } from './zero-pages';

const databaseIn = (data) => join(data, 'showcaller.db');

function copyOf(folder) {
  const data = tempFolder();
  cpSync(folder, data, { recursive: true });
  return data;
}

/** The first byte of a page of rows. */
const TABLE_PAGE = 13;
/** The same, of a page that leads to those. */
const INTERIOR_PAGE = 5;

const CODES = ['BBBB', 'CCCC', 'DDDD'];

/** Three rooms over several pages. Their long parts would be cut in the middle of a character. */
async function threeRooms() {
  const data = tempFolder();
  const { store } = await openDataFolder(data);
  for (const code of CODES) {
    const put = [1, 1000, 3000].map((length, place) => ({ kind: 'a', place, json: `"${code}${'李'.repeat(length)}"` }));
    await store.create(code, 'key', { revision: 0, at: 0, head: 'h'.repeat(2500), put, remove: [] });
  }
  await store.close();
  return copyOf(data);
}

async function opened(data) {
  const { store, notices } = await openDataFolder(data);
  const rooms = await Promise.all(CODES.map((code) => store.load(code)));
  await store.close();
  return { rooms, told: notices.join() };
}

describe('a zeroed page', () => {
  test.each([0, 1, 2, 3])('costs only rooms that the start and a backup name (every fourth from %i)', async (first) => {
    const sound = await threeRooms();
    const { rooms: before } = await opened(copyOf(sound));
    const losses = [];
    // The first page says what the file is.
    for (let page = 2 + first; page <= statSync(databaseIn(sound)).size / PAGE; page += 4) {
      const [data, restored, file] = [copyOf(sound), tempFolder(), join(tempFolder(), 'backup')];
      zeroPages(data, (_, number) => number === page);
      const backedUp = await backUp({ data }, file);
      await restore({ data: restored }, file);
      const { rooms, told } = await opened(data);
      expect((await opened(restored)).rooms).toEqual(rooms);
      const lost = CODES.filter((_, at) => JSON.stringify(rooms[at]) !== JSON.stringify(before[at]));
      for (const line of [told, backedUp]) expect(CODES.filter((code) => line.includes(`room ${code}`))).toEqual(lost);
      expect((await opened(data)).told).toBe('');
      losses.push(lost.length);
    }
    expect(losses).toEqual(expect.arrayContaining([0, 1]));
  });

  test('that only leads to others costs nothing', async () => {
    const first = tempFolder();
    const { store } = await openDataFolder(first);
    const put = Array.from({ length: 60 }, (_, place) => ({ kind: 'a', place, json: `"${'李'.repeat(place ** 2)}"` }));
    for (const code of CODES) {
      const head = 'h'.repeat(2500);
      await store.create(code, 'key', { revision: 1, at: 1.5e12 + 0.25, head, put, remove: [] });
    }
    await store.close();
    const [data, restored, file] = [copyOf(first), tempFolder(), join(tempFolder(), 'backup')];
    const { rooms: before } = await opened(copyOf(first));
    zeroPages(data, (page) => page[0] === INTERIOR_PAGE);
    expect(await backUp({ data }, file)).toContain('Nothing was lost.');
    await restore({ data: restored }, file);
    expect(await opened(data)).toEqual({ rooms: before, told: expect.stringContaining('Nothing was lost.') });
    expect((await opened(restored)).rooms).toEqual(before);
  });

  test('brings back no old copy of a row from a page that is no longer in use', async () => {
    const first = tempFolder();
    const { store } = await openDataFolder(first);
    const put = [{ kind: 'a', place: 0, json: '"new"' }];
    await store.create('BBBB', 'key', { revision: 0, at: 0, head: 'h', put, remove: [] });
    await store.close();
    const data = copyOf(first);
    const database = new Database(databaseIn(data));
    database.exec(
      `create table spare as select zeroblob(${5 * PAGE}); drop table spare; PRAGMA wal_checkpoint(TRUNCATE)`,
    );
    database.close();
    // The last page is now free.
    const bytes = readFileSync(databaseIn(data));
    const [row, free] = [bytes.indexOf('"new"'), bytes.length - PAGE];
    bytes.copy(bytes, free, row - (row % PAGE), row - (row % PAGE) + PAGE);
    bytes.write('"old"', free + (row % PAGE));
    const damaged = copyOf(data);
    writeFileSync(databaseIn(damaged), bytes);
    zeroPages(damaged, (page) => page.includes('"new"'));
    const { rooms, told } = await opened(damaged);
    expect([rooms[0].parts, told]).toEqual([[], expect.stringContaining('part of room BBBB')]);
  });

  test('that held the names of packs has them counted', async () => {
    const first = await startServer();
    for (const name of ['One', 'Two', 'Three'])
      await first.asHost(
        'POST',
        `/packs/import?name=${name}`,
        Buffer.from(`Question,Answer\nWhat is ${name}?,A number`),
      );
    await first.close();
    const data = copyOf(first.data);
    zeroPages(data, (page) => page.includes('"Three"'));
    expect((await startServer({ data })).notices[0]).toContain('could not be read: 3 packs.');
  });

  test('of a pack costs that part of it, and the room plays on', async () => {
    const room = await createRoom({});
    await room.join('Wilhelmina');
    const rows = Array.from({ length: 600 }, (_, n) => `What is ${n}?,${n < 500 ? 'Yes' : 'zzzzzzzzzzzz'}`);
    await room.server.asHost('POST', '/packs/import?name=Big', Buffer.from(`Question,Answer\n${rows.join('\n')}`));
    await room.server.close();
    const data = copyOf(room.server.data);
    // The first few bytes of both pieces share a page.
    zeroPages(data, (page) => page.includes(btoa('zzzzzzzzz')) && page[0] !== TABLE_PAGE);
    expect(await backUp({ data }, join(tempFolder(), 'backup'))).toContain('part of the pack “Big”');

    const server = await startServer({ data });
    expect(banner({ ...server, hostLink: '' })).toContain('could not be read: part of the pack “Big”.');
    expect(server.logged[0]).toMatchObject({ level: 'warn', message: expect.stringContaining('“Big”') });
    expect(server.library.packs.find(({ name }) => name === 'Big').questions).toHaveLength(500);
    await roomOn(server, room).join('Jo');
    expect(filesWith(data, 'Wilhelmina')).toContainEqual(expect.stringMatching(/^damaged-/));
    expect((await server.asHost('DELETE', `/rooms/${room.code}`)).status).toBe(200);
    expect(filesWith(data, 'Wilhelmina')).toEqual([]);
  });

  test('of a picture is mended by adding it again', async () => {
    const first = await startServer();
    const { id } = (await first.asHost('POST', '/media', picture())).body;
    await first.close();
    const data = copyOf(first.data);
    zeroPages(data, (page) => page.includes(picture().toString('base64', 0, 12)));
    const server = await startServer({ data });
    expect(server.notices[0]).toContain('a picture or clip');
    await server.asHost('POST', '/media', picture());
    expect((await server.asHost('GET', `/media/${id}`)).body).toEqual(picture());
  });
});

test('a file that is cut short keeps what came before the cut', async () => {
  const data = await threeRooms();
  const { rooms: before } = await opened(copyOf(data));
  truncateSync(databaseIn(data), statSync(databaseIn(data)).size - 2 * PAGE);
  const { rooms, told } = await opened(data);
  expect([rooms[0], told]).toEqual([before[0], expect.stringContaining('room DDDD')]);
});

describe('a lost database', () => {
  test.each([
    ['cut to 0 bytes', (data) => truncateSync(databaseIn(data))],
    ['deleted', (data) => rmSync(databaseIn(data))],
    ['zeroed at its start', (data) => zeroPages(data, (_, number) => number === 1)],
  ])('%s stops the start, which offers a command that works', async (_, lose) => {
    const later = holdRetention();
    const room = await createRoom({});
    await room.join('Jo');
    await later(0);
    await room.server.close();
    const data = copyOf(room.server.data);
    lose(data);
    const { message } = await startServer({ data }).catch((fault) => fault);
    const [, file, folder] = /showcaller restore "(.*)" --data "(.*)"/.exec(message);
    await restore({ data: folder }, file);
    const server = await startServer({ data });
    expect([server.hostKey, (await roomOn(server, room).view()).players[0].name]).toEqual([room.server.hostKey, 'Jo']);
  });

  test('with no backup is never passed over in silence', async () => {
    const data = await threeRooms();
    truncateSync(databaseIn(data));
    await expect(startServer({ data })).rejects.toThrow('showcaller.db has been emptied');
    await expect(backUp({ data }, join(tempFolder(), 'backup'))).rejects.toThrow('showcaller.db has been emptied');
    rmSync(databaseIn(data));
    expect((await startServer({ data })).notices).toEqual([expect.stringContaining('showcaller.db is missing')]);
    expect((await startServer()).notices).toEqual([]);
  });
});

test.each([
  ['while it copied', { lock: '' }],
  ['before its last step', { lock: '', 'host-key': 'key\n' }],
  ['in an earlier version', { lock: '', 'showcaller.db': '' }],
])('a restore that was killed %s stops a start, and can be run again', async (_, left) => {
  const [server, file, data] = [await startServer(), join(tempFolder(), 'backup'), tempFolder()];
  const room = await newRoomOn(server);
  await backUp(server, file);
  for (const [name, content] of Object.entries(left)) writeFileSync(join(data, name), content);
  const unfinished = new Database(join(data, 'showcaller.db.0123abcd.partial'));
  unfinished.exec('create table rooms (code)');
  unfinished.close();
  await expect(startServer({ data })).rejects.toThrow('Run that restore again');
  await restore({ data }, file);
  expect(readdirSync(data).sort()).toEqual(['host-key', 'lock', 'showcaller.db']);
  await roomOn(await startServer({ data }), room).join('Jo');
});
