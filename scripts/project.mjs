// Shared by the npm scripts. These run before anything is installed, so they use Node's own modules alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function fail(message) {
  console.error(message);
  process.exit(1);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  fail(`Showcaller needs Node 20.19 or later, and this is ${process.versions.node}.`);

/** Runs a script with this Node. No shell is involved, so it is the same on Windows. True if it succeeded. */
export function node(args, env = {}) {
  const options = { cwd: ROOT, stdio: 'inherit', env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', ...env } };
  return spawnSync(process.execPath, args, options).status === 0;
}

export const tool = (path) => join(ROOT, 'node_modules', path);

export const load = (path) => import(pathToFileURL(join(ROOT, path)).href);

function fingerprint(paths, extra) {
  const hash = createHash('sha256').update(extra);
  const add = (path) => {
    const full = join(ROOT, path);
    if (!statSync(full).isDirectory()) hash.update(path).update(readFileSync(full));
    else for (const name of readdirSync(full).sort()) add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/** Does the work unless its outputs are there and were made from these very inputs. */
export async function whenStale({ inputs, outputs, stamp }, work) {
  const current = () => fingerprint(inputs, `${process.platform} ${process.arch}`);
  const stampFile = join(ROOT, stamp);
  const made = [stamp, ...outputs].every((path) => existsSync(join(ROOT, path)));
  if (made && readFileSync(stampFile, 'utf8') === current()) return;
  await work();
  writeFileSync(stampFile, current());
}

export function install() {
  return whenStale({ inputs: ['package-lock.json'], outputs: [], stamp: 'node_modules/.showcaller-installed' }, () => {
    const npm = process.env.npm_execpath ?? fail('Run this through npm, as in "npm start".');
    console.log('Installing what Showcaller needs. This happens once, and needs the internet.');
    // No dependency needs its install script, and the project's own would build too early.
    const args = [npm, 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
    if (!node(args)) fail('The install failed. Check the connection, and try again.');
  });
}
