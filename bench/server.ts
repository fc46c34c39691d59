import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** The built server in a process of its own, on loopback, with an empty data folder. */
export async function startServer() {
  const data = mkdtempSync(join(tmpdir(), 'showcaller-bench-'));
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data', data, '--no-open'];
  const child = spawn(process.execPath, ['dist/showcaller.js', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  process.once('exit', () => child.kill());
  for await (const line of createInterface(child.stdout)) {
    const [, origin, hostKey] = /(http:\S+)\/#host=(\S+)/.exec(line) ?? [];
    if (!origin || !hostKey) continue;
    return {
      origin,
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
