import { expect, onTestFinished, test, vi } from 'vitest';
import { RoomWriter } from '@/server/rooms/writer';
import { LiveRoom } from '@/server/rooms/live-room';
import { roomOn } from './client';
import { building } from './rig';
import { createRoom, next, openConsole, startServer } from './support';

test('a stop saves and answers the commands under way, and leaves later ones to be sent again', async () => {
  const room = await createRoom({});
  const { socket, send } = await openConsole(room, { reconnectionDelay: 60_000, reconnectionDelayMax: 60_000 });
  const { write } = RoomWriter.prototype;
  let finish;
  const held = new Promise((resolve) => (finish = resolve));
  vi.spyOn(RoomWriter.prototype, 'write').mockImplementation(function (decide) {
    return held.then(() => write.call(this, decide));
  });
  const submit = vi.spyOn(LiveRoom.prototype, 'submit');
  onTestFinished(() => void vi.restoreAllMocks());
  const underWay = [send('room.addPlayer', { name: 'Key' }), room.send('room.addPlayer', { name: 'Script' })];
  await vi.waitUntil(() => submit.mock.calls.length === 2, 60_000);

  const [stopped, gone] = [room.server.close(), next(socket, 'disconnect')];
  const late = send('room.addPlayer', { name: 'Late' }).catch(() => 'unanswered');
  await expect(room.server.get('/api/health')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  finish();
  expect(await Promise.all([...underWay, late])).toMatchObject([{ ok: true }, { status: 200 }, 'unanswered']);
  expect([await gone, socket.active]).toEqual(['transport close', true]);
  await stopped;

  const { players } = await roomOn(await startServer({ data: room.server.data }), room).view();
  expect(players.map(({ name }) => name).sort()).toEqual(['Key', 'Script']);
  expect(room.server.logged).toEqual([]);
});

test('a clock comes back from a stop exactly where it was, between heartbeats too', async () => {
  const { rooms, pass, crash } = await building({ running: true });
  await pass(730);
  await rooms.close();
  expect((await crash()).round().clock).toMatchObject({ running: false, left: 2000 - 730 });
});
