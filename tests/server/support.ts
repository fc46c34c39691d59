import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { received } from '@/lib/patch';
import { serve } from '@/server/cli/serve';
import { clientOf, newRoomOn, roomOn } from './client';
import { CATALOGUES } from '../support/language';

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'showcaller-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function tempFile(name, content = '') {
  const file = join(tempFolder(), name);
  writeFileSync(file, content);
  return file;
}

const fakePages = async () => ({
  build: 'first',
  handle: ({ url }, response) => response.end(JSON.stringify({ page: url })),
  upgrade: (_, socket) => socket.write('HTTP/1.1 101 Pages\r\n\r\n'),
});

/** A real server on a loopback port of its own, which stops when the test ends. */
export async function startServer(options = {}) {
  const data = options.data ?? tempFolder();
  const questions = join(import.meta.dirname, '../fixtures/database/questions');
  const bundled = join(import.meta.dirname, '../../questions/shows');
  const logged = [];
  const logTo = { write: (line) => logged.push(JSON.parse(line)) };
  const server = await serve(
    { host: '127.0.0.1', port: 0, data, questions, bundled, languages: CATALOGUES, logTo, ...options },
    fakePages,
  );
  onTestFinished(server.close);
  return clientOf({ ...server, data, logged, port: Number(new URL(server.local).port) });
}

let shared;

/** A new room on a server that one test's rooms share. Given options, even none, it has a server of its own. */
export async function createRoom(options) {
  if (options) return newRoomOn(await startServer(options));
  // Test files share this module, so a server must not outlive its test.
  onTestFinished(() => void (shared = undefined));
  return newRoomOn(await (shared ??= startServer()));
}

/** The room on another server, which finds the files as a killed process would have left them. */
export async function afterCrash(room) {
  const data = tempFolder();
  cpSync(room.server.data, data, { recursive: true });
  return roomOn(await startServer({ data }), room);
}

export const next = (socket, event) => new Promise((resolve) => socket.once(event, resolve));

export function dial(server, auth, options) {
  const socket = io(server.local, { auth, transports: ['websocket'], forceNew: true, ...options });
  onTestFinished(() => void socket.close());
  return socket;
}

let commands = 0;

/** A connected screen. `view` is its updates merged, as a page would hold them. */
async function connect(room, proof, options) {
  const socket = dial(room.server, { code: room.code, ...proof }, options);
  const screen = {
    socket,
    view: {},
    updates: [],
    send: (action, params, rest) => socket.emitWithAck('command', { id: `c${commands++}`, action, params, ...rest }),
    /** Once this is answered, whatever the server sent before has arrived. */
    settled: () => socket.emitWithAck('time').then(() => screen.view),
    async until(holds) {
      while (!holds(screen.view)) await next(socket, 'update');
      return screen.view;
    },
  };
  socket.on('update', (update) => {
    const views = received(screen.view, update);
    // Each is noted with its parts whole, whether they came so or as patches.
    const { patches = {}, ...whole } = update;
    screen.updates.push({ ...whole, ...Object.fromEntries(Object.keys(patches).map((part) => [part, views[part]])) });
    Object.assign(screen.view, screen.updates.at(-1));
  });
  await new Promise((resolve, reject) => socket.once('update', resolve).once('connect_error', reject));
  return screen;
}

export const openConsole = (room, options) => connect(room, { role: 'operator', key: room.operatorKey }, options);
export const openTablet = (room, key) => connect(room, { role: 'quizmaster', key });
export const openDisplay = (room, options) => connect(room, { role: 'display' }, options);
export const openPhone = (room, { token }) => connect(room, { role: 'player', token });
