import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { games } from '@/lib/games';
import { Health } from '@/server/monitor/health';
import { createLog } from '@/server/monitor/log';
import { Monitor } from '@/server/monitor/monitor';
import { IDLE_AFTER } from '@/server/rooms/rooms';
import { english } from '../support/language';
import { bearer, metricsOf, playOn } from './client';
import { fakeClock } from './fakes';
import { boot } from './rig';
import { createRoom, openConsole, openDisplay, openPhone, openTablet, startServer } from './support';
import { said } from '../support/language';

function monitorOf(logLevel = undefined) {
  const lines = [];
  const log = createLog({ logLevel, logTo: { write: (line) => lines.push(JSON.parse(line)) } });
  return { monitor: new Monitor(log, games), log, lines };
}

describe('metrics', () => {
  test('are for the host key alone', async () => {
    const { server, operatorKey } = await createRoom({});
    for (const headers of [{}, bearer(operatorKey)])
      expect((await server.get('/api/metrics', headers)).status).toBe(401);
    const { headers } = await server.asHost('GET', '/metrics');
    expect(headers['content-type']).toBe('text/plain; version=0.0.4; charset=utf-8');
  });

  test('count one server’s rooms, screens, commands and commits, and name no room or person', async () => {
    const [room, other] = [await createRoom({}), await startServer()];
    const phone = await openPhone(room, await room.join('Quillon'));
    const [desk] = await Promise.all([openConsole(room), openDisplay(room), openDisplay(room)]);
    await desk.send('room.lock');
    await room.act('room.addPlayer', { name: 'Typed' });
    await room.send('room.addPlayer', { name: 'Quillon' });
    await desk.send('Quillon');
    await phone.socket.emitWithAck('command', null);

    const metrics = await metricsOf(room.server);
    expect(metrics).toMatchObject({
      showcaller_rooms_open: 1,
      'showcaller_screens_connected{role="operator"}': 1,
      'showcaller_screens_connected{role="display"}': 2,
      'showcaller_screens_connected{role="player"}': 1,
      'showcaller_screens_connected{role="quizmaster"}': 0,
      'showcaller_commands_total{outcome="ok"}': 3,
      'showcaller_commands_total{outcome="name-taken"}': 1,
      'showcaller_commands_total{outcome="unknown-action"}': 1,
      'showcaller_commands_total{outcome="bad-command"}': 1,
      showcaller_command_seconds_count: 6,
      showcaller_commit_seconds_count: 3,
      showcaller_failed_saves_total: 0,
      showcaller_faults_total: 0,
    });
    expect(metrics.showcaller_commit_seconds_sum).toBeGreaterThan(0);
    expect(metrics.showcaller_command_seconds_sum).toBeGreaterThan(metrics.showcaller_commit_seconds_sum);
    expect(metrics.process_resident_memory_bytes).toBeGreaterThan(0);
    expect(Object.keys(metrics).join()).not.toMatch(new RegExp(`\\b${room.code}\\b|Quillon`));
    expect(await metricsOf(other)).toMatchObject({ showcaller_rooms_open: 0, showcaller_command_seconds_count: 0 });
  });
});

describe('the log', () => {
  test('is empty for a healthy server, refusals and all, unless more is asked for', async () => {
    const room = await createRoom({});
    expect((await room.send('room.undo')).status).toBe(409);
    await room.server.close();
    expect(room.server.logged).toEqual([]);
  });

  test('tells of a whole show at debug level, with no key, token, name or question', async () => {
    const room = await createRoom({ logLevel: 'debug' });
    const { server, code, operatorKey } = room;
    const names = ['Quillon', 'Zebedee'];
    const tokens = [await room.join(names[0]), await room.join(names[1])];
    const { key } = (await server.get(`${room.path}/quizmaster`, bearer(operatorKey))).body;
    const [desk, phone] = await Promise.all([openConsole(room), openPhone(room, tokens[0]), openTablet(room, key)]);
    const questions = server.library.packs.flatMap((pack) => pack.questions);
    const secrets = [server.hostKey, operatorKey, key, ...tokens.map(({ token }) => token), ...names];

    await desk.send('room.addPlayer', { name: names[0] });
    await server.post(`${room.path}/players`, { name: names[1] });
    await room.act('room.startGame', { game: 'chase' });
    await phone.send('chase.addCash', { answer: questions[0].answer });
    // Each is pasted wherever somebody could paste it by mistake.
    for (const secret of secrets) {
      await desk.send(secret, { secret }, { id: secret });
      await room.send(secret, secret);
      await server.get(`/api/rooms/${secret}?key=${secret}`, bearer(secret));
      await server.asHost('GET', `/${secret}`);
      await openPhone({ server, code: secret }, { token: secret }).catch(() => {});
    }
    await playOn(room, { brief: true });
    await server.close();

    const told = server.logged.map(({ time: _, ...rest }) => rest);
    expect(told.filter(({ level }) => level !== 'debug')).toEqual([
      { level: 'info', message: 'Started', port: server.port, store: server.data },
      { level: 'info', message: 'Room created', room: code },
      { level: 'info', message: 'Room opened', room: code },
      { level: 'info', message: 'Stopping' },
      { level: 'info', message: 'Stopped' },
    ]);
    const refusals = told.filter(({ level }) => level === 'debug');
    expect(refusals).toHaveLength(3 + 5 * secrets.length);
    expect(refusals.slice(0, 2)).toMatchObject([
      { message: 'Refused', room: code, role: 'operator', action: 'room.addPlayer', refusal: 'name-taken' },
      { message: 'Refused', room: code, route: '/api/rooms/:code/players', refusal: 'name-taken' },
    ]);
    expect(server.logged[0].time).toMatch(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/);
    // The first line names a folder and a port, where a short answer could turn up by chance.
    const text = JSON.stringify(told.slice(1)).replaceAll(code, '');
    const hidden = [...secrets, ...questions.flatMap((question) => [question.text, question.answer])];
    expect(hidden.filter((secret) => text.includes(secret))).toEqual([]);
  });

  test('tells when a room is put away', async () => {
    const { monitor, lines } = monitorOf('info');
    const { rooms, live, pass } = await boot({ monitor });
    rooms.opened[0].screens.remove('display');
    await pass(IDLE_AFTER + 1000);
    expect(lines.at(-1)).toMatchObject({ message: 'Room put away', room: live.room.code });
  });

  test.each([
    ['a parser’s quotation', () => JSON.parse('{"name": Quillon}'), 'SyntaxError'],
    ['a schema’s complaint', () => z.strictObject({}).parse({ Quillon: 1 }), 'ZodError'],
    ['a value that the engine quotes', () => ('Quillon'.length = 0), 'TypeError'],
    ['a driver’s fields', () => Promise.reject(Object.assign(new Error('no'), { detail: 'Quillon' })), 'Error'],
  ])('gives a fault’s type and place, and not %s', async (_, fail, type) => {
    const { monitor, lines } = monitorOf();
    const cause = await Promise.resolve()
      .then(fail)
      .catch((fault) => fault);
    expect(cause.message + cause.detail).toContain('Quillon');
    monitor.report('It broke', new Error('outside', { cause }), 'BCDF');
    const stack = expect.arrayContaining([expect.stringContaining('monitor.test.ts')]);
    expect(lines).toMatchObject([
      { level: 'error', message: 'It broke', room: 'BCDF', error: { message: 'outside', stack, cause: { type } } },
    ]);
    expect(JSON.stringify(lines)).not.toContain('Quillon');
  });
});

test('health follows a database that fails, hangs and comes back, and logs each change once', async () => {
  const [clock, { log, lines }, ask] = [fakeClock(), monitorOf(), vi.fn().mockResolvedValue([])];
  const health = new Health(clock, log);
  const after = (time) =>
    clock.advance(time, () => new Promise(setImmediate)).then(() => said(health.trouble)?.message);
  await health.watch(ask);
  expect(await after(3000)).toBeUndefined();
  ask.mockRejectedValue(new Error('refused'));
  expect(await after(3000)).toBe('The database is not answering.');
  ask.mockResolvedValue([]);
  expect(await after(1000)).toBeUndefined();
  ask.mockReturnValue(new Promise(() => {}));
  expect(await after(3000)).toBe('The database is not answering.');
  expect(lines).toMatchObject([
    { level: 'warn', message: 'The database is lost', error: { message: 'refused' } },
    { level: 'warn', message: 'The database is back' },
    { level: 'warn', message: 'The database is lost' },
  ]);
  health.stop();
  expect(english(health.trouble.message)).toBe('This server is stopping.');
});
