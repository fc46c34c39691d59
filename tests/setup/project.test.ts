import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { isInstalled, ROOT, whenStale } from '@/scripts/project.mjs';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'showcaller set-up '))));
afterEach(() => rmSync(folder, { recursive: true }));

const at = (path: string) => join(folder, path);

function write(path: string, text: string) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), text);
}

describe('a build', () => {
  async function builds(meanwhile = () => {}) {
    let built = false;
    await whenStale({ inputs: [at('source')], outputs: [at('output')], stamp: at('stamp') }, () => {
      write('output', '');
      meanwhile();
      built = true;
    });
    return built;
  }

  beforeEach(async () => {
    write('source/deep/a', 'first');
    await builds();
  });

  test('is kept while the source says the same', async () => {
    write('source/deep/a', 'first');
    write('source/.DS_Store', 'window sizes');
    expect(await builds()).toBe(false);
  });

  test.each([
    ['an edit', () => write('source/deep/a', 'second')],
    ['a new file', () => write('source/b', '')],
    ['a lost output', () => rmSync(at('output'))],
  ])('is made again, once, after %s', async (_, change) => {
    change();
    expect([await builds(), await builds()]).toEqual([true, false]);
  });

  test('is made again after an edit while it ran', async () => {
    write('source/deep/a', 'second');
    await builds(() => write('source/deep/a', 'third'));
    expect(await builds()).toBe(true);
  });

  test('is made again after being cut short, even if the edit is taken back', async () => {
    write('source/deep/a', 'second');
    const cutShort = builds(() => {
      throw new Error('Stopped');
    });
    await expect(cutShort).rejects.toThrow('Stopped');
    write('source/deep/a', 'first');
    expect(await builds()).toBe(true);
  });
});

describe('an install', () => {
  const binary = { [`node_modules/@esbuild/${process.platform}-${process.arch}`]: { version: '1', optional: true } };
  const otherBinary = { 'node_modules/@esbuild/other': { version: '1', optional: true } };
  const library = { 'node_modules/a': { version: '2' } };

  test.each([
    ['that is whole is kept', { ...binary, ...library }, true],
    ['that never finished is redone', null, false],
    ['that lacks a package is redone', binary, false],
    ['of an older version is redone', { ...binary, 'node_modules/a': { version: '1' } }, false],
    ['from another kind of machine is redone', { ...otherBinary, ...library }, false],
  ])('%s', (_, packages, kept) => {
    write(
      'package-lock.json',
      JSON.stringify({ packages: { '': { version: '1' }, ...binary, ...otherBinary, ...library } }),
    );
    if (packages) write('node_modules/.package-lock.json', JSON.stringify({ packages }));
    expect(isInstalled(folder)).toBe(kept);
  });
});

test('the lock file ties nobody to one registry', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved":');
});
