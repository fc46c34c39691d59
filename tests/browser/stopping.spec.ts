import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { COMMAND } from './support/server';
import { expect, test } from './support/show';

test.skip(process.platform === 'win32', 'Windows has no signals to send.');

test('SIGTERM answers exactly what it saved, and screens come back by themselves, to a restored backup', async ({
  show,
}) => {
  await show.begin();
  const phone = await show.phone('Jo');
  const { server, code, key } = show;
  const socket = io(server.local, {
    auth: { role: 'operator', code, key },
    transports: ['websocket'],
    reconnection: false,
  });
  await once(socket, 'update');
  // Presses keep coming from several senders until the socket closes, so some are always under way.
  let [sent, answered, exit] = [0, 0, null];
  const press = () =>
    socket.emitWithAck('command', { id: `${sent}`, action: 'room.addPlayer', params: { name: `P${sent++}` } });
  async function keepPressing() {
    while (sent < 900 && socket.connected && (await press().catch(() => null))?.ok)
      if (++answered === 10) exit = server.signal('SIGTERM');
  }
  await Promise.all(Array.from({ length: 5 }, keepPressing));
  expect(await exit).toBe(0);

  const env = { ...process.env, FORCE_COLOR: undefined };
  const showcaller = (...flags) =>
    spawnSync(process.execPath, [COMMAND, ...flags], { cwd: server.folder, env, encoding: 'utf8' });
  expect(showcaller('backup', 'night.db', '--data', 'data')).toMatchObject({ status: 0, stderr: '' });
  expect(showcaller('restore', 'night.db', '--data', 'data')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not empty'),
  });
  expect(showcaller('restore', 'night.db', '--data', 'copy')).toMatchObject({ status: 0, stderr: '' });
  await server.start(['--data', join(server.folder, 'copy')]);
  expect((await show.view()).players).toHaveLength(1 + answered);
  await show.add('Back');
  await expect(phone.getByText('● Connected')).toBeVisible();
});

test('a second Ctrl+C does not wait for a request that is still arriving', async ({ show: { server } }) => {
  await server.start();
  const headers = { 'Content-Length': 2, Expect: '100-continue' };
  await once(
    request(`${server.local}/api/rooms`, { method: 'POST', headers }).on('error', () => {}),
    'continue',
  );
  const exit = server.signal('SIGINT');
  const impatience = setInterval(() => void server.signal('SIGINT'), 200);
  expect(await exit.finally(() => clearInterval(impatience))).toBe(1);
});
