import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '@/server/store/sqlite/connection';
import { video } from '../support/media';
import { newRoomOn } from './client';
import { afterCrash, createRoom, startServer } from './support';

describe('another program’s write lock', () => {
  async function locked() {
    const room = await createRoom({});
    await room.view();
    const other = new Database(join(room.server.data, 'showcaller.db'));
    onTestFinished(() => void other.close());
    other.exec('begin immediate');
    const tries = vi.spyOn(Connection.prototype, 'transact');
    onTestFinished(() => tries.mockRestore());
    const waiting = async () => {
      while (tries.mock.calls.length < 2) await new Promise(setImmediate);
    };
    return { room, other, waiting };
  }

  test('holds up no read or health check, and a press that outlasts it counts', async () => {
    const { room, other, waiting } = await locked();
    const joined = room.join('Jo');
    await waiting();
    expect((await room.server.get('/api/health')).status).toBe(200);
    expect((await room.server.asHost('GET', '/rooms')).body.total).toBe(1);
    other.exec(`insert into asked values ('its own', '""', 0); commit`);
    await joined;
    expect((await (await afterCrash(room)).view()).players).toMatchObject([{ name: 'Jo' }]);
  });

  test('that stays refuses each write with the cause, and leaves nothing stuck', async () => {
    const { room, other } = await locked();
    const { asHost } = room.server;
    const writes = () => [room.send('room.lock'), asHost('PATCH', '/host', { keepDays: 9 }), asHost('POST', '/rooms')];
    for (const { status, raw } of await Promise.all(writes()))
      expect([status, raw]).toEqual([503, expect.stringContaining('another program is holding')]);
    await asHost('GET', '/rooms');
    other.exec('rollback');
    expect((await Promise.all(writes())).map(({ status }) => status)).toEqual([200, 200, 200]);
    expect((await asHost('DELETE', `/rooms/${room.code}`)).status).toBe(200);
  });

  test('does not spoil a stop', async () => {
    const { room } = await locked();
    await room.server.asHost('PATCH', '/host', { keepDays: 9 });
    await room.server.close();
    expect(room.server.logged.map(({ message }) => message)).toEqual(['A request failed']);
  });
});

test.each([
  ['a full disk', { code: 'SQLITE_FULL' }, 'disk is full'],
  ['a lost database', {}, 'Connection terminated'],
])('%s is a 503 with the cause on every route that meets it', async (_, fields, cause) => {
  const open = await createRoom({});
  const { server } = open;
  const closed = await newRoomOn(server);
  await open.view();
  const { paths } = (await server.get('/api/openapi.json')).body;
  const fault = () => Promise.reject(Object.assign(new Error('Connection terminated'), fields));
  const spies = ['beginWriting', 'query'].map((method) =>
    vi.spyOn(Connection.prototype, method).mockImplementation(fault),
  );
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  const bodies = {
    '/host': { keepDays: 1 },
    '/packs': { name: 'A' },
    '/leagues': { name: 'A' },
    '/media': video(9000),
  };
  const failed = [];
  for (const { code } of [open, closed])
    for (const [route, methods] of Object.entries(paths))
      for (const method of Object.keys(methods).filter((key) => key !== 'parameters')) {
        const path = route
          .replace(/^\/api/, '')
          .replace('{code}', code)
          .replace(/\{\w+\}/g, '0');
        const { status, raw } = await server.asHost(
          method.toUpperCase(),
          path,
          method === 'get' ? undefined : bodies[path],
        );
        if (status < 500) continue;
        failed.push(path);
        expect([method, path, status, raw]).toEqual([method, path, 503, expect.stringContaining(cause)]);
      }
  expect(failed).toEqual(expect.arrayContaining([...Object.keys(bodies), `/rooms/${open.code}/default-brand`]));
});

test('a deeply nested save is refused as bad input', async () => {
  const room = await createRoom();
  for (const name of ['Jo', 'Al']) await room.join(name);
  await room.act('room.startGame', { game: 'pig' });
  const { raw } = await room.server.asHost('GET', `/rooms/${room.code}/save`);
  const file = raw.replace('{', `{"more":${'['.repeat(20_000)}${']'.repeat(20_000)},`);
  const checked = await room.server.asHost('POST', `/rooms/${room.code}/save/check`, file);
  for (const { status, body } of [checked, await room.send('room.loadGame', `{"file":${file}}`)])
    expect([status, body.error.message]).toEqual([400, expect.stringContaining('nested more than 64 levels')]);
});

test('uploads stop at the quota, even side by side, and a file that is already there takes none of it', async () => {
  const server = await startServer({ uploadQuota: 1 });
  const upload = (file) => server.asHost('POST', '/media', file);
  const first = video(400_000);
  await upload(first);
  const both = await Promise.all([video(400_001), video(400_002)].map(upload));
  expect(both.map(({ status }) => status).sort()).toEqual([200, 413]);
  expect(both.find(({ status }) => status === 413).body.error.message).toContain('up to 1 MB');
  expect((await upload(first)).status).toBe(200);
});
