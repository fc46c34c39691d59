import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import which from 'which';

const SITE = join(import.meta.dirname, '../../docs/deploy/nginx.conf');

const SELF_SIGNED = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=showcaller
  -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`.split(/\s+/);

/** A real nginx on loopback, with the documented file changed only where its reader would change it. */
export async function startNginx({ port, plainPort, upstreams }) {
  const cwd = mkdtempSync(join(tmpdir(), 'showcaller-nginx-'));
  // Started by root, its workers run as nobody.
  chmodSync(cwd, 0o755);
  execFileSync('openssl', SELF_SIGNED, { cwd, stdio: 'pipe' });
  const site = readFileSync(SITE, 'utf8')
    .replace('# server ', 'server ')
    .replace(/(?<=server 127\.0\.0\.1:)300(\d)/g, (_, nth) => upstreams[nth])
    .replace('listen 80;', `listen 127.0.0.1:${plainPort};`)
    .replace('listen 443 ', `listen 127.0.0.1:${port} `)
    .replaceAll('/etc/ssl/showcaller', cwd);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const main = 'daemon off; pid pid; error_log stderr notice; events {}';
  writeFileSync(join(cwd, 'nginx.conf'), `${main} http { access_log off; ${scratch.join(' ')}\n${site} }`);

  const program = which.sync('nginx', { nothrow: true }) ?? '/usr/sbin/nginx';
  const child = spawn(program, ['-p', cwd, '-c', 'nginx.conf', '-e', 'stderr']);
  let log = '';
  await new Promise((ready, fail) => {
    child.once('error', fail).once('exit', () => fail(new Error(`nginx stopped: ${log}`)));
    child.stderr.on('data', (text) => (log += text).includes('start worker process') && ready());
  });
  return {
    certificate: readFileSync(join(cwd, 'fullchain.pem')),
    async remove() {
      if (child.kill()) await once(child, 'exit');
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}
