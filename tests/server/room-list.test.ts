import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOMS_A_PAGE } from '@/lib/limits';
import { bearer, newRoomOn, roomOn } from './client';
import { createRoom, startServer, tempFolder } from './support';

const find = async (server, query = {}) => (await server.asHost('GET', `/rooms?${new URLSearchParams(query)}`)).body;
const codesOf = ({ rooms }) => rooms.map(({ code }) => code);

test('E18: a room is listed with its title and date, and once finished with who won', async () => {
  const room = await createRoom({});
  const { server, code } = room;
  await room.act('room.setBrand', { title: 'Café night' });
  for (const name of ['Wilhelmina', 'Bartholomew']) await room.join(name);
  const lobby = { code, title: 'Café night', people: 2, playedAt: null, finished: false, winners: [] };
  expect((await find(server)).rooms).toMatchObject([lobby]);

  let view = await room.act('room.startGame', { game: 'pig', options: { goal: 20 } });
  const [playing] = (await find(server)).rooms;
  expect(playing).toMatchObject({ game: 'Pig', finished: false, playedAt: expect.closeTo(Date.now(), -5) });
  while (!view.game.finished) view = await room.act(view.actions[0].id, view.actions[0].params);
  const [winner, loser] = view.players.toSorted((a, b) => b.points - a.points).map(({ name }) => name);
  expect((await find(server)).rooms).toMatchObject([{ finished: true, winners: [winner], playedAt: playing.playedAt }]);

  const month = new Date(playing.playedAt).toLocaleDateString('en-GB', { month: 'long', year: 'numeric' });
  for (const words of ['NIGHT cafe', winner, month, code.toLowerCase()])
    expect([words, codesOf(await find(server, { words }))]).toEqual([words, [code]]);
  expect(await find(server, { words: `cafe ${loser}` })).toEqual({ total: 0, rooms: [] });
});

test('E18: the 51st latest room is listed, found and opened', async () => {
  const oldest = await createRoom({});
  const { server, code } = oldest;
  await oldest.act('room.setBrand', { title: 'The first night' });
  for (let n = 0; n < ROOMS_A_PAGE; n++) await newRoomOn(server);
  const { rooms } = (await server.asHost('GET', '/host')).body;
  expect([rooms.length, await find(server)]).toEqual([50, { total: 51, rooms }]);
  expect(await find(server, { offset: 50 })).toMatchObject({ total: 51, rooms: [{ code }] });
  expect(await find(server, { words: 'first night' })).toMatchObject({ total: 1, rooms: [{ code }] });
  expect(await roomOn(server, { code, operatorKey: server.hostKey }).view()).toMatchObject({ code });
});

test('E18: rooms that were stored without a summary have one', async () => {
  const fixture = join(import.meta.dirname, '../fixtures/database/three-rooms');
  const [data, known] = [tempFolder(), JSON.parse(readFileSync(`${fixture}.json`, 'utf8'))];
  copyFileSync(`${fixture}.db`, join(data, 'showcaller.db'));
  expect((await find(await startServer({ data }))).rooms).toMatchObject([
    { ...known.rehearsal, rehearsal: true },
    { ...known.latest, title: 'Pub night', game: 'The Chase', finished: false, people: 2 },
    { ...known.first, title: 'Year 9 quiz', game: 'Pig', finished: true, winners: [known.winner] },
  ]);
});

test('the list needs the host key, and a whole offset', async () => {
  const { server, operatorKey } = await createRoom();
  for (const headers of [{}, bearer(operatorKey)]) expect((await server.get('/api/rooms', headers)).status).toBe(401);
  expect((await find(server, { offset: -1 })).error.message).toContain('offset');
});
