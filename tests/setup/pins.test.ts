import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (name: string) => JSON.parse(readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8'));
const { dependencies } = read('package.json');
const { packages } = read('package-lock.json');

// An install of the package reads no lockfile, so only an exact dependency gives it what was tested.
test.each([
  ['socket.io', 'events that we encode for it'],
  ['engine.io', 'stamped pings and its transport’s socket'],
  ['socket.io-client', 'its engine’s packets and transport'],
  ['libsql', 'its promise module, and how it runs statements'],
  ['next', 'the files of its build, which we ship'],
  ['react', 'what that build was made with'],
  ['react-dom', 'what that build was made with'],
  ['@e965/xlsx', 'its number formatter'],
])('%s is pinned to the one copy that is tested, since we rely on %s', (name) => {
  const copies = Object.keys(packages).filter((path) => path.endsWith(`node_modules/${name}`));
  expect(copies.map((path) => packages[path].version)).toEqual([dependencies[name]]);
});
