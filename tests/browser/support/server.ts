import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The check of an installed package points this at its own copy. */
export const COMMAND =
  process.env.SHOWCALLER_COMMAND ?? fileURLToPath(new URL('../../../dist/showcaller.js', import.meta.url));

/** The real `showcaller` command, on loopback, with a data folder of its own. */
export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), 'showcaller-'));
  port = 0;
  hostLink = '';
  errors = '';
  private child;

  async start(flags: string[] = [], command = COMMAND) {
    const args = [
      '--host',
      '127.0.0.1',
      '--port',
      String(this.port),
      '--data',
      join(this.folder, 'data'),
      '--no-open',
      ...flags,
    ];
    // Playwright sets this, and for anyone with NO_COLOR set, Node would warn of the clash among the server's errors.
    const env = { ...process.env, FORCE_COLOR: undefined };
    const child = (this.child = spawn(process.execPath, [command, ...args], { cwd: this.folder, env }));
    child.stderr.on('data', (text) => (this.errors += text));
    let printed = '';
    this.hostLink = await new Promise((resolve, reject) => {
      child.once('exit', () => reject(new Error(`The server stopped: ${this.errors}`)));
      child.stdout.on('data', (text) => {
        const link = /Host +(\S+)\n/.exec((printed += text))?.[1];
        if (link) resolve(link);
      });
    });
    this.port = Number(new URL(this.hostLink).port);
  }

  /** Holds every answer back while something is done. Windows cannot stop a process, and goes on as usual. */
  async frozen(meanwhile: () => Promise<unknown>) {
    const signal = (name) => process.platform === 'win32' || this.child.kill(name);
    signal('SIGSTOP');
    await meanwhile().finally(() => signal('SIGCONT'));
  }

  get local() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** As a phone reaches it: plain http, and not localhost. */
  get remote() {
    return `http://laptop.test:${this.port}`;
  }

  /** Resolves with the exit code. */
  signal(name: NodeJS.Signals) {
    this.child.kill(name);
    return new Promise((exited) => this.child.once('exit', exited));
  }

  async kill() {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
