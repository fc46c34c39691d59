import { once } from 'node:events';
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { banner } from '@/server/cli/banner';
import { readOptions } from '@/server/cli/options';
import { createRoom, next, openDisplay, startServer, tempFile, tempFolder } from './support';

describe('options', () => {
  const root = resolve('root');
  const defaults = {
    port: 3000,
    data: expect.stringContaining('showcaller'),
    questions: join(root, 'questions'),
    logLevel: 'warn',
    open: true,
  };

  function read(flags, variables = {}) {
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(`SHOWCALLER_${name}`, value);
    return readOptions(root, flags);
  }

  beforeEach(() => {
    for (const name of Object.keys(process.env)) if (name.startsWith('SHOWCALLER_')) vi.stubEnv(name, undefined);
  });

  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  test.each([
    ['--port', 'PORT', '0', { port: 0 }],
    ['--host', 'HOST', '127.0.0.1', { host: '127.0.0.1' }],
    ['--data', 'DATA', 'rooms', { data: resolve('rooms') }],
    ['--questions', 'QUESTIONS', 'mine.csv', { questions: resolve('mine.csv') }],
    ['--public-url', 'PUBLIC_URL', 'https://Quiz.test:443/', { publicUrl: 'https://quiz.test' }],
    ['--log-level', 'LOG_LEVEL', 'debug', { logLevel: 'debug' }],
  ])('%s has the variable %s, which it overrides, and which is unset when empty', (flag, name, value, expected) => {
    expect(read([], { [name]: value })).toEqual({ ...defaults, ...expected });
    expect(read([flag, value], { [name]: 'overridden' })).toEqual({ ...defaults, ...expected });
    expect(read([], { [name]: '' })).toEqual(defaults);
  });

  test.each([
    [['--no-open'], '0', false],
    [[], '1', false],
    [[], 'true', false],
    [[], '', true],
    [[], '0', true],
    [[], 'False', true],
  ])('%j with NO_OPEN=%j gives open: %s', (flags, NO_OPEN, open) => expect(read(flags, { NO_OPEN }).open).toBe(open));

  test.each([
    ['--port', '65536'],
    ['--port', '80.5'],
    ['--port', ''],
    ['--host', ''],
    ['--data', ''],
    ['--questions', ' '],
    ['--public-url', 'quiz.test'],
    ['--public-url', 'ftp://quiz.test'],
    ['--public-url', 'https://quiz.test/show'],
    ['--log-level', 'loud'],
    ['--colour', 'red'],
  ])('%s %j is refused in one line', (flag, value) => {
    const said = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    vi.spyOn(process, 'exit').mockImplementation((code) => {
      throw new Error(`exit ${code}`);
    });
    expect(() => read([flag, value])).toThrow('exit 1');
    expect(said.mock.calls).toEqual([[expect.stringMatching(new RegExp(`^error: .*${flag}.*\n$`))]]);
  });
});

test.each([
  ['a taken port', async () => ({ port: (await startServer()).port }), /^Port \d+ is taken.*--port\.$/],
  ['a data folder under a file', () => ({ data: join(tempFile('file'), 'data') }), /^Cannot use the data.*--data\.$/],
  [
    'a damaged database',
    () => ({ data: dirname(tempFile('showcaller.db', 'something else'.repeat(100))) }),
    /^Cannot use the data folder .*not a database.*--data\. .*restore FILE --data ".*"$/,
  ],
  [
    'a missing questions path',
    () => ({ questions: join(tempFolder(), 'none.csv') }),
    /^Cannot read questions from .*none\.csv: no such file or directory$/,
  ],
])('%s stops the start, and is explained in one line', async (_, change, line) => {
  await expect(startServer(await change())).rejects.toThrow(line);
});

test.skipIf(process.platform === 'win32')('files that hold keys are private, even in a shared folder', async () => {
  const data = tempFolder();
  chmodSync(data, 0o755);
  await createRoom({ data });
  const modes = readdirSync(data).map((name) => statSync(join(data, name)).mode & 0o777);
  expect(new Set(modes)).toEqual(new Set([0o600]));
});

/** A WebSocket that has gone silent, as a sleeping phone's does. */
async function upgrade({ port }, path) {
  const socket = connect({ port, host: '127.0.0.1', allowHalfOpen: true }).on('error', () => {});
  onTestFinished(() => void socket.destroy());
  const headers = ['Host: localhost', 'Connection: Upgrade', 'Upgrade: websocket', 'Sec-WebSocket-Version: 13'];
  const key = `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`;
  socket.write([`GET ${path} HTTP/1.1`, ...headers, key, '', ''].join('\r\n'));
  return { socket, status: String(await once(socket, 'data')).split('\r\n')[0] };
}

test('stopping waits for no silent socket, and leaves screens trying to come back', async () => {
  const room = await createRoom({});
  const { socket } = await openDisplay(room, { reconnectionDelay: 60_000, reconnectionDelayMax: 60_000 });
  const phone = await upgrade(room.server, '/socket.io/?EIO=4&transport=websocket');
  const reloader = await upgrade(room.server, '/_next/hmr');
  expect([phone.status, reloader.status]).toEqual(['HTTP/1.1 101 Switching Protocols', 'HTTP/1.1 101 Pages']);
  await Promise.all([room.server.close(), next(socket, 'disconnect')]);
  expect(socket.active).toBe(true);
});

test('a connection that is reset after an upgrade does not end the process', async () => {
  const server = await startServer();
  (await upgrade(server, '/_next/hmr')).socket.resetAndDestroy();
  expect((await server.get('/api/health')).status).toBe(200);
});

describe('the banner', () => {
  const started = {
    hostLink: 'http://localhost:3000/#host=key',
    addresses: ['http://192.168.1.5:3000', 'http://172.17.0.1:3000'],
    place: 'rooms',
    library: { packs: [{ questions: [{}, {}, { options: ['a', 'b', 'c'] }] }], problems: [] },
  };

  test('gives the links, the data folder and the questions, under a QR code of the likeliest address', () => {
    const text = banner(started);
    for (const line of renderUnicodeCompact('http://192.168.1.5:3000/join', { border: 2 }).split('\n'))
      expect(text).toContain(line);
    expect(text.split('\n').slice(-6)).toEqual([
      '  Host       http://localhost:3000/#host=key',
      '  Phones     http://192.168.1.5:3000',
      '     or      http://172.17.0.1:3000',
      '  Data       rooms',
      '  Questions  2 short-answer, 1 multiple-choice',
      '',
    ]);
  });

  test.each([
    [20, '! pack.csv, row 20: No answer.'],
    [23, '! and 3 more'],
  ])('with %i bad rows ends "%s"', (length, last) => {
    const problems = Array.from({ length }, (_, n) => ({ file: 'pack.csv', row: n + 1, message: 'No answer.' }));
    const lines = banner({ ...started, library: { packs: [], problems } }).split('\n');
    expect(lines.at(-2).trim()).toBe(last);
  });
});
