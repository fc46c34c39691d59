import { startAt } from './support/chase';
import { expect, test } from './support/show';

const LONG_FINAL = { finalSeconds: 600 };

/** A keystroke that Playwright's keyboard cannot make. Resolves with whether it was left to the browser. */
const strike = (page, init, timeStamp?) =>
  page.evaluate(
    ([init, timeStamp]) => {
      const event = new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init });
      if (timeStamp !== undefined) Object.defineProperty(event, 'timeStamp', { value: timeStamp, configurable: true });
      return document.body.dispatchEvent(event);
    },
    [init, timeStamp],
  );

test('the number row goes by position, unless the host has bound what a key types', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo');
  const display = await show.display();
  await show.act('room.setPreferences', { bindings: { keys: { 'room.mute': ['é'] }, chains: [] } });
  await show.act('room.startGame', { game: 'buzzer' });
  await show.keys('Enter', 'Space');
  // A digit that is pressed before the server has opened them is a false start.
  await expect(show.hint).toHaveText('The buzzers are open.');
  await strike(show.console, { key: 'é', code: 'Digit2' });
  await strike(show.console, { key: '+', code: 'Digit1' });
  await expect(display.getByRole('list', { name: 'Order' }).getByRole('listitem')).toHaveText(['AnnFirst']);
  expect((await show.view()).muted).toBe(true);
});

test('a sign that is typed with AltGr is no digit, through the display too', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo');
  await startAt(show, { round: 'chaserRound', headStart: 9 }, LONG_FINAL);
  const opening = show.console.waitForEvent('popup');
  await show.keys('d');
  const display = await opening;
  await expect(display.getByText('needs 9 more')).toBeVisible();
  await strike(display, { key: '[', code: 'Digit5', modifierAltGraph: true });
  await expect(display.getByText('needs 8 more')).toBeVisible();
});

test('a key that is stamped 0 counts, however old the page', async ({ show }) => {
  await show.begin();
  await show.console.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 60_000;
  });
  await strike(show.console, { key: 'm', code: 'KeyM' }, 0);
  await expect.poll(async () => (await show.view()).muted).toBe(true);
});

test('a clicker’s spare buttons reload nothing and give no step', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo');
  const display = await show.display();
  await startAt(show, { round: 'chaserRound', headStart: 9 }, LONG_FINAL);
  await show.keys('.');
  await expect(display.getByText('needs 8 more')).toBeVisible();

  for (const page of [display, show.console]) {
    expect(await strike(page, { key: 'F5', code: 'F5' })).toBe(false);
    expect(await strike(page, { key: 'r', code: 'KeyR', ctrlKey: true })).toBe(true);
  }
  await show.keys('.');
  await expect(show.message).toHaveText('That key is also on your clicker, so it did nothing.');
  await show.keys('>');
  await expect(display.getByText('needs 7 more')).toBeVisible();

  const keys = { 'room.blackout': ['.'], 'room.mute': ['F5'] };
  await show.act('room.setPreferences', { bindings: { keys, chains: [] } });
  // The correction still holds the full stop too, and comes first.
  await show.keys('.', 'F5');
  await expect.poll(async () => (await show.view()).muted).toBe(true);
  await expect(display.getByText('needs 7 more')).toBeVisible();

  await show.act('room.setPreferences', {
    bindings: { keys: { ...keys, 'chase.correctSteps:chaserUp': ['>'] }, chains: [] },
  });
  await show.keys('.');
  await expect(show.console.getByRole('complementary', { name: 'Blackout' })).toBeVisible();
});

test('a display starts its keep-awake video again, and asks to be heard past a silent switch', async ({ show }) => {
  await show.begin();
  const display = await show.open(`${show.server.remote}/display/${show.code}`, 'display');
  await display.clock.install();
  await display.addInitScript(() => {
    navigator['audioSession'] = { type: 'auto' };
    const { play } = HTMLVideoElement.prototype;
    HTMLVideoElement.prototype.play = function () {
      return play.call(this).then(() => (window['video'] = this));
    };
  });
  await display.reload();
  await display.locator('.stage').click();
  await display.waitForFunction('window.video?.paused === false');
  await display.evaluate('video.pause()');
  await display.clock.fastForward(10_000);
  await display.waitForFunction('!video.paused');
  expect(await display.evaluate('navigator.audioSession.type')).toBe('playback');
});

test('a phone on its side keeps clear of its notch', async ({ show }) => {
  await show.begin();
  const phone = await show.phone('Ann', { viewport: { width: 800, height: 360 } });
  const device = await phone.context().newCDPSession(phone);
  await device.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 44, bottom: 21 } });
  const edges = () => phone.getByRole('main').evaluate((main) => main.getBoundingClientRect().toJSON());
  await expect.poll(edges).toMatchObject({ left: 47, right: 800 - 44, bottom: 360 - 21 });
});

test('a browser that is too old is told so, and may try anyway', async ({ show }) => {
  await show.begin();
  const userAgent = 'Mozilla/5.0 (iPhone; CPU iPhone OS 14_8 like Mac OS X) Version/14.1.2 Mobile/15E148 Safari/604.1';
  const phone = await show.open(`${show.server.remote}/play/${show.code}#kept`, 'phone', { userAgent });
  await expect(phone.getByText('An iPhone or iPad needs iOS 15.4 or later.')).toBeVisible();
  await phone.getByRole('button', { name: 'Try anyway' }).tap();
  await expect(phone.getByLabel('Your name')).toBeVisible();
  expect(new URL(phone.url()).hash).toBe('#kept');
});
