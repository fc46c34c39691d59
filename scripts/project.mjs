// Shared by the npm scripts. These run before anything is installed, so they use Node's own modules alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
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
export function node(args, env = {}, cwd = ROOT) {
  const options = { cwd, stdio: 'inherit', env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', ...env } };
  return spawnSync(process.execPath, args, options).status === 0;
}

export const tool = (path) => join(ROOT, 'node_modules', path);

export const load = (path) => import(pathToFileURL(join(ROOT, path)).href);

function fingerprint(paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    const full = resolve(ROOT, path);
    if (!statSync(full).isDirectory()) hash.update(path).update(readFileSync(full));
    // Hidden files are left by Finder and by editors, and no build reads them.
    else for (const name of readdirSync(full).sort()) if (!name.startsWith('.')) add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/** Does the work unless its outputs are there and were made from these very inputs. */
export async function whenStale({ inputs, outputs, stamp }, work) {
  // Taken first, so that an edit made during the work still counts as new.
  const current = fingerprint(inputs);
  const stampFile = resolve(ROOT, stamp);
  const made = [stamp, ...outputs].every((path) => existsSync(resolve(ROOT, path)));
  if (made && readFileSync(stampFile, 'utf8') === current) return;
  // Work that is cut short must not leave the last stamp on its half-written outputs.
  rmSync(stampFile, { force: true });
  await work();
  writeFileSync(stampFile, current);
}

/** Goes by the list that npm writes as an install ends, so a host's own `npm install` counts too. */
export function isInstalled(root = ROOT) {
  const record = join(root, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const [wanted, present] = [join(root, 'package-lock.json'), record].map(
    (file) => JSON.parse(readFileSync(file, 'utf8')).packages,
  );
  return (
    // A folder copied from another kind of machine holds the wrong binaries.
    `node_modules/@esbuild/${process.platform}-${process.arch}` in present &&
    Object.entries(wanted).every(
      ([path, { version, optional }]) => !path || optional || present[path]?.version === version,
    )
  );
}

/** On Windows the `npm` command needs a shell, and the script behind it does not. */
export const npm = () => process.env.npm_execpath ?? fail('Run this through npm, as in "npm start".');

export function install() {
  if (isInstalled()) return;
  console.log('Installing what Showcaller needs. This happens once, and needs the internet.');
  // No dependency needs its install script, and the project's own would build too early.
  const args = [npm(), 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!node(args)) fail('The install failed. Check the connection, and try again.');
}
