import { join } from 'node:path';
import Database from 'libsql';
import AsyncDatabase from 'libsql/promise';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { causeOf } from '@/server/faults';
import { openSqlite } from '@/server/store/sqlite/sqlite';
import { video } from '../support/media';
import { bearer, metricsOf, roomOn } from './client';
import { building } from './rig';
import { afterCrash, createRoom, openConsole, openPhone, startServer, tempFolder } from './support';

/** Runs `open`, and gives the SQLite connection that it made to the database. */
async function withConnection(open) {
  const exec = vi.spyOn(AsyncDatabase.prototype, 'exec');
  const opened = await open();
  const connection = exec.mock.contexts[exec.mock.calls.findIndex(([sql]) => sql.includes('WAL'))];
  exec.mockRestore();
  return { opened, connection };
}

/** SQLite's own limit, which fails as a full disk does. Triggers make even the smallest write need a new page. */
async function fill(connection) {
  await connection.exec('CREATE TABLE ballast (weight)');
  for (const write of ['INSERT', 'UPDATE'])
    await connection.exec(
      `CREATE TRIGGER on_${write} AFTER ${write} ON rooms BEGIN INSERT INTO ballast VALUES (zeroblob(500000)); END`,
    );
  await connection.exec('PRAGMA max_page_count = 1');
  return () => connection.exec('DROP TRIGGER on_INSERT; DROP TRIGGER on_UPDATE; PRAGMA max_page_count = 1000000');
}

const FULL = 'the server’s disk is full';

const questionFile = (count) =>
  Buffer.from(
    `Question,Answer\n${Array.from({ length: count }, (_, n) => `What is ${n} ${'and so on '.repeat(20)}?,Yes`).join('\n')}`,
  );

describe('a full disk', () => {
  test.each([
    ['an upload', '/media', () => video(3_000_000)],
    ['an import', '/packs/import?name=Big', () => questionFile(10_000)],
  ])('%s that fills it gives its space back', async (_, path, file) => {
    const { opened: room, connection } = await withConnection(() => createRoom({}));
    const count = async (sql) => Object.values((await (await connection.prepare(sql)).all())[0])[0];
    await connection.exec(`PRAGMA max_page_count = ${(await count('PRAGMA page_count')) + 300}`);
    expect((await room.server.asHost('POST', path, file())).body.error).toMatchObject({
      code: 'not-saved',
      message: expect.stringContaining(FULL),
    });
    expect([await count('select count(*) from blobs'), (await count('PRAGMA freelist_count')) > 200]).toEqual([
      0,
      true,
    ]);
    expect((await room.act('room.addPlayer', { name: 'Ann' })).error).toBeUndefined();
  });

  test('is not let come to that: a file that would not fit is refused at its first piece', async () => {
    const store = await openSqlite(join(tempFolder(), 'rooms.db'));
    onTestFinished(store.close);
    await expect(store.putBlob('first', Buffer.alloc(10), 2 ** 50)).rejects.toThrow('the disk is nearly full');
    await store.putBlob('small', Buffer.alloc(10), 10);
    expect(await store.blobIds()).toEqual(['small']);
  });

  test('is the error that a commit gives, though SQLite has already rolled it back', async () => {
    const { opened: store, connection } = await withConnection(() => openSqlite(join(tempFolder(), 'rooms.db')));
    onTestFinished(store.close);
    const first = { revision: 0, at: 1, head: 'first', put: [], remove: [] };
    await store.create('BCDF', 'key', first);
    await connection.exec('PRAGMA max_page_count = 1');
    const large = { ...first, revision: 1, put: [{ kind: 'a', place: 0, json: 'x'.repeat(100_000) }] };
    expect(await store.commit('BCDF', large).catch(causeOf)).toBe(FULL);
    expect(await store.load('BCDF')).toMatchObject({ revision: 0, parts: [] });
    await connection.exec('PRAGMA max_page_count = 1000');
    await store.commit('BCDF', large);
    expect(await store.load('BCDF')).toMatchObject({ revision: 1, parts: large.put });
  });

  test.each([
    ['a key', ({ desk }) => desk.send('pig.enterDie', { face: 3 })],
    ['a phone’s press', ({ phone }) => phone.send('pig.roll', {}, { moment: phone.view.audience.moment })],
    ['a join', async ({ room }) => (await room.server.post(`${room.path}/players`, { name: 'Late' })).body],
    ['a script’s action', async ({ room }) => (await room.send('room.lock')).body],
  ])('refuses %s, and warns the console until a save works', async (_, attempt) => {
    const { opened: room, connection } = await withConnection(() => createRoom({}));
    const [jo] = [await room.join('Jo'), await room.join('Al')];
    const before = await room.act('room.startGame', { game: 'pig', options: { dice: 2 } });
    const screens = { room, desk: await openConsole(room), phone: await openPhone(room, jo) };
    const free = await fill(connection);

    for (let again = 0; again < 2; again++)
      expect((await attempt(screens)).error).toEqual({ code: 'not-saved', message: expect.stringContaining(FULL) });
    await screens.desk.until(({ operator }) => operator.notSaving === FULL);
    expect((await openConsole(room)).view.operator.notSaving).toBe(FULL);
    expect(await room.view()).toMatchObject({ revision: before.revision, game: before.game, notSaving: FULL });
    expect(room.server.logged).toMatchObject([{ level: 'error', room: room.code, error: { code: 'SQLITE_FULL' } }]);
    expect(await metricsOf(room.server)).toMatchObject({
      showcaller_failed_saves_total: 2,
      showcaller_faults_total: 1,
      'showcaller_commands_total{outcome="not-saved"}': 2,
    });

    await free();
    expect((await attempt(screens)).error).toBeUndefined();
    expect((await screens.desk.settled()).operator).toMatchObject({ revision: before.revision + 1, notSaving: null });
    expect((await (await afterCrash(room)).view()).revision).toBe(before.revision + 1);
  });

  test('refuses a new room', async () => {
    const { opened: server, connection } = await withConnection(startServer);
    await fill(connection);
    expect(await server.post('/api/rooms', undefined, bearer(server.hostKey))).toMatchObject({
      status: 503,
      body: { error: { message: expect.stringContaining(FULL) } },
    });
  });

  test('warns of a deadline that cannot be saved, reports it once, and meets it once there is space', async () => {
    const { rooms, store, commit, pass, cues, report } = await building({ running: true });
    const notSaving = () => rooms.opened[0].screens.presence().notSaving;
    const full = Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' });
    commit.mockRejectedValue(full);
    vi.spyOn(store, 'heartbeat').mockRejectedValue(full);
    await pass(10_000);
    expect([notSaving(), cues(), report.mock.calls.length]).toEqual([FULL, [], 2]);
    commit.mockReset();
    await pass(1000);
    expect([notSaving(), cues()]).toEqual([null, ['timeUp']]);
  });
});

describe('a data folder', () => {
  test('is refused to a second server until the first has stopped, and the first plays on', async () => {
    const room = await createRoom({});
    const { data } = room.server;
    await expect(startServer({ data })).rejects.toThrow(/^Another Showcaller is using the data folder .*--data\.$/);
    await room.join('Jo');
    await room.server.close();
    expect((await roomOn(await startServer({ data }), room).view()).players).toMatchObject([{ name: 'Jo' }]);
  });

  test('is let go by a start that fails', async () => {
    const data = tempFolder();
    await expect(startServer({ data, port: (await startServer()).port })).rejects.toThrow('is taken');
    expect((await (await startServer({ data })).get('/api/health')).status).toBe(200);
  });

  test('can be backed up in mid-show', async () => {
    const room = await createRoom({});
    await room.join('Jo');
    const data = tempFolder();
    const reader = new Database(join(room.server.data, 'showcaller.db'));
    reader.exec(`VACUUM INTO '${join(data, 'showcaller.db')}'`);
    reader.close();
    expect((await roomOn(await startServer({ data }), room).view()).players).toMatchObject([{ name: 'Jo' }]);
  });
});
