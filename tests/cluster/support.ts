import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { Link } from '@/app/_client/link';
import { clientOf } from '../server/client';
import { tempFolder } from '../server/support';
import { startPostgres } from './postgres';

export const COMMAND = join(import.meta.dirname, '../../dist/showcaller.js');

/** One PostgreSQL for a file's tests. */
export function usePostgres() {
  const postgres = {};
  beforeAll(async () => void Object.assign(postgres, await startPostgres()), 120_000);
  afterAll(() => postgres.remove(), 120_000);
  return postgres;
}

/** Makes a process believe that it is this many milliseconds later than it is. */
const skewed = (by) =>
  `data:text/javascript,${encodeURIComponent(`
    const { now } = Date;
    Date.now = () => now() + ${by};
    Object.defineProperty(performance, 'timeOrigin', { value: performance.timeOrigin + ${by} });`)}`;

/** The built `showcaller` command on a database, in a process of its own. */
export async function spawnServer(url, { skew = 0, flags = [] } = {}) {
  const all = ['--host', '127.0.0.1', '--port', '0', '--data', tempFolder(), '--no-open', '--database-url', url];
  const child = spawn(process.execPath, ['--import', skewed(skew), COMMAND, ...all, ...flags]);
  const kill = async () => child.kill('SIGKILL') && (await once(child, 'exit'));
  onTestFinished(kill);
  let printed = '';
  child.stderr.on('data', (text) => (printed += text));
  const [, local, hostKey] = await new Promise((resolve, reject) => {
    child.once('exit', () => reject(new Error(`The server stopped: ${printed}`)));
    child.stdout.on('data', (text) => {
      const link = /(http:\S+)\/#host=(\S+)\n/.exec((printed += text));
      if (link) resolve(link);
    });
  });
  return clientOf({ local, hostKey, child, kill });
}

/** A page's own client. It starts on the first server and, as behind a balancer, tries the next when one fails. */
export async function openScreen(servers, auth) {
  const link = new Link(auth, (options) => {
    const socket = io(servers[0].local, options);
    let turn = 0;
    socket.io.on('reconnect_attempt', () => (socket.io.uri = servers[++turn % servers.length].local));
    return socket;
  });
  const close = link.open();
  onTestFinished(close);
  const cues = [];
  link.onCue((cue) => cues.push(cue));
  const view = () => link.mirror.getState();
  const until = (holds) =>
    new Promise((resolve) => {
      const look = () => holds(view()) && (stop(), resolve(view()));
      const stop = link.mirror.subscribe(look);
      look();
    });
  await until(({ connected }) => connected);
  return { link, cues, view, until, close };
}
