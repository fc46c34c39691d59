import { io } from 'socket.io-client';
import { MAX_SOCKETS_A_TOKEN } from '../../lib/limits';
import { expect, test } from './support/show';

test('the policy stops a script that was slipped into a page, and the fixture hears of it', async ({ show }) => {
  await show.begin();
  await show.add('Jo');
  const phone = await show.phone('Ann');
  await phone.evaluate(() =>
    document.body.insertAdjacentHTML('beforeend', '<img src="/icon.svg" onload="document.title = `Taken`">'),
  );
  await expect.poll(() => show.faults.length).toBe(1);
  expect(show.faults.pop()).toContain('The policy blocked inline (script-src-attr)');
  await expect(phone).not.toHaveTitle('Taken');

  for (const [path, name] of [
    ['/join', 'Join the show'],
    ['/nowhere', 'There is no such page'],
  ]) {
    await phone.goto(show.server.remote + path);
    await expect(phone.getByRole('heading', { name })).toBeVisible();
  }
});

test('a phone that is crowded out by its own other tabs says so, and keeps its seat', async ({ show }) => {
  await show.begin();
  const phone = await show.phone('Ann');
  const token = await phone.evaluate((code) => localStorage.getItem(`showcaller.player.${code}`), show.code);
  const auth = { role: 'player', code: show.code, token };
  const tabs = Array.from({ length: MAX_SOCKETS_A_TOKEN }, () => io(show.server.local, { auth, forceNew: true }));
  await expect(phone.getByRole('heading', { name: 'This player is open in too many other tabs.' })).toBeVisible();
  for (const tab of tabs) tab.close();
  await phone.reload();
  await expect(phone.getByRole('heading', { name: 'Ann', exact: true })).toBeVisible();
});
