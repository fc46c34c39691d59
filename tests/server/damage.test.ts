import { join } from 'node:path';
import Database from 'libsql';
import { expect, test, vi } from 'vitest';
import { WRONG_GUESSES } from '@/lib/limits';
import { Door } from '@/server/guard/door';
import { REREAD_AFTER } from '@/server/rooms/rooms';
import { newRoomOn, roomOn } from './client';
import { building } from './rig';
import { createRoom, openConsole, openDisplay, openPhone, startServer } from './support';

/** A room in a Cash Builder, with a part of every kind. */
async function played(room, preferences) {
  const phone = await room.join('Jo');
  await room.join('Al');
  await room.act('room.setPreferences', preferences);
  await room.act('room.startGame', { game: 'chase' });
  for (const action of ['chase.toggleClock', 'chase.addCash', 'chase.addCash', 'room.undo'])
    await room.act(action, {}, { 'idempotency-key': 'one' + (await room.view()).revision });
  return phone;
}

const head = (value) => `UPDATE rooms SET head = ${value} WHERE code = ?`;
const parts = (value, kind = '%') => `UPDATE parts SET json = ${value} WHERE room = ? AND kind LIKE '${kind}'`;

test.each([
  ['a head that is cut short', head('substr(head, 1, 90)'), 'damaged (head)', true],
  ['a head of another shape', head(`'null'`), 'damaged (head)', true],
  ['a moment that is no number', head(`json_set(head, '$.moment', 'x')`), 'damaged (head)', true],
  ['an unknown game', parts(`json_set(json, '$.game', 'darts')`, 'play'), 'no game called "darts"'],
  ['a newer format', head(`'{"format":99}'`), 'Upgrade', true],
  ['a state of another shape', parts(`json_set(json, '$.state', json('{}'))`, 'play'), 'damaged (game)'],
  ['parts that are not JSON', parts(`'secret ' || json`), 'damaged'],
  ['parts of another shape', parts(`'{"secret":1}'`), 'damaged'],
  ['a receipt of another shape', parts(`'7'`, 'receipt'), 'damaged (receipt)'],
  ['an undo step of another shape', parts(`'[]'`, 'past'), 'damaged (past)'],
  ['a missing person', `DELETE FROM parts WHERE room = ? AND kind = 'person' AND place = 0`, 'damaged (person)'],
])('a room with %s says so on its screens, and stops nothing else', async (_, damage, why, listedSo = undefined) => {
  const sound = await createRoom({});
  await played(sound, { music: false });
  const asked = [...sound.server.library.lastAsked.keys()];
  const broken = await newRoomOn(sound.server);
  const phone = await played(broken, { effects: false });
  const { data } = sound.server;
  await sound.server.close();
  const database = new Database(join(data, 'showcaller.db'));
  expect(database.prepare(damage).run(broken.code).changes).toBeGreaterThan(0);
  database.close();

  const server = await startServer({ data });
  const room = roomOn(server, broken);
  for (const open of [openConsole, openDisplay, () => openPhone(room, phone)]) {
    const { data: reason } = await open(room).catch((refused) => refused);
    expect(reason).toEqual({ code: 'fault', message: expect.stringContaining(why) });
    expect(reason.message).not.toContain('secret');
  }
  expect(server.logged).toMatchObject([{ level: 'error', room: room.code }]);
  expect(JSON.stringify(server.logged)).not.toContain('secret');

  const { rooms } = (await server.asHost('GET', '/host')).body;
  expect(rooms.map(({ code, unreadable }) => [code, unreadable])).toEqual([
    [broken.code, listedSo],
    [sound.code, undefined],
  ]);
  expect(asked).not.toEqual([]);
  expect([...server.library.lastAsked.keys()]).toEqual(expect.arrayContaining(asked));
  expect((await (await newRoomOn(server)).view()).preferences.music).toBe(false);
  expect((await roomOn(server, sound).act('room.redo')).game.round.answers).toBe(2);
});

test('a room that could not be read is tried again, however often its screens knock', async () => {
  const { rooms, store, pass } = await building();
  const { code } = await rooms.create();
  const load = vi.spyOn(store, 'load').mockRejectedValueOnce(new Error('a hiccup'));
  for (let waited = 0; waited < REREAD_AFTER; waited += 1000) {
    expect(await rooms.open(code)).toMatchObject({ code: 'fault' });
    await pass(1000);
  }
  expect(await rooms.open(code)).toMatchObject({ live: { room: { code } } });
  expect(load).toHaveBeenCalledTimes(2);
});

test.each([
  ['a code', undefined],
  ['a key', { key: 'right', proves: () => true }],
])('%s that the server could not check is no wrong guess', async (_, proof) => {
  const { rooms, store, clock, live } = await building();
  const { code } = await rooms.create();
  vi.spyOn(store, 'load').mockRejectedValueOnce(new Error('a hiccup'));
  const door = new Door(rooms, clock, undefined, 'host key');
  const request = { headers: {}, socket: { remoteAddress: '203.0.113.7' } };
  for (let knock = 0; knock < WRONG_GUESSES.burst; knock++)
    expect(await door.enter(request, code, proof)).toMatchObject({ code: 'fault' });
  const next = Promise.all([door.enter(request, code, proof), door.enter(request, live.room.code)]);
  // A slowed answer waits for the clock.
  const running = setInterval(() => void clock.advance(100));
  expect(await next.finally(() => clearInterval(running))).toMatchObject([{ code: 'fault' }, { live }]);
});
