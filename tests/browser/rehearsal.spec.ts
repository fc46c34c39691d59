import { expectToFit } from './support/layout';
import { expect, test } from './support/show';

test('one click rehearses a show with two phones, in one window', async ({ show }) => {
  await show.server.start();
  const page = await show.open(show.server.hostLink, 'console');
  await page.evaluate(() => localStorage.setItem('showcaller.name', 'The host'));
  await page.getByRole('button', { name: 'Rehearse' }).click();
  const [desk, display, robin, sam] = ['Console', 'Display', 'Phone 1', 'Phone 2'].map((title) =>
    page.getByTitle(title).contentFrame(),
  );
  const hint = desk.getByRole('status', { name: 'Hint' });
  const suggestions = desk.getByRole('group', { name: 'Suggested actions' });
  show.console = page;
  const keys = (...all: string[]) => show.keys(...all);
  const consoleHasKeys = () => expect.poll(() => hint.evaluate(() => document.hasFocus())).toBe(true);

  await expect(robin.getByText('Your seat: Contestant.')).toBeVisible();
  await expect(sam.getByText('Your seat: Chaser.')).toBeVisible();
  await expect(display.getByText('Robin')).toBeVisible();
  await expect(suggestions).toContainText('Start The Chase');
  await expectToFit('rehearsal-lobby', { window: page });
  await keys('n');
  await expect(hint).toContainText('opening titles');
  await keys('Escape');
  await expect(hint).toContainText('Robin’s Cash Builder');

  await display.locator('.stage').click();
  await consoleHasKeys();
  expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
  await keys('ArrowRight', ...Array(6).fill('-'), 'n');
  await expect(hint).toContainText('Sam walks on');
  await keys('Escape', 'Enter');
  await robin.getByRole('button', { name: /5 steps from home/ }).click();
  await expect(suggestions).toContainText('Show the question');
  await consoleHasKeys();
  await keys('Enter', 'Space', ...Array(12).fill('+'));
  await expect(desk.getByRole('main').getByRole('timer')).toHaveText('2:05');

  await page.reload();
  await expect(robin.getByRole('heading', { name: 'Robin' })).toBeVisible();
  await expectToFit('rehearsal-question', { window: page });
  await robin.getByRole('button', { name: /^A:/ }).click();
  await expect(hint).toContainText('Waiting for Sam to lock in');
  await sam.getByRole('button', { name: /^B:/ }).click();
  await expect(hint).toContainText('Reveal what Robin locked in');
  await consoleHasKeys();
  await keys('Enter');
  await expect(hint).toContainText('Now reveal the correct answer');

  // This browser has not become a player, and keeps its own name for when it does.
  const rehearsal = page.url();
  await page.goto(rehearsal.replace('rehearsal', 'play'));
  await expect(page.getByLabel('Your name')).toHaveValue('The host');
  await page.goto(show.server.local);
  await expect(page.getByRole('listitem')).toContainText('Rehearsal');
  await expect(page.getByRole('listitem')).toContainText('2 people');
  await expectToFit('rehearsal-menu', { window: page });
  await page.getByRole('button', { name: /^Resume/ }).click();
  await expect(page).toHaveURL(rehearsal);
  await expect(sam.getByRole('heading', { name: 'Sam' })).toBeVisible();
});
