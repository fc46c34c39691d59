import { ask, lockIn, startAt } from './support/chase';
import { expect, glimpse, test } from './support/show';

const person = (show, name: string) =>
  show.console.getByRole('list', { name: 'People' }).getByRole('listitem', { name, exact: true });

test('another device gets the join form, where a wrong code and a taken name are explained', async ({ show }) => {
  await show.begin();
  await show.add('Jo');
  const phone = await show.open(show.server.remote, 'phone');
  const join = async (code: string, name: string) => {
    await phone.getByLabel('Room code').fill(code);
    await phone.getByLabel('Your name').fill(name);
    await phone.getByRole('button', { name: 'Join' }).tap();
  };
  await join('AAAA', 'Jo');
  await expect(phone.getByText('There is no room with that code')).toBeVisible();
  await join(` ${show.code.toLowerCase()} `, 'jo');
  await expect(phone.getByText('Someone here is already called Jo')).toBeVisible();
  await show.keys('Shift+L');
  await expect(show.console.getByLabel('Locked')).toBeVisible();
  await join(show.code, 'Jo B');
  await expect(phone.getByText('This room is locked')).toBeVisible();
  await show.keys('Shift+L');
  await expect(show.console.getByLabel('Locked')).toHaveCount(0);
  await join(show.code, 'Jo B');
  await expect(phone.getByText('You’re in!')).toBeVisible();
  await expect(person(show, 'Jo B')).toContainText(/Connected|Poor link/);

  const stranger = await show.open(`${show.server.remote}/console/${show.code}`, 'console');
  await expect(stranger.getByText('This browser has no key')).toBeVisible();
});

test('the lobby shows the address that the operator picks, until the code is hidden', async ({ show }) => {
  await show.begin({ flags: ['--public-url', 'https://quiz.example'], questions: 'Question,Answer\nOne?,1\nTwo?,' });
  const display = await show.display();
  await expect(display.getByLabel(`QR code for https://quiz.example/play/${show.code}`)).toBeVisible();
  await show.console.getByRole('button', { name: /problem/ }).click();
  await expect(show.console.getByRole('list', { name: 'Problems in the question files' })).toContainText(
    'pack.csv, row 3',
  );
  await show.keys('Escape');
  await show.console.getByLabel('Address in the QR code').selectOption(show.server.local);
  await expect(display.getByLabel(`QR code for ${show.server.local}/play/${show.code}`)).toBeVisible();
  await show.console.getByRole('button', { name: 'Hide the code' }).click();
  await expect(display.getByRole('img')).toHaveCount(0);
  await expect(display.locator('main')).not.toContainText(show.code);
});

test('the operator renames, seats and removes people', async ({ show }) => {
  await show.begin();
  const phone = await show.phone('Rude');
  await show.add('Bo', 'Cy');
  await show.console.getByLabel('Rename Rude').fill('Ann');
  await show.keys('Enter');
  await expect(phone.getByRole('heading', { name: 'Ann' })).toBeVisible();
  await person(show, 'Ann').getByRole('button', { name: 'Chaser' }).click();
  await expect(phone.getByText('Your seat: Chaser')).toBeVisible();
  await expect(person(show, 'Cy').getByRole('button', { name: 'Contestant' })).toHaveAttribute('aria-pressed', 'true');
  await show.console.getByRole('button', { name: 'Remove Ann' }).click();
  await show.console.getByRole('button', { name: 'Yes, remove' }).click();
  await expect(phone.getByText('This phone is no longer in the room')).toBeVisible();
  await expect(show.hint).toContainText('needs 1 more Chaser');
});

test('a phone that reloads or drops comes back to its seat, and a new phone can take the seat over', async ({
  show,
}) => {
  await show.begin();
  const phone = await show.phone('Ann');
  await show.add('Bo');
  await startAt(show, { round: 'headToHead' }, { lockInSeconds: 600 });
  await show.keys('2');
  await ask(show);
  await lockIn(phone, 'B');
  await expect(phone.getByText('Locked in: B')).toBeVisible();
  await phone.reload();
  await expect(phone.getByText('Locked in: B')).toBeVisible();

  const seats = show.console.getByRole('list', { name: 'Seats' });
  await phone.context().setOffline(true);
  await expect(phone.getByText('Reconnecting')).toBeVisible();
  await expect(seats).toContainText('Offline');
  await show.keys('Backspace');
  await ask(show);
  await phone.context().setOffline(false);
  await expect(phone.getByRole('button', { name: /^A:/ })).toBeVisible();
  await expect(seats).toContainText(/Connected|Poor link/);

  const spare = await show.phone('Spare');
  await show.keys('p');
  await show.console.getByRole('button', { name: 'Hand over Ann’s seat' }).click();
  await show.console.getByRole('button', { name: 'Give to Spare' }).click();
  await show.console.getByRole('button', { name: 'Yes, hand over' }).click();
  await expect(spare.getByRole('heading', { name: 'Ann' })).toBeVisible();
  await expect(phone.getByText('This phone is no longer in the room')).toBeVisible();
  await lockIn(spare, 'C');
  await expect(show.hint).toContainText('Waiting for Bo to lock in');
});

test('one click opens the display, a click there unlocks it, and its keys reach the console', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo');
  const opening = show.console.waitForEvent('popup');
  await show.console.getByRole('button', { name: 'Open the display' }).click();
  const display = await opening;
  await display.getByText('Scan to play').click();
  await expect.poll(() => display.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await expect(display.getByRole('button', { name: /sound/ })).toHaveCount(0);
  await expect(show.console.getByText('on 1 display')).toBeVisible();
  const stamp = show.console.evaluate(() => {
    document.title = 'listening';
    const opened = performance.now();
    return new Promise((heard) => addEventListener('keydown', ({ timeStamp }) => heard(timeStamp - opened)));
  });
  await expect(show.console).toHaveTitle('listening');
  await display.keyboard.press('n');
  // On the display's own clock, which began later, the press would seem to come from the past.
  expect(await stamp).toBeGreaterThan(0);
  await expect(display.getByText('Cash Builder')).toBeVisible();
  await glimpse(display, 'Your Chaser is', () => display.keyboard.press('q'));
});

test('two consoles and two displays agree, and the menu resumes the room', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo');
  const displays = [await show.display(), await show.display()];
  const second = await show.open(show.server.hostLink, 'console');
  await second.getByRole('button', { name: `Resume ${show.code}` }).click();
  await expect(second.getByText('on 2 displays')).toBeVisible();
  await expect(second).toHaveURL(`${show.server.local}/console/${show.code}`);
  await show.keys('n', 'ArrowRight');
  // The lobby's summary names the same amount, and a key pressed there would mean nothing.
  await expect(second.locator('main').getByText('£2.50', { exact: true })).toBeVisible();
  await second.keyboard.press('ArrowRight');
  for (const page of [show.console.locator('main'), second.locator('main'), ...displays]) {
    await expect(page.getByText('£5', { exact: true })).toBeVisible();
  }
});

test('typing the laptop’s own address creates a room without the host key, and finds it again', async ({ show }) => {
  await show.server.start();
  const page = await show.open(show.server.local, 'console');
  await page.getByRole('button', { name: 'Create a room' }).click();
  await page.getByRole('link', { name: 'The host’s menu' }).click();
  await page.getByRole('button', { name: /^Resume/ }).click();
  await expect(page.getByRole('status', { name: 'Hint' })).toContainText('needs 2 more players');
});

test('after kill -9 and a restart every screen picks up where it was', async ({ show }) => {
  await show.begin();
  const display = await show.display();
  const phone = await show.phone('Ann');
  await show.add('Bo');
  await show.keys('n', 'Space', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await expect(show.hint).toContainText('Ann has £7.50');
  const question = (await show.view()).game.secrets.questions.current.text;

  await show.server.kill();
  await expect(show.console.getByText('The server is not answering')).toBeVisible();
  await expect(phone.getByText('Reconnecting')).toBeVisible();
  await expect(display.getByText('£7.50')).toBeVisible();
  await show.server.start();

  await expect(show.hint).toContainText('Ann has £7.50. The clock is stopped');
  await expect(show.console.getByText(question)).toBeVisible();
  await show.keys('ControlOrMeta+z');
  for (const page of [display, phone]) await expect(page.getByText('£5', { exact: true })).toBeVisible();
  await expect(phone.getByText('Connected')).toBeVisible();
});
