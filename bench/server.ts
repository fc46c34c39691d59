import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** The built server in a process of its own, on loopback, with an empty data folder. */
export async function startServer({ flags = [] as string[], nodeFlags = [] as string[] } = {}) {
  const data = mkdtempSync(join(tmpdir(), 'showcaller-bench-'));
  const usual = ['--host', '127.0.0.1', '--port', '0', '--data', data, '--no-open'];
  const child = spawn(process.execPath, [...nodeFlags, 'dist/showcaller.js', ...usual, ...flags], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  process.once('exit', () => child.kill());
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
      call: (method: string, path: string, body?: object, key = hostKey) =>
        fetch(`${origin}/api${path}`, {
          method,
          headers: { Authorization: `Bearer ${key}` },
          body: body instanceof Buffer ? new Uint8Array(body) : JSON.stringify(body),
        }),
      async stop() {
        child.kill();
        await once(child, 'exit');
        rmSync(data, { recursive: true });
      },
    };
  }
  throw new Error('The server did not start.');
}
