import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import Database from 'libsql/promise';
import { expect, onTestFinished, test, vi } from 'vitest';
import { cureFor } from '@/server/store/sqlite/libsql';
import { openSqlite } from '@/server/store/sqlite/sqlite';
import { tempFolder } from './support';

test.each([
  ['win32', 'arm64', 'MODULE_NOT_FOUND', 'x64 version of Node.js'],
  ['win32', 'x64', 'ERR_DLOPEN_FAILED', 'Visual C++ Redistributable'],
  ['win32', 'x64', 'MODULE_NOT_FOUND', '--include=optional'],
  ['darwin', 'arm64', 'MODULE_NOT_FOUND', '--include=optional'],
])('where libsql cannot load on %s %s (%s), the cure names %s', (platform, arch, code, cure) => {
  expect(cureFor({ code }, { platform, arch })).toContain(cure);
});

test('a Node that cannot load libsql ends with one line, which says what to install', () => {
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data', tempFolder(), '--no-open'];
  const node = ['--no-addons', '--import', 'tsx', 'server/main.ts'];
  const { status, stderr } = spawnSync(process.execPath, [...node, ...flags], { encoding: 'utf8' });
  expect(stderr).toMatch(/^The database library, libsql, cannot load on .*\. Install .*\n$/);
  expect(status).toBe(1);
});

test('commits ask macOS to flush the drive’s own cache', async () => {
  const exec = vi.spyOn(Database.prototype, 'exec');
  onTestFinished(() => exec.mockRestore());
  const store = await openSqlite(join(tempFolder(), 'showcaller.db'));
  onTestFinished(store.close);
  const setting = async (name) => (await exec.mock.contexts[0].pragma(name))[0][name];
  expect([await setting('fullfsync'), await setting('synchronous')]).toEqual([1, 2]);
});
