import { once } from 'node:events';
import { Agent, request } from 'node:https';
import { json } from 'node:stream/consumers';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { Link } from '@/app/_client/link';
import { MAX_FILE_BYTES } from '@/lib/limits';
import { bearer, metricsOf, newRoomOn, roomOn } from '../server/client';
import { startNginx } from './nginx';
import { freePort } from './postgres';
import { spawnServer, usePostgres } from './support';

const postgres = usePostgres();

/** Two servers behind docs/deploy/nginx.conf. Each client is given a loopback address of its own. */
async function behindNginx() {
  const [url, port] = [await postgres.database(), await freePort()];
  const origin = `https://127.0.0.1:${port}`;
  const servers = await Promise.all([1, 2].map(() => spawnServer(url, { flags: ['--public-url', origin] })));
  const upstreams = servers.map(({ local }) => new URL(local).port);
  const nginx = await startNginx({ port, plainPort: await freePort(), upstreams });
  onTestFinished(nginx.remove);
  const agentAt = (client) => new Agent({ ca: nginx.certificate, localAddress: `127.0.0.${client}` });

  async function call(client, path, { body = undefined, headers = {} } = {}) {
    const options = { method: body ? 'POST' : 'GET', headers: { origin, ...headers }, agent: agentAt(client) };
    const [response] = await once(request(`${origin}/api${path}`, options).end(body), 'response');
    return { status: response.statusCode, body: await json(response) };
  }

  function open(client, transport, auth) {
    const own = { transports: [transport], agent: agentAt(client), extraHeaders: { origin } };
    const link = new Link(auth, (options) => io(origin, { ...options, ...own }));
    onTestFinished(link.open());
    return link;
  }
  return { servers, call, open };
}

const PATIENT = { timeout: 60_000 };

test('screens play over wss and over polling, and go on when the server that they were on is killed', async () => {
  const { servers, open } = await behindNginx();
  const room = await newRoomOn(servers[0]);
  for (const name of ['North', 'South']) await room.join(name);
  await room.act('room.startGame', { game: 'chase', options: { cashBuilderSeconds: 600 } });
  const auth = { role: 'operator', code: room.code, key: room.operatorKey };
  const desks = ['websocket', 'polling'].map((transport) => open(2, transport, auth));
  const seen = () =>
    desks.map(({ mirror }) => mirror.getState().connected && mirror.getState().display.game.round.answers);
  async function play(answers) {
    await expect.poll(seen, PATIENT).toEqual([answers, answers]);
    for (const desk of desks) expect(await desk.send({ action: 'chase.addCash' })).toMatchObject({ ok: true });
    await expect.poll(seen, PATIENT).toEqual([answers + 2, answers + 2]);
  }
  const consolesOn = async (server) => (await metricsOf(server))['showcaller_screens_connected{role="operator"}'];

  await play(0);
  const [used, spare] = (await consolesOn(servers[0])) ? servers : servers.toReversed();
  expect([await consolesOn(used), await consolesOn(spare)]).toEqual([2, 0]);
  await used.kill();
  await expect.poll(() => consolesOn(spare), PATIENT).toBe(2);
  await play(2);
  expect((await roomOn(spare, room).view()).game.round.answers).toBe(4);
});

test('the largest file gets through, one client cannot take the servers out, and guesses count by address', async () => {
  const { servers, call } = await behindNginx();
  const rows = Array.from({ length: 20_000 }, (_, n) => `Question ${n}?,${n}`.padEnd(1040));
  const body = ['question,answer', ...rows].join('\n').padEnd(MAX_FILE_BYTES, '\n');
  const imported = await call(2, '/packs/import?name=Large', { body, headers: bearer(servers[0].hostKey) });
  expect(imported).toMatchObject({ status: 200, body: { quickFire: rows.length } });

  // Showcaller hangs up on this, which must not make nginx shun it.
  await expect(call(3, '/health', { headers: { connection: 'upgrade', upgrade: 'websocket' } })).rejects.toThrow();
  expect((await call(2, '/health')).status).toBe(200);

  let guesses = 0;
  const guess = async (client) =>
    (await call(client, '/rooms/NONE', { headers: { 'x-forwarded-for': `127.0.1.${++guesses % 250}` } })).status;
  while (guesses < 300 && (await guess(3)) !== 429);
  expect(guesses).toBeLessThan(300);
  // So many that some share a server with the guesser.
  for (let client = 4; client < 16; client++) expect(await guess(client)).toBe(404);
});
