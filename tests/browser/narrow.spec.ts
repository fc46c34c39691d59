import type { Locator } from 'playwright/test';
import { expectToFit, SCREENS } from './support/layout';
import { expect, test } from './support/show';

const NARROW = { viewport: SCREENS.longest.phone, isMobile: false };

/** How far the worst of its scrolling boxes runs off to the side. */
const overhang = (root: Locator) =>
  root.evaluate((top) =>
    Math.max(...[top, ...top.children].map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)),
  );

test('the join form and the host’s menu fit the narrowest phone', async ({ show }) => {
  await show.begin();
  for (const path of ['/join', `/play/${show.code}`]) {
    const phone = await show.open(show.server.remote + path, 'phone', NARROW);
    await expect(phone.getByRole('button', { name: 'Join' })).toBeInViewport({ ratio: 1 });
    await expectToFit(path.split('/')[1], { phone }, { inEnglish: path !== '/join' });
  }
  const host = await show.open(show.server.hostLink, 'phone', NARROW);
  await expect(host.getByText('Earlier rooms')).toBeVisible();
  expect(await overhang(host.locator('html'))).toBe(0);
});

test('the console’s menu fits a narrow window', async ({ show }) => {
  await show.begin();
  await show.console.setViewportSize(NARROW.viewport);
  await show.keys('Shift+M');
  expect(await overhang(show.console.getByRole('dialog', { name: 'Menu' }))).toBe(0);
});
