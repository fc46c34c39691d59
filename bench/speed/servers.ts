import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { startServer } from '../server';
import type { Settings } from './settings';

/** Times are in milliseconds, and the rest in bytes. */
export interface Reading {
  /** Processor time so far, over all threads. */
  cpu: number;
  /** How long the event loop has not been idle. It counts waits for the disk. */
  busy: number;
  /** To every client so far, with HTTP's and WebSocket's framing. */
  sent: number;
  /** To the disk so far, as the system counts it. */
  written: number;
  rss: number;
  peak: number;
  /** The heap and the buffers outside it. */
  held: number;
}

const PROBE = ['--expose-gc', '--import', new URL('probe.mjs', import.meta.url).href];

const reader =
  (child: ChildProcess) =>
  async ({ collect = false } = {}): Promise<Reading> => {
    child.send({ collect });
    return (await once(child, 'message'))[0];
  };

/** `name` goes into the name of its profile. */
export async function startShowcaller({ cpuProf, flags }: Settings, name: string) {
  const profile = cpuProf ? ['--cpu-prof', `--cpu-prof-dir=${cpuProf}`, `--cpu-prof-name=${name}.cpuprofile`] : [];
  const server = await startServer({ flags, nodeFlags: [...PROBE, ...profile] });
  return { ...server, site: { origin: server.origin, hostKey: server.hostKey }, read: reader(server.child) };
}

export type Showcaller = Awaited<ReturnType<typeof startShowcaller>>;

export async function startPeer(module: string, variant = '') {
  const child = fork(new URL('peer-server.mjs', import.meta.url), [module, variant], {
    execArgv: PROBE,
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const [port] = await once(child, 'message');
  return {
    site: { origin: `http://127.0.0.1:${port}`, hostKey: '' },
    read: reader(child),
    stop: async () => void (child.kill() && (await once(child, 'exit'))),
  };
}
