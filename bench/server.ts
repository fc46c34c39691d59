import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** The built server in a process of its own, on loopback. Its data folder is empty unless one is given. */
export async function startServer({
  flags = [] as string[],
  nodeFlags = [] as string[],
  data = mkdtempSync(join(tmpdir(), 'showcaller-bench-')),
} = {}) {
  const usual = ['--host', '127.0.0.1', '--port', '0', '--data', data, '--no-open'];
  const child = spawn(process.execPath, [...nodeFlags, 'dist/showcaller.js', ...usual, ...flags], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const end = () => child.kill();
  process.once('exit', end);
  const exited = once(child, 'exit').then(() => process.off('exit', end));
  for await (const line of createInterface(child.stdout!)) {
    const [, origin, hostKey] = /(http:\S+)\/#host=(\S+)/.exec(line) ?? [];
    if (!origin || !hostKey) continue;
    // A pipe that nobody reads would fill with the log, and stall the server.
    setImmediate(() => child.stdout?.resume());
    return {
      origin,
      hostKey,
      data,
      child,
      call: (method: string, path: string, body?: object, key = hostKey, headers = {}) =>
        fetch(`${origin}/api${path}`, {
          method,
          headers: { Authorization: `Bearer ${key}`, ...headers },
          body: body instanceof Buffer ? new Uint8Array(body) : JSON.stringify(body),
        }),
      /** Gives it no chance to tidy up, and leaves its folder. */
      async kill() {
        child.kill('SIGKILL');
        await exited;
      },
      /** `look` sees the folder as a stopped server leaves it. */
      async stop<Seen = void>(look?: () => Seen) {
        child.kill();
        await exited;
        const seen = look?.() as Seen;
        rmSync(data, { recursive: true });
        return seen;
      },
    };
  }
  throw new Error('The server did not start.');
}
