import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '@/lib/timing/time';
import { LOOK_EVERY, PUT_OFF } from '@/server/host/retention';
import { openDataFolder } from '@/server/store/sqlite/data-folder';
import { bearer, newRoomOn, roomOn } from './client';
import { afterCrash, createRoom, next, openConsole, openDisplay, openPhone, startServer } from './support';
import { filesWith, holdRetention, tracesOf } from './traces';

const remove = ({ server, path }, key) =>
  fetch(server.local + path, { method: 'DELETE', headers: key ? bearer(key) : {} });
const codesOn = async (server) => (await server.asHost('GET', '/host')).body.rooms.map(({ code }) => code);

/** Rooms that grow side by side, so that their rows share pages and move between them. */
async function crowd(rooms) {
  for (let n = 0; n < 40; n++) await Promise.all(rooms.map((room) => room.join(`Pupil ${room.code} ${n}`)));
  for (const room of rooms) await room.act('room.startGame', { game: 'chase' });
}

describe('by hand', () => {
  test('E19: once it is answered, a room’s names are in no file and no later backup', async () => {
    const server = await startServer();
    const [kept, ...rooms] = await Promise.all(Array.from({ length: 4 }, () => newRoomOn(server)));
    await crowd([kept, ...rooms]);
    for (const room of rooms) {
      await room.act('room.removePlayer', { player: 'p40' });
      expect(await tracesOf(server, `Pupil ${room.code} 39`)).toContain('backup.db');
      expect((await remove(room, room.operatorKey)).status).toBe(200);
      expect(await tracesOf(server, `Pupil ${room.code}`)).toEqual([]);
      expect((await server.get(room.path)).body.error.code).toBe('unknown-room');
    }
    await kept.act('chase.toggleClock');
    const after = await afterCrash(kept);
    expect([await codesOn(after.server), (await after.view()).players.length]).toEqual([[kept.code], 40]);
  });

  test('its screens are told why, and presses that were on their way are no fault', async () => {
    const room = await createRoom({});
    const screens = [await openConsole(room), await openDisplay(room), await openPhone(room, await room.join('Jo'))];
    const reasons = Promise.all(screens.map(({ socket }) => next(socket, 'dismissed')));
    const press = () => Array.from({ length: 10 }, () => room.send('room.lock'));
    await Promise.all([...press(), remove(room, room.server.hostKey), ...press()]);
    expect(await reasons).toEqual(Array(3).fill({ code: 'unknown-room', message: 'The host has deleted this room.' }));
    await expect(openConsole(room)).rejects.toMatchObject({ data: { code: 'unknown-room' } });
    expect(room.server.logged).toEqual([]);
  });

  test('it needs that room’s key or the host’s, and happens once', async () => {
    const room = await createRoom();
    const { token } = await room.join('Jo');
    const quizmaster = (await room.server.asHost('GET', `/rooms/${room.code}/quizmaster`)).body.key;
    for (const key of [undefined, token, quizmaster, (await createRoom()).operatorKey])
      expect((await remove(room, key)).status).toBe(401);
    const twice = await Promise.all([remove(room, room.operatorKey), remove(room, room.server.hostKey)]);
    expect(twice.map(({ status }) => status).sort()).toEqual([200, 404]);
  });

  test('a room that cannot be read can be deleted', async () => {
    const sound = await createRoom({});
    await sound.join('Wilhelmina');
    await sound.server.close();
    const database = new Database(join(sound.server.data, 'showcaller.db'));
    database.exec(`update rooms set head = '{'`);
    database.close();
    const room = roomOn(await startServer({ data: sound.server.data }), sound);
    expect((await room.server.get(room.path)).status).toBe(500);
    expect([(await remove(room, 'wrong')).status, (await remove(room, room.operatorKey)).status]).toEqual([401, 200]);
    expect([(await room.server.get(room.path)).status, await tracesOf(room.server, 'Wilhelmina')]).toEqual([404, []]);
  });

  test('it waits for a backup that is being read, and other rooms play meanwhile', async () => {
    const room = await createRoom({});
    const other = await newRoomOn(room.server);
    await room.join('Wilhelmina');
    const reader = new Database(join(room.server.data, 'showcaller.db'));
    onTestFinished(() => void reader.close());
    reader.exec('begin; select * from rooms');
    const answered = vi.fn(({ status }) => status);
    const deleting = remove(room, room.operatorKey).then(answered);
    await expect.poll(() => codesOn(room.server)).toEqual([other.code]);
    await other.join('Jo');
    expect(answered).not.toHaveBeenCalled();
    reader.exec('rollback');
    expect([await deleting, filesWith(room.server.data, 'Wilhelmina')]).toEqual([200, []]);
  });

  test('a wipe that a crash prevented is made after the restart', async () => {
    const later = holdRetention();
    const room = await createRoom({});
    await room.join('Wilhelmina');
    await room.server.close();
    const { store } = await openDataFolder(room.server.data);
    await store.remove(room.code);
    await store.close();
    const { data } = await startServer({ data: room.server.data });
    expect(filesWith(data, 'Wilhelmina')).not.toEqual([]);
    await later(0);
    expect(filesWith(data, 'Wilhelmina')).toEqual([]);
  });
});

describe('after a number of days', () => {
  test('E19: a rehearsal goes after one, and a real show never, unless the host says so', async () => {
    const later = holdRetention();
    const show = await createRoom({});
    const { server } = show;
    const rehearsal = roomOn(server, (await server.asHost('POST', '/rooms', { rehearsal: true })).body);
    await rehearsal.join('Wilhelmina');
    await later(DAY - LOOK_EVERY);
    expect(await codesOn(server)).toHaveLength(2);
    await later(LOOK_EVERY);
    expect([await codesOn(server), await tracesOf(server, 'Wilhelmina')]).toEqual([[show.code], []]);
    await later(5000 * DAY);
    expect((await server.asHost('GET', '/host')).body).toMatchObject({ keepDays: null, rooms: [{ code: show.code }] });
  });

  test('E19: the days count from a room’s last change, and one with a screen open stays', async () => {
    const later = holdRetention();
    const server = await startServer();
    const [left, used, watched] = [await newRoomOn(server), await newRoomOn(server), await newRoomOn(server)];
    await left.join('Wilhelmina');
    await openDisplay(watched);
    expect((await server.asHost('PATCH', '/host', { keepDays: 30 })).body).toEqual({ keepDays: 30 });
    await later(29 * DAY);
    await used.join('Jo');
    expect(await codesOn(server)).toHaveLength(3);
    await later(DAY);
    expect([await codesOn(server), await tracesOf(server, 'Wilhelmina')]).toEqual([[used.code, watched.code], []]);
  });

  test('the look waits while a game’s clock is running', async () => {
    const later = holdRetention();
    const room = await createRoom({});
    for (const name of ['Jo', 'Al']) await room.join(name);
    await room.act('room.startGame', { game: 'chase' });
    await room.act('chase.toggleClock');
    expect(await later(0)).toBe(PUT_OFF);
    await room.act('chase.toggleClock');
    expect(await later(0)).toBe(LOOK_EVERY);
  });

  test('only the host sets it, to whole days or null', async () => {
    const { server, operatorKey } = await createRoom();
    for (const body of [{ keepDays: 0 }, { keepDays: 1.5 }, { keepDays: '30' }, {}])
      expect((await server.asHost('PATCH', '/host', body)).body.error.message).toContain('keepDays');
    const call = { method: 'PATCH', headers: bearer(operatorKey), body: '{"keepDays":1}' };
    expect((await fetch(`${server.local}/api/host`, call)).status).toBe(401);
  });
});
