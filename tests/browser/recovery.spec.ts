import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright/test';
import { expectToFit } from './support/layout';
import { expect, glimpse, test } from './support/show';

const ROOT = join(import.meta.dirname, '../..');

/** Slips `damage.patch` into each patch of `damage.part` that reaches a page. */
async function tamper(page: Page, damage: { part: string; patch: string }) {
  await page.routeWebSocket(/socket\.io/, (socket) =>
    socket.connectToServer().onMessage((message) => {
      const [part, text] = [`"${damage.part}":{`, String(message)];
      socket.send(damage.part && text.includes('"patches"') ? text.replaceAll(part, `${part}${damage.patch},`) : text);
    }),
  );
  await page.reload();
}

test('a scene that cannot be drawn leaves no screen blank, the keys work, and it comes back', async ({ show }) => {
  await show.begin();
  const [display, phone] = [await show.display(), await show.phone('Ann')];
  await show.add('Bo');
  const damage = { part: '', patch: '' };
  await Promise.all([show.console, display, phone].map((page) => tamper(page, damage)));
  await show.act('room.startGame', { game: 'chase' });
  await expect(display.getByText('Cash Builder')).toBeVisible();
  await expect(phone.getByText('Cash Builder')).toBeVisible();

  Object.assign(damage, { part: 'round', patch: '"contestant":[null]' });
  await show.act('chase.addCash');
  await expect(display.getByRole('heading', { name: 'The Chase' })).toBeVisible();
  await expect(phone.getByText('Back in a moment')).toBeVisible();
  await expect(show.console.getByText('This panel could not be drawn')).toBeVisible();
  await expectToFit('undrawn', { console: show.console, display, phone });

  damage.patch = '"contestant":[{"id":"p1","name":"Ann"}]';
  await show.keys('ArrowRight');
  for (const page of [show.console.locator('main'), display, phone])
    await expect(page.getByText('£5', { exact: true })).toBeVisible();

  // Without this the page itself fails, outside any scene, and starts afresh.
  Object.assign(damage, { part: 'display', patch: '"sound":[null]' });
  await glimpse(display, 'Back in a moment', () => show.act('chase.addCash'));
  await expect(display.getByText('£7.50', { exact: true })).toBeVisible();
});

test('pages reload once after an upgrade, and not after a plain restart', async ({ show }) => {
  await show.begin();
  const [display, phone] = [await show.display(), await show.phone('Ann')];
  const loads = [0, 0, 0];
  [show.console, display, phone].forEach((page, place) => page.on('load', () => loads[place]++));
  async function restart(name, command?) {
    await show.server.kill();
    await show.server.start([], command);
    await fetch(`${show.server.local}/api/rooms/${show.code}/actions/room.renamePlayer`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${show.key}` },
      body: JSON.stringify({ player: 'p1', name }),
    });
  }
  async function expectEverywhere(name) {
    await expect(show.console.getByRole('listitem', { name })).toBeVisible();
    for (const page of [display, phone]) await expect(page.getByText(name)).toBeVisible();
  }

  await restart('Annie');
  await expectEverywhere('Annie');
  expect(loads).toEqual([0, 0, 0]);

  const upgrade = join(show.server.folder, 'upgrade');
  const filter = (path) => !/\.next.(cache|dev)/.test(path);
  for (const part of ['dist', '.next', 'questions', 'package.json', 'next.config.mjs'])
    cpSync(join(ROOT, part), join(upgrade, part), { recursive: true, filter });
  symlinkSync(join(ROOT, 'node_modules'), join(upgrade, 'node_modules'), 'junction');
  writeFileSync(join(upgrade, '.next/BUILD_ID'), 'another');
  await restart('Anna', join(upgrade, 'dist/showcaller.js'));
  await expect.poll(() => loads).toEqual([1, 1, 1]);
  await expectEverywhere('Anna');
  await show.act('room.renamePlayer', { player: 'p1', name: 'Anya' });
  await expectEverywhere('Anya');
  expect(loads).toEqual([1, 1, 1]);
});

test('console and display keep their screens awake, over plain http too', async ({ show }) => {
  await show.begin();
  const local = [show.console, await show.display()];
  const remote = await show.open(`${show.server.remote}/display/${show.code}`, 'display');
  for (const page of [...local, remote]) {
    await page.addInitScript(() => {
      const note = (held) => (document.documentElement.dataset.awake = held);
      const { play } = HTMLVideoElement.prototype;
      HTMLVideoElement.prototype.play = function () {
        return play.call(this).then(() => note('video'));
      };
      if (navigator.wakeLock) navigator.wakeLock.request = async (type) => (note(type), new EventTarget());
    });
    await page.reload();
  }
  for (const page of local) await expect(page.locator('html')).toHaveAttribute('data-awake', 'screen');
  await remote.locator('.stage').click();
  await expect(remote.locator('html')).toHaveAttribute('data-awake', 'video');
});

test('the buzzer check shows who has pressed, and each link’s quality', async ({ show }) => {
  await show.begin();
  const display = await show.display();
  const [ann, bo] = [await show.phone('Ann'), await show.phone('Bo'), await show.phone('Cy')];
  await show.keys('b');
  await expect(display.getByText('Press the button on your phone')).toBeVisible();
  for (const phone of [ann, bo]) {
    await phone.getByRole('button', { name: 'Buzz' }).tap();
    await expect(phone.getByText('Your buzzer works')).toBeVisible();
  }
  await expect(display.getByText('2 buzzers working')).toBeVisible();
  await expect(show.console.getByRole('row', { name: /^Ann Works \w+ link \d+ ms \d+ ms$/ })).toBeVisible();
  await expect(show.console.getByRole('row', { name: /^Cy Not yet \w+ link/ })).toBeVisible();
  await expectToFit('buzzer-check', { console: show.console, display, phone: ann });
  await show.keys('b');
  await expect(ann.getByText('You’re in!')).toBeVisible();
});
