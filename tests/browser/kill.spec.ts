import { spawnSync } from 'node:child_process';
import { expect, test } from 'playwright/test';
import { killUnderPlay } from '../../bench/kills';
import { startServer } from '../../bench/server';

// These need no browser, only the build.

test('a server that is killed under play loses nothing and doubles nothing', async () => {
  const { restarts, accepted } = await killUnderPlay(4);
  expect(restarts).toHaveLength(4);
  expect(accepted).toBeGreaterThan(50);
});

test('a second process on the same data folder is refused, and the first plays on', async () => {
  const first = await startServer();
  try {
    const flags = ['--host', '127.0.0.1', '--port', '0', '--data', first.data, '--no-open'];
    const second = spawnSync(process.execPath, ['dist/showcaller.js', ...flags], {
      encoding: 'utf8',
      timeout: 120_000,
    });
    expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining('Another Showcaller is using') });
    expect((await first.call('POST', '/rooms', {})).status).toBe(200);
  } finally {
    await first.stop();
  }
});
