import { expect, test } from 'vitest';
import { newRoomOn, roomOn } from './client';
import { afterCrash, startServer } from './support';

const freshOn = async (server) => (await (await newRoomOn(server)).view()).questions.setup.fresh;

test.each([
  [true, 0],
  [false, 2],
])('with rehearsal %s, a room uses up %i fresh questions, even after a restart', async (rehearsal, used) => {
  const server = await startServer();
  const before = await freshOn(server);
  const room = roomOn(server, (await server.asHost('POST', '/rooms', { rehearsal })).body);
  for (const name of ['Ann', 'Zed']) await room.join(name);
  const { questions } = await room.act('room.startGame', { game: 'chase' });
  const restarted = await afterCrash(room);
  expect([await freshOn(server), await freshOn(restarted.server)]).toEqual([before - used, before - used]);
  // The room itself still knows what it has asked.
  expect(await restarted.view()).toMatchObject({ rehearsal, questions });
  const { rooms } = (await restarted.server.asHost('GET', '/host')).body;
  expect(rooms.find(({ code }) => code === room.code).rehearsal).toBe(rehearsal);
});

test('anything but true or false is refused', async () => {
  const { body } = await (await startServer()).asHost('POST', '/rooms', { rehearsal: 'yes' });
  expect(body.error).toEqual({
    code: 'bad-params',
    message: expect.stringContaining('rehearsal'),
    param: 'rehearsal',
    plain: '“Rehearsal” has to be true or false.',
  });
});
