import type { Locator, Page } from 'playwright/test';
import { DOUBLE_PRESS } from '@/lib/timing/time';
import { expect, test } from './support/show';

const button = (page, name: string) => page.getByRole('button', { name });

/**
 * Two presses in one place, with `between` awaited in between. The page's clock stands still meanwhile, and the presses
 * are stamped 250 ms apart, so that they are a double press however slow this machine is.
 */
async function twice(control: Locator, between: () => Promise<unknown>, by: 'mouse' | 'touch' = 'mouse') {
  const page = control.page();
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  const point = { x: x + width / 2, y: y + height / 2 };
  const input = await page.context().newCDPSession(page);
  async function press(timestamp: number) {
    if (by === 'touch') {
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await input.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1, timestamp });
    }
  }
  // The test's clock can neither stop nor clear the real timer of an earlier press, which would end this one's guard.
  await page.evaluate((length) => new Promise((after) => setTimeout(after, length)), DOUBLE_PRESS);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  const began = Date.now() / 1000;
  await press(began);
  await between();
  await press(began + 0.25);
  await page.clock.resume();
}

/** Ctrl, among the browser's modifier bits. */
const CTRL = 2;

/** The same for a key, which is Enter or a character. */
async function keyTwice(page: Page, key: string, between: () => Promise<unknown>, modifiers = 0) {
  const input = await page.context().newCDPSession(page);
  const stroke = key === 'Enter' ? { key, text: '\r', windowsVirtualKeyCode: 13 } : { key, text: key };
  async function press(timestamp: number) {
    for (const type of ['keyDown', 'keyUp'] as const)
      await input.send('Input.dispatchKeyEvent', { type, ...stroke, modifiers, timestamp });
  }
  const began = Date.now() / 1000;
  await press(began);
  await between();
  await press(began + 0.25);
}

test('P7: a double click on the console acts once, and on a tally twice', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Ben', 'Cy');
  const shows = (text: string) => () => expect(show.suggestions).toContainText(text);
  await show.act('room.startGame', { game: 'pig', options: { goal: 100 } });
  for (let die = 0; die < 8; die++) await show.act('pig.enterDie', { face: 6 });
  await twice(button(show.suggestions, 'Hold 48'), shows('Roll for'));
  await show.keys('2');
  await expect.poll(async () => (await show.view()).game).toMatchObject({ turnScore: 2, table: { current: 1 } });

  await show.act('room.endGame');
  await show.act('room.startGame', { game: 'pig', options: { mode: 'everyone', holdSeconds: 60 } });
  await show.act('pig.enterDie', { face: 6 });
  const ann = button(show.console, 'Hold for Ann');
  await twice(ann, () => expect(ann).toHaveCount(0));
  await button(show.console, 'Hold for Cy').click();
  await expect(show.console.getByRole('button', { name: /^Hold for / })).toHaveText(['Ben']);

  await show.act('room.endGame');
  await show.act('room.startGame', { game: 'chase' });
  await show.act('chase.toggleClock');
  await twice(button(show.suggestions, 'Right'), async () => {});
  await expect.poll(async () => (await show.view()).game.round.answers).toBe(2);

  const dialog = show.console.getByRole('dialog');
  await twice(show.console.locator('[data-control="console.settings"]').first(), () => expect(dialog).toBeVisible());
  await button(dialog, 'Close').click();
});

test('clicks that run on after the Cash Builder’s time is up do not go on to the offers', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo');
  await show.act('room.startGame', { game: 'chase' });
  await show.act('chase.toggleClock');
  const page = show.console;
  const right = button(show.suggestions, 'Right');
  const { x, y } = await right.boundingBox();
  await page.clock.install();
  await right.click({ position: { x: 20, y: 20 } });
  await expect(show.hint).toContainText('£2.50');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  for (let left = 60; left > 0; left -= 10) await show.send('chase.removeTime');
  await expect(right).toHaveCount(0);
  for (let click = 0; click < 4; click++) {
    await page.clock.runFor(400);
    await page.mouse.click(x + 20, y + 20);
  }
  await page.clock.resume();
  await show.keys('m');
  await expect.poll(show.view.bind(show)).toMatchObject({ muted: true, scene: 'chase.cashBuilder' });
  await show.suggestions.getByRole('button').first().click();
  await expect(show.suggestions).toContainText('Show the offers');
});

test('a double click on Right leaves the answer up, and a latecomer’s double tap is no false start', async ({
  show,
}) => {
  await show.begin();
  await show.add('Ann', 'Bo');
  await show.act('room.startGame', { game: 'buzzer', options: { teams: 2 } });
  await show.act('buzzer.next');
  const late = await show.phone('Late');
  const team = late.getByRole('group', { name: 'Teams' }).getByRole('button').last();
  await twice(team, () => expect(button(late, 'Buzzer')).toBeVisible(), 'touch');
  await show.act('buzzer.open');
  await expect(late.getByText('The buzzers are open!')).toBeVisible();
  expect((await show.view()).game.scores.map(({ early }) => early)).toEqual([false, false]);
  await button(late, 'Buzzer').tap();

  await twice(button(show.suggestions, 'Right'), () => expect(show.suggestions).toContainText('Show question 2'));
  await show.keys('m');
  await expect.poll(show.view.bind(show)).toMatchObject({ muted: true, scene: 'buzzer.revealed' });
});

test('a tap counts on a phone that is slow to turn it into a click', async ({ show }) => {
  await show.begin();
  const script = `addEventListener('pointerup', () => {
    for (const until = performance.now() + ${DOUBLE_PRESS / 2}; performance.now() < until; );
  })`;
  await show.phone('Ann', { script });
  expect((await show.view()).players.map(({ name }) => name)).toEqual(['Ann']);
});

test('on the host’s pages, two clicks make one room and confirm no deletion', async ({ show }) => {
  await show.begin();
  const page = await show.open(show.server.hostLink, 'console');
  let asked = 0;
  let answer = () => {};
  const answered = new Promise<void>((resolve) => (answer = resolve));
  await page.route('**/api/rooms', async (route) => {
    if (route.request().method() === 'POST' && ++asked) await answered;
    await route.continue();
  });
  await button(page, 'Create a room').click();
  await button(page, 'Create a room').click();
  answer();
  await expect(page.getByRole('status', { name: 'Hint' })).toBeVisible();
  expect(asked).toBe(1);

  await page.goto(`${show.server.local}/packs`);
  await button(page, 'Start an empty pack').click();
  await button(page, 'Add a question').click();
  await page.keyboard.type('Kept?');
  await page.getByRole('textbox', { name: 'Answer 1' }).fill('Yes');
  await button(page, 'Save').click();
  await page.getByRole('button', { name: /^Edit/ }).click();
  const editor = page.getByRole('dialog');
  await twice(editor.getByRole('button', { name: 'Delete', exact: true }), () =>
    expect(button(editor, 'Yes, delete it')).toBeVisible(),
  );
  await button(editor, 'Close').click();
  await expect(page.getByRole('status')).toHaveText('1 question');
});

test('a doubled key leaves the help and the search open, binds no key, types nothing, and does not run on from the last mark to the result', async ({
  show,
}) => {
  await show.begin();
  const page = show.console;
  const help = page.getByRole('dialog', { name: 'Help' });
  await keyTwice(page, '?', () => expect(help).toBeVisible());
  await button(help, 'Close').click();

  const search = page.getByRole('dialog', { name: 'Search the actions' });
  await keyTwice(page, 'k', () => expect(search).toBeVisible(), CTRL);
  await button(search, 'Close').click();

  await show.keys('k');
  const catcher = button(page, 'Add a key to Right: add cash');
  await catcher.focus();
  await keyTwice(page, 'Enter', () => expect(catcher).toHaveText('Press a key…'));
  await show.keys('j');
  await expect(button(page, 'Take J off Right: add cash')).toBeVisible();
  await button(page, 'Close').click();

  await show.add('Ann', 'Bo');
  await show.act('room.startGame', { game: 'paper' });
  const marks = page.getByRole('table', { name: 'Marks' }).getByRole('textbox');
  await keyTwice(page, '/', () => expect(marks.first()).toBeFocused());
  await page.keyboard.type('7');
  await expect(marks.first()).toHaveValue('7');
  await keyTwice(page, 'Enter', () => expect(marks.last()).toBeFocused());
  await page.keyboard.type('8');
  await expect(marks.last()).toHaveValue('8');
  await keyTwice(page, 'Enter', () => expect(page.getByRole('button', { name: /^On to the result$/ })).toBeFocused());
  await show.keys('Escape', 'm');
  await expect.poll(show.view.bind(show)).toMatchObject({ muted: true, scene: 'paper.marking' });
});
