import type { Page } from 'playwright/test';
import { expect, test } from './support/show';

const SCRIPTS = '**/_next/static/**/*.js';

/** Fails every script that the page asks for until it next loads. Gives the list of those lost. */
async function loseScripts(page: Page) {
  const lost: string[] = [];
  let reloaded = false;
  page.on('request', (request) => (reloaded ||= request.isNavigationRequest()));
  await page.route(SCRIPTS, (route) => {
    if (reloaded) return route.continue();
    lost.push(route.request().url());
    return route.abort('connectionreset');
  });
  return lost;
}

test('each screen recovers by itself when the download of a game’s screens is lost', async ({ show }) => {
  await show.begin();
  const display = await show.display();
  const phone = await show.phone('Ann');
  await show.add('Bo');
  const pages = [show.console, display, phone];
  const lost = await Promise.all(pages.map(loseScripts));

  await show.act('room.startGame', { game: 'pig' });
  await expect(display.getByText('Ann’s turn')).toBeVisible();
  await expect(phone.getByText('Your turn')).toBeVisible();
  await expect(show.console.getByRole('main')).toContainText('at stake');
  for (const scripts of lost) expect(scripts).not.toEqual([]);
});

test('a phone that has lost the server too keeps its page, and recovers once the server is back', async ({ show }) => {
  await show.begin();
  const phone = await show.phone('Ann');
  await show.add('Bo');
  await phone.clock.install();
  const held = [];
  await phone.route(SCRIPTS, (route) => void held.push(route));
  await show.act('room.startGame', { game: 'pig' });
  await expect(phone.getByText('One moment…')).toBeVisible();
  await expect.poll(() => held.length).toBeGreaterThan(0);

  await show.server.kill();
  await expect(phone.getByText('Reconnecting…')).toBeVisible();
  const failure = phone.waitForEvent('requestfailed', (request) => request.resourceType() === 'script');
  await phone.unrouteAll();
  await failure;
  await phone.clock.runFor(5000);
  await expect(phone.getByText('One moment…')).toBeVisible();

  await show.server.start();
  await expect(phone.getByText('Your turn')).toBeVisible();
});
