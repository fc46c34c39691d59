import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import { account, freePort } from './postgres';

/** A real PgBouncer on loopback, in session mode and otherwise as it comes. `url` is the same database through it. */
export async function startPgBouncer(database: string) {
  const url = new URL(database);
  const cwd = mkdtempSync(join(tmpdir(), 'showcaller-pgbouncer-'));
  chmodSync(cwd, 0o755);
  const port = await freePort();
  const settings = `[databases]
* = host=${url.hostname} port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = session
`;
  writeFileSync(join(cwd, 'pgbouncer.ini'), settings);
  writeFileSync(join(cwd, 'users'), `"${url.username}" ""\n`);

  const program = which.sync('pgbouncer', { nothrow: true }) ?? '/usr/sbin/pgbouncer';
  const child = spawn(program, ['pgbouncer.ini'], { ...account(), cwd });
  let log = '';
  await new Promise((ready, fail) => {
    child.once('error', fail).once('exit', () => fail(new Error(`PgBouncer stopped: ${log}`)));
    child.stderr.on('data', (text) => (log += text).includes('process up') && ready());
  });
  url.port = String(port);
  return {
    url: url.href,
    async remove() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}
