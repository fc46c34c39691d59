import { startAt } from './support/chase';
import { expect, test } from './support/show';

test.beforeEach(async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo');
});

const cash = (show) => show.console.getByRole('group', { name: /answers?$/ });

test('C5b: the console warns of mirroring before the first question, and v hides every secret', async ({ show }) => {
  const page = show.console;
  await expect(page.getByText('If your laptop mirrors its screen')).toBeVisible();
  await show.keys('n');
  await expect(page.getByRole('region', { name: 'Question', exact: true })).toBeVisible();
  const { current, next } = (await show.view()).game.secrets.questions;
  await expect(page.getByText(current.text)).toBeVisible();
  await show.keys('v');
  await page.reload();
  await expect(page.getByText('Hidden', { exact: true })).toHaveCount(2);
  for (const { text } of [current, next]) await expect(page.getByText(text)).toHaveCount(0);

  await show.act('chase.goToRound', { round: 'headToHead', amount: 10_00 });
  await expect(page.locator('main')).not.toContainText('£40');
  await show.keys('2', 'Enter', 'Enter');
  await expect(show.hint).toContainText('to lock in');
  await expect(page.locator('[data-correct]')).toHaveCount(0);
  await show.keys('v');
  await expect(page.locator('[data-correct]')).toHaveCount(1);
});

test('C9: quick presses all count, a held key acts once, and a field keeps its keys', async ({ show }) => {
  const page = show.console;
  await page.getByLabel('Add someone without a phone').click();
  await show.keys('n');
  await expect(page.getByLabel('Add someone without a phone')).toHaveValue('n');
  await expect(page.getByText('Keys are off while you type')).toBeVisible();
  expect((await show.view()).game).toBeNull();

  await show.keys('Escape');
  await page.evaluate(() => {
    for (const key of ['n', ...Array(12).fill('ArrowRight')])
      window.dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
  await expect(cash(show)).toContainText('£30');
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('ArrowLeft');
  await page.keyboard.up('ArrowLeft');
  await show.keys('NumpadAdd');
  await expect(page.locator('main').getByRole('timer')).toHaveText('1:10');
  await expect(cash(show)).toContainText('£27.50');
});

test('C9: Space and Enter never also click the focused button', async ({ show }) => {
  await startAt(show, { round: 'cashBuilder' });
  await show.console.getByRole('button', { name: 'Add 10 s' }).click();
  await show.keys('Space', 'Space', 'Enter', 'ArrowRight');
  await expect(cash(show)).toContainText('£2.50');
  const { clock } = (await show.view()).game.round;
  expect(clock.running).toBe(false);
  expect(clock.left).toBeLessThan(70_000);
  expect(clock.left).toBeGreaterThan(60_000);
});

test('C3, C5: Escape asks twice and can be undone, and an open dialog takes it', async ({ show }) => {
  await show.keys('n', 'ArrowRight');
  await expect(cash(show)).toContainText('£2.50');
  await show.keys('?');
  await expect(show.console.getByRole('dialog', { name: 'Help' })).toContainText('Right: add cash');
  await show.keys('ArrowRight', 'Escape');
  await expect(show.console.getByRole('dialog')).toHaveCount(0);
  await show.keys('Escape');
  await expect(show.message).toHaveText('Press again to reset this round to its start.');
  await expect(cash(show)).toContainText('£2.50');
  await show.keys('Escape');
  await expect(cash(show)).toContainText('£0');
  await show.keys('ControlOrMeta+z');
  await expect(cash(show)).toContainText('£2.50');
  await show.keys('ControlOrMeta+Shift+z', 'm');
  await expect(cash(show)).toContainText('£0');
  await expect(show.console.getByText('Muted')).toBeVisible();
});

test('C6: a refused key says why, and every available action has a button', async ({ show }) => {
  for (const round of ['cashBuilder', 'headToHead', 'finalChase', 'chaserRound']) {
    await (round === 'cashBuilder' ? startAt(show, { round }) : show.act('chase.goToRound', { round }));
    const { actions } = await show.view();
    const pressable = actions.filter(({ id, params }) => params && id.startsWith('chase.'));
    expect(pressable.length).toBeGreaterThan(3);
    for (const { control } of pressable)
      await expect(show.console.locator(`[data-control="${control}"]`).first()).toBeInViewport();
  }
  await show.keys('ArrowRight');
  await expect(show.message).toHaveText('That counts only while the clock runs.');
  await show.suggestions.getByRole('button', { name: 'Start the clock' }).click();
  await expect(show.hint).toContainText('Judge each answer');
});

test('C7: suggestions, help, effects and music turn off one by one', async ({ show }) => {
  const page = show.console;
  const sound = async () => (await (await fetch(`${show.server.local}/api/rooms/${show.code}`)).json()).sound;
  await page.locator('header').getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Sound', exact: true }).click();
  await page.getByLabel('Sound effects').click();
  await expect.poll(sound).toEqual({ effects: false, music: true });
  await page.getByRole('checkbox', { name: 'Music' }).click();
  await expect.poll(sound).toEqual({ effects: false, music: false });
  await page.getByRole('dialog').getByRole('button', { name: 'Console', exact: true }).click();
  await page.getByRole('checkbox', { name: 'Suggested actions' }).click();
  await page.getByRole('checkbox', { name: 'Help sheet' }).click();
  await expect(page.getByRole('checkbox', { name: 'Help sheet' })).not.toBeChecked();
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(show.suggestions).toHaveCount(0);
  await show.keys('?');
  await expect(show.message).toHaveText('The help sheet is turned off in the settings.');
  await expect(page.getByRole('button', { name: 'Start The Chase' })).toBeVisible();
});

test('C8: keys are rebound and chained, clashes show, and it is all kept', async ({ show }) => {
  const page = show.console;
  await show.keys('k');
  await page.getByRole('button', { name: 'Take → off Right: add cash' }).click();
  await expect(page.getByRole('button', { name: 'Restore the keys of Right: add cash' })).toBeVisible();
  for (const key of ['j', 'r']) {
    await page.getByRole('button', { name: 'Add a key to Right: add cash' }).click();
    await show.keys(key);
    await expect(page.getByRole('button', { name: `Take ${key.toUpperCase()} off Right: add cash` })).toBeVisible();
  }
  await expect(page.getByRole('list', { name: 'Clashes' })).toContainText('“Right: add cash” and “Reset the clock”');
  await page.getByLabel('Action for the chain').selectOption('chase.addTime');
  await page.getByRole('button', { name: 'Start a chain' }).click();
  await page.getByLabel('Action for the chain').selectOption('chase.toggleClock');
  await page.getByRole('button', { name: 'Add to the chain' }).click();
  await page.getByRole('button', { name: 'Choose the chain’s key' }).click();
  await show.keys('y');
  await expect(page.getByRole('button', { name: 'Delete the chain on Y' })).toBeVisible();

  await page.reload();
  await expect(show.hint).toBeVisible();
  await show.keys('n', 'y', 'ArrowRight', 'j');
  await expect(cash(show)).toContainText('£2.50');
  await expect(page.locator('main').getByRole('timer')).toHaveText(/1:\d\d/);
  await expect(show.suggestions.getByRole('button', { name: 'Right: add cash' }).locator('kbd')).toHaveText('J');
  await show.keys('?');
  await expect(
    page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Right: add cash' }).locator('kbd'),
  ).toHaveText(['J', 'R']);
  await expect(page.getByRole('region', { name: 'Your chains' })).toContainText(
    'Add 10 s, then Start or stop the clock',
  );
});

test('C20, C21: the board and the amount are edited with the mouse', async ({ show }) => {
  const page = show.console;
  await startAt(show, { round: 'headToHead', amount: 10_00 });
  await show.keys('2');
  await page.getByRole('button', { name: 'Step 4' }).click();
  await page.getByRole('button', { name: 'Step 1' }).click({ modifiers: ['Alt'] });
  await expect(show.hint).toContainText('3 steps from home and 3 ahead');
  await page.getByRole('button', { name: 'Step 0' }).click();
  await expect(show.message).toHaveText('The contestant cannot be put on or above the Chaser.');
  await page.getByRole('button', { name: 'Step 1' }).click({ modifiers: ['Alt'] });
  await expect(show.hint).toContainText('5 ahead');

  for (const [typed, shown] of [
    ['12,50', '£12.50'],
    [' 40 pounds', '£40'],
    ['£1,250.50', '£100'],
  ]) {
    await page.getByRole('button', { name: /^Change the amount/ }).click();
    await page.keyboard.type(`${typed}\n`);
    await expect(page.getByRole('button', { name: /^Change the amount/ })).toHaveText(shown);
  }
  await page.getByRole('button', { name: /^Change the amount/ }).click();
  await page.keyboard.type('lots\n');
  await expect(page.getByText('Type an amount, such as')).toBeVisible();
  await show.keys('Escape');
  await expect(page.getByRole('button', { name: /^Change the amount/ })).toHaveText('£100');
  await expect(show.hint).toContainText('Show the question');
});

test('settings change the money and the names in mid-game, and go straight to a round', async ({ show }) => {
  const page = show.console;
  const display = await show.display();
  await show.keys('s');
  await page.getByRole('button', { name: 'TV' }).click();
  await expect(page.getByLabel('Per correct answer')).toHaveValue('£1,000');
  await page.getByLabel('Currency').selectOption('EUR');
  await expect(page.getByLabel('Per correct answer')).toHaveValue('€1,000');
  await page.getByRole('button', { name: 'Close' }).click();
  await show.keys('n', 'ArrowRight');
  await expect(display.getByText('€1,000')).toBeVisible();

  await show.keys('s');
  await page.getByLabel('Contestant 1').fill('<b>Annie</b>');
  await page.getByLabel('Round', { exact: true }).selectOption('finalChase');
  await page.getByRole('textbox', { name: 'Pot' }).fill('5000');
  await page.getByLabel('The team’s steps').fill('3');
  await page.getByRole('button', { name: 'Go to this round' }).click();
  await expect(display.getByText('3 steps to start with')).toBeVisible();
  await expect(display.getByText('€5,000')).toBeVisible();
  await expect(display.getByText('<b>Annie</b>')).toBeVisible();
});
