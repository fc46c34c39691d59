import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { bearer, newRoomOn } from '../server/client';
import { startServer } from '../server/support';
import { tracesOf } from '../server/traces';

async function night(server, points) {
  const room = await newRoomOn(server);
  for (const [name, total] of Object.entries(points)) {
    const { id } = await room.join(name);
    await room.act('room.setPoints', { player: id, points: total });
  }
  return room;
}

/** A league of these nights, all added at once. */
async function season(...nights) {
  const server = await startServer();
  const rooms = [];
  for (const points of nights) rooms.push(await night(server, points));
  const path = `/leagues/${(await server.asHost('POST', '/leagues', { name: 'Winter' })).body.id}`;
  await Promise.all(rooms.map(({ code }) => server.asHost('PUT', `${path}/nights/${code}`)));
  const call = (method, rest = '', body = undefined) => server.asHost(method, path + rest, body);
  const table = async () => (await call('GET')).body.rows.map(({ name, points }) => `${name} ${points}`);
  return { server, rooms, path, call, table };
}

async function afterSql(server, sql, ...values) {
  await server.close();
  const database = new Database(join(server.data, 'showcaller.db'));
  expect(database.prepare(sql).run(values).changes).toBe(1);
  database.close();
  return startServer({ data: server.data });
}

test('E14: a league follows its rooms, and is merged, parted, exported and deleted', async () => {
  const { rooms, call, table } = await season({ Ann: 5, Bo: 3 }, { ann: 1, Beau: 4 });
  const [first, second] = rooms.map(({ code }) => code);
  await call('POST', '/merge', { from: `${second}:p2`, into: `${first}:p2` });
  expect(await table()).toEqual(['Bo 7', 'ann 6']);
  await rooms[1].act('room.setPoints', { player: 'p1', points: 9 });
  await call('PATCH', '', { best: 1 });
  expect(await table()).toEqual(['ann 9', 'Bo 4']);
  expect((await call('GET', '/csv')).raw).toContain('1,"ann",5,9,9\r\n2,"Bo",3,4,4\r\n');
  await call('POST', '/part', { spelling: `${second}:p2` });
  await call('DELETE', `/nights/${first}`);
  expect(await table()).toEqual(['ann 9', 'Beau 4']);
  await call('DELETE');
  expect((await call('GET')).body.error.code).toBe('unknown-league');
});

test('E14: in an evening of teams, the teams are the entrants', async () => {
  const { rooms, table } = await season({ Owls: 5 }, { Ann: 1 });
  await rooms[1].act('room.setTeams', { count: 2 });
  await rooms[1].act('room.renameTeam', { team: 't2', name: 'Owls' });
  await rooms[1].act('room.setPoints', { player: 't2', points: 2 });
  expect(await table()).toEqual(['Owls 7', 'Team 1 0']);
});

test('E14: a deleted night drops out, and a merge leaves its names in no file', async () => {
  const { server, rooms, call, table } = await season({ Wilhelmina: 5 }, { Billie: 1 });
  const [first, second] = rooms.map(({ code }) => code);
  await call('POST', '/merge', { from: `${second}:p1`, into: `${first}:p1` });
  expect(await table()).toEqual(['Wilhelmina 6']);
  await server.asHost('DELETE', `/rooms/${first}`);
  expect([await table(), (await call('GET')).body.missing]).toEqual([['Billie 1'], [{ code: first, why: 'deleted' }]]);
  expect(await tracesOf(server, 'Wilhelmina')).toEqual([]);
  expect(await tracesOf(server, 'Billie')).toContain('backup.db');
});

test('E14: forgotten people match nobody, by their neutral names or by an old merge', async () => {
  const { rooms, call, table } = await season({ Ann: 5 }, { Bo: 3 }, { Annie: 1 });
  const merge = () => call('POST', '/merge', { from: `${rooms[2].code}:p1`, into: `${rooms[0].code}:p1` });
  await merge();
  for (const room of rooms.slice(0, 2)) {
    // Only a result keeps someone who has gone in the standings.
    await room.act('room.startGame', { game: 'buzzer', options: { source: 'host', questions: 1 } });
    for (let view = await room.view(); !view.game.finished;) {
      const next = view.actions.find(({ id }) => id === 'buzzer.reveal') ?? view.actions[0];
      view = await room.act(next.id, next.params);
    }
    await room.act('room.forgetPlayer', { player: 'p1' });
  }
  expect(await table()).toEqual(['Former player 1 6', 'Former player 1 4', 'Annie 1']);
  expect((await merge()).body.error.code).toBe('not-allowed');
});

test('E14: a damaged night drops out, and the rest still count after a restart', async () => {
  const { server, rooms, path } = await season({ Ann: 5 }, { Ann: 1 });
  const again = await afterSql(server, `UPDATE rooms SET head = 'null' WHERE code = ?`, rooms[0].code);
  expect((await again.asHost('GET', path)).body).toMatchObject({
    missing: [{ code: rooms[0].code, why: 'unreadable' }],
    rows: [{ name: 'Ann', points: 1 }],
  });
});

const FORMAT_1 = readFileSync(new URL('../fixtures/leagues/format-1.json', import.meta.url), 'utf8');
const REPLACE = `UPDATE entries SET json = ? WHERE kind = 'league'`;

test('E14: a league of format 1 opens, and a night’s code alone does not make it that night', async () => {
  const { server, rooms, path } = await season({ Ann: 5 });
  const again = await afterSql(server, REPLACE, FORMAT_1.replaceAll('BCDF', rooms[0].code));
  const missing = [rooms[0].code, 'GHJK'].map((code) => ({ code, why: 'deleted' }));
  expect((await again.asHost('GET', path)).body).toMatchObject({ name: 'Winter league', best: 2, missing, rows: [] });
});

test.each([
  ['is newer', FORMAT_1.replace('"format": 1', '"format": 2'), 'Upgrade'],
  ['is cut short', FORMAT_1.slice(0, 150), '“Winter league” is damaged'],
])('E14: a league that %s is listed as unreadable, is not overwritten, and can be deleted', async (_, json, why) => {
  const { server, path } = await season();
  const again = await afterSql(server, REPLACE, json);
  expect((await again.asHost('PATCH', path, { name: 'New' })).status).toBe(409);
  expect((await again.asHost('GET', '/leagues')).body.unreadable[0].message).toContain(why);
  expect((await again.asHost('DELETE', path)).status).toBe(200);
});

test('E14: bad input and an operator’s key are refused, and change nothing', async () => {
  const { server, rooms, path, call } = await season({ Ann: 5 });
  const before = (await call('GET')).body;
  const answers = [
    await call('PATCH', '', { best: 0 }),
    await call('PATCH', '', { name: '  ' }),
    await call('PUT', '/nights/nowhere'),
    await call('POST', '/merge', { from: 'x', into: before.rows[0].id }),
    await call('POST', '/part', { spelling: 'x' }),
    await server.get(`/api${path}`, bearer(rooms[0].operatorKey)),
  ];
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 404, 404, 404, 401]);
  expect((await call('GET')).body).toEqual(before);
});
