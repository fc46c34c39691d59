import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeArchive } from '@/server/store/backup/archive';
import { backUp, restore } from '@/server/store/backup/backup';
import { inPostgres } from '@/server/store/backup/postgres';
import { metricsOf, newRoomOn, roomOn } from '../server/client';
import { furnish } from '../server/furnish';
import { expectFurnished } from '../server/furnished';
import { startServer, tempFolder } from '../server/support';
import { query } from './postgres';
import { COMMAND, openScreen, spawnServer, usePostgres } from './support';

const postgres = usePostgres();

const PATIENT = { timeout: 60_000 };
const FIXTURE = join(import.meta.dirname, '../fixtures/backups/format-1.db');
const newFile = () => join(tempFolder(), 'backup.db');
const healthOf = (server) =>
  server.get('/api/health').then(
    ({ status }) => status,
    () => 'closed',
  );

/** The `trust` method ignores the password, which is here to be looked for. */
const withPassword = (url) => url.replace('quiz@', 'quiz:swordfish@');

test('an installation moves from SQLite to PostgreSQL and back, through the command, while servers run', async () => {
  const [laptop, url, data] = [await startServer(), withPassword(await postgres.database()), tempFolder()];
  const [out, back] = [newFile(), newFile()];
  function showcaller(...flags) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...flags], { encoding: 'utf8' });
    expect([status, stderr, stdout.includes('1 room'), stdout.includes('swordfish')]).toEqual([0, '', true, false]);
  }
  const known = await furnish(laptop);
  showcaller('backup', out, '--data', laptop.data);
  showcaller('restore', out, '--database-url', url);
  const hosted = await startServer({ databaseUrl: url });
  showcaller('backup', back, '--database-url', url);
  showcaller('restore', back, '--data', data);
  await expectFurnished(hosted, known);
  await expectFurnished(await startServer({ data }), known);
});

test('a backup of PostgreSQL is of one moment, and fits a database that a server has only been started on', async () => {
  const [databaseUrl, other, file] = [await postgres.database(), await postgres.database(), newFile()];
  const room = await newRoomOn(await startServer({ databaseUrl }));
  await room.join('Before');
  await inPostgres(databaseUrl).read(async (snapshot) => {
    await room.join('During');
    await writeArchive(file, snapshot);
  });
  const unused = await startServer({ databaseUrl: other });
  await expect(restore({ databaseUrl: other }, file)).rejects.toThrow('a running Showcaller is using that database');
  await unused.close();
  const connected = `select 1 from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`;
  await expect.poll(() => query(other, `${connected} and backend_type = 'client backend'`), PATIENT).toEqual([]);
  await restore({ databaseUrl: other }, file);
  const copy = await startServer({ databaseUrl: other });
  expect(copy.hostKey).toBe(room.server.hostKey);
  expect((await roomOn(copy, room).view()).players).toMatchObject([{ name: 'Before' }]);
});

test('a database that is not empty is not restored to, and an empty one is not backed up', async () => {
  const [full, foreign, folder] = [await postgres.database(), await postgres.database(), tempFolder()];
  await expect(backUp({ databaseUrl: full }, join(folder, 'backup.db'))).rejects.toThrow('no Showcaller data');
  expect(readdirSync(folder)).toEqual([]);
  await restore({ databaseUrl: full }, FIXTURE);
  await query(foreign, 'create table invoices (total integer)');
  // The lock of the restore before lasts until the database has seen it hang up.
  await expect.poll(() => query(full, `select 1 from pg_locks where locktype = 'advisory'`), PATIENT).toEqual([]);
  for (const databaseUrl of [full, foreign])
    await expect(restore({ databaseUrl }, FIXTURE)).rejects.toThrow('that database is not empty');
  expect(await query(foreign, `select tablename from pg_tables where schemaname = 'public'`)).toHaveLength(1);
});

test('a restore that was killed while it made the tables can be run again', async () => {
  const databaseUrl = await postgres.database();
  await query(databaseUrl, 'create table kysely_migration (name varchar(255) primary key, timestamp varchar(255))');
  expect(await restore({ databaseUrl }, FIXTURE)).toContain('Restored 1 room');
});

test('a lost database is a 503 on whatever needs it', async () => {
  const room = await newRoomOn(await startServer({ databaseUrl: await postgres.database() }));
  await room.view();
  await postgres.crash();
  onTestFinished(postgres.start);
  const path = `/rooms/${room.code}`;
  const calls = ['/host', '/rooms', '/shows', '/leagues', '/media/0', path].map((one) => ['GET', one]);
  for (const call of [...calls, ['PATCH', '/host', { keepDays: 1 }], ['POST', '/rooms'], ['DELETE', path]])
    expect([call, (await room.server.asHost(...call)).status]).toEqual([call, 503]);
});

test('SIGTERM answers a press that is waiting for its commit, and the screen moves to another server', async () => {
  const url = await postgres.database();
  const servers = await Promise.all([spawnServer(url), spawnServer(url)]);
  const room = await newRoomOn(servers[1]);
  const desk = await openScreen(servers, { role: 'operator', code: room.code, key: room.operatorKey });
  const holder = new pg.Client(url);
  await holder.connect();
  onTestFinished(() => holder.end());
  await holder.query('begin; select from rooms for update');
  const answer = desk.link.send({ action: 'room.addPlayer', params: { name: 'Waiting' } });
  await vi.waitUntil(async () => (await query(url, 'select 1 from pg_locks where not granted')).length, PATIENT);

  const exit = once(servers[0].child, 'exit');
  servers[0].child.kill('SIGTERM');
  await expect.poll(() => healthOf(servers[0]), PATIENT).toBe('closed');
  await holder.query('rollback');
  expect([await answer, await exit]).toMatchObject([{ ok: true }, [0, null]]);
  await room.join('Later');
  await desk.until(({ operator }) => operator?.players.length === 2);
  expect((await metricsOf(servers[1]))['showcaller_commands_total{outcome="ok"}']).toBe(1);
});

test('health is 503 while the database is away, the log says so, and a stop still ends with 0', async () => {
  const server = await spawnServer(withPassword(await postgres.database()), { flags: ['--log-level', 'debug'] });
  let log = '';
  server.child.stderr.on('data', (text) => (log += text));
  const room = await newRoomOn(server);
  const desk = await openScreen([server], { role: 'operator', code: room.code, key: room.operatorKey });
  await postgres.crash();
  await expect.poll(() => healthOf(server), PATIENT).toBe(503);
  await postgres.start();
  await expect.poll(() => healthOf(server), PATIENT).toBe(200);

  await postgres.crash();
  onTestFinished(postgres.start);
  void desk.link.send({ action: 'room.lock' });
  await expect.poll(() => healthOf(server), PATIENT).toBe(503);
  server.child.kill('SIGTERM');
  expect(await once(server.child, 'close')).toEqual([0, null]);
  const messages = log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).message);
  expect(messages.join()).toMatch(/database is lost.*database is back.*database is lost.*Stopping.*Stopped/);
  expect(log).not.toContain('swordfish');
});
