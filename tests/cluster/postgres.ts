import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import which from 'which';

const DEBIAN = '/usr/lib/postgresql';

function program(name) {
  const [version] = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const found = version ? join(DEBIAN, version, 'bin', name) : which.sync(name, { nothrow: true });
  if (!found) throw new Error('This needs PostgreSQL’s programs. On Debian: apt-get install postgresql');
  return found;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function account() {
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client
    .query(text)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

/** A real PostgreSQL on loopback, in a folder of its own. */
export async function startPostgres() {
  const cwd = mkdtempSync(join(tmpdir(), 'showcaller-postgres-'));
  const as = { ...account(), cwd, env: { LC_ALL: 'C' } };
  if (as.uid) chownSync(cwd, as.uid, as.gid);
  execFileSync(program('initdb'), ['-D', '.', '-U', 'quiz', '-A', 'trust', '-E', 'UTF8', '--no-sync'], as);
  const port = await freePort();
  const urlOf = (name) => `postgres://quiz@127.0.0.1:${port}/${name}`;
  let child;
  let databases = 0;

  const postgres = {
    async start() {
      child = spawn(program('postgres'), ['-D', '.', '-h', '127.0.0.1', '-p', `${port}`, '-k', ''], as);
      let log = '';
      await new Promise((ready, fail) => {
        child.once('exit', () => fail(new Error(`PostgreSQL stopped: ${log}`)));
        child.stderr.on('data', (text) => (log += text).includes('ready to accept connections') && ready());
      });
    },
    /** At once, so that its next start has to recover from the log. */
    async crash() {
      if (child.kill('SIGQUIT')) await once(child, 'exit');
    },
    /** The address of a new, empty database. */
    async database() {
      const name = `show${++databases}`;
      await query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async remove() {
      await postgres.crash();
      rmSync(cwd, { recursive: true, force: true });
    },
  };
  await postgres.start();
  return postgres;
}
