import { THEMES } from '../../lib/room/stage/state';
import { clip, picture, recorded } from '../support/media';
import { expectToFit, SCREENS } from './support/layout';
import { expect, test, type Show } from './support/show';
import { english } from '../support/language';

const TITLE = 'The Wednesday Night Grand Quiz of the Year at the Wheatsheaf';
const MESSAGE = 'Welcome! The bar is open, and raffle tickets are on the table by the door. '.repeat(2).slice(0, 139);

const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });

async function settings(show: Show, tab: string) {
  await show.keys('s');
  await show.console.getByRole('group', { name: 'Section' }).getByRole('button', { name: tab, exact: true }).click();
  return show.console.getByRole('dialog');
}

async function type(dialog, label: string, text: string) {
  await dialog.getByLabel(label, { exact: true }).fill(text);
  await dialog.getByLabel(label, { exact: true }).press('Enter');
}

const close = (dialog) => dialog.getByRole('button', { name: 'Close' }).click();

/** The first few distinct pixels of the page, or of a part of it, each as "r,g,b,a". */
async function pixelsOf(page, clip?) {
  const png = await page.screenshot({ omitBackground: true, clip });
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const seen = new Set(new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer));
      return [...seen].slice(0, 5).map((pixel) => new Uint8Array(Uint32Array.of(pixel).buffer).join());
    },
    [...png],
  );
}

const MARGIN = { x: 0, y: 300, width: 40, height: 100 };

test.beforeEach(({ show }) => show.begin());

test('the host’s brand, themes, holding screens and blackout reach every screen', async ({ show }) => {
  const display = await show.display({ viewport: SCREENS.longest.display });
  const phone = await show.phone('Ann', { viewport: SCREENS.longest.phone });
  const dialog = await settings(show, 'Stage');
  await type(dialog, 'Title', TITLE);
  await expect(phone.getByText(TITLE)).toBeVisible();
  const chooser = dialog.locator('input[type=file]');
  for (const [bad, why] of [
    [file('song.png', clip(900)), 'song.png: WAV files cannot be used'],
    [file('huge.png', Buffer.alloc(3_000_000)), 'huge.png: A logo can be up to 2 MB'],
    [file('torn.png', picture(90, 60).subarray(0, 45)), 'torn.png: This picture is damaged'],
  ]) {
    await chooser.setInputFiles(bad);
    await expect(dialog.getByRole('alert')).toContainText(why);
  }
  await chooser.setInputFiles(file('logo.png', picture(300, 200)));
  for (const page of [display, phone]) await expect(page.getByAltText('logo')).toHaveJSProperty('naturalWidth', 300);
  await expectToFit('stage-lobby', { display, phone, console: show.console });

  const backdrops = new Set();
  for (const [theme, name] of Object.entries(THEMES).reverse()) {
    await dialog.getByRole('button', { name: english(name), exact: true }).click();
    for (const stage of [display.locator('.stage'), show.console.locator('[data-miniature] .stage')])
      await expect(stage).toHaveAttribute('data-theme', theme);
    const backdrop = await pixelsOf(display, MARGIN);
    if (theme === 'contrast') expect(backdrop).toEqual(['0,0,0,255']);
    backdrops.add(backdrop.join());
  }
  expect(backdrops.size).toBe(Object.keys(THEMES).length);

  await type(dialog, 'Starting-soon message', MESSAGE);
  await type(dialog, 'Interval message', MESSAGE);
  await type(dialog, 'Minutes in the next interval', '120');
  await expect(dialog.getByRole('button', { name: 'Interval of 120 min' })).toBeVisible();
  await close(dialog);
  await show.add('Bo');
  await show.keys('Shift+I');
  await expect(display.getByRole('heading', { name: 'Starting soon' })).toBeVisible();
  await expect(display.getByRole('img', { name: `QR code for` })).toBeVisible();
  await expect(display.getByLabel(`Room code ${show.code}`)).toBeVisible();
  await expectToFit('stage-soon', { display, phone, console: show.console });

  await show.act('room.startGame', { game: 'chase', options: { cashBuilderSeconds: 3600 } });
  await expect(display.getByRole('heading', { name: 'Cash Builder' })).toBeVisible();
  await expect(display.getByAltText('logo')).toBeVisible();
  await show.keys(' ', 'i', 'Shift+ArrowUp');
  await expect(display.getByRole('heading', { name: 'Interval' })).toBeVisible();
  await expect.poll(async () => (await show.view()).staging.holding.clock.length).toBeGreaterThan(120 * 60_000);
  await display.reload();
  for (const page of [display, phone]) await expect(page.getByRole('timer')).toHaveText(/^1[12]\d:\d\d$/);
  await expect(display.getByText(MESSAGE)).toBeVisible();
  await expectToFit('stage-interval', { display, phone, console: show.console });

  await show.keys('i', 'Shift+D');
  await expect(show.console.getByRole('complementary', { name: 'Blackout' })).toBeVisible();
  await expect(phone.getByText('One moment', { exact: true })).toBeVisible();
  await expect.poll(() => pixelsOf(display)).toEqual(['0,0,0,255']);
  await expectToFit('stage-blackout', { phone, console: show.console });
  await show.keys('Shift+D');
  await expect(show.suggestions).toContainText('Start the clock');
  await show.act('room.setPoints', { player: 'p1', points: 5 });
  await show.act('room.showScores');
  await expect(display.getByText(TITLE)).toBeVisible();
  await expectToFit('stage-scores', { display });
});

/** Runs in the page. Notes every note and file that is started, and wants a click first, as a real browser does. */
function listen() {
  const heard = (window.heard = []);
  for (const Source of [OscillatorNode, AudioBufferSourceNode]) {
    const { start } = Source.prototype;
    Source.prototype.start = function (...given) {
      heard.push(this.buffer ? `${this.buffer.duration.toFixed(1)} s` : Math.round(this.frequency.value));
      start.apply(this, given);
    };
  }
  let clicked = false;
  addEventListener('click', () => (clicked = true), true);
  window.AudioContext = class extends AudioContext {
    get state() {
      return clicked ? super.state : 'suspended';
    }
  };
}

test('sound comes from one chosen screen, with a buzz for each player and the host’s own files', async ({ show }) => {
  await show.act('room.music', { on: false });
  const displays = [];
  for (const label of ['Display 1', 'Display 2']) {
    const page = await show.display();
    await page.addInitScript(listen);
    await page.reload();
    await expect
      .poll(async () => (await show.view()).speakers)
      .toContainEqual(expect.objectContaining({ label, unlocked: false }));
    displays.push(page);
  }
  const [first, second] = displays;
  const click = (page) => page.getByRole('button', { name: 'Click for sound' }).click();
  const heardOn = (page) => page.evaluate(() => window.heard.splice(0));
  /** Causes a sound until the page plays it, since the page may hear of a change after the console. */
  async function sound(page, cause) {
    await heardOn(page);
    let heard;
    await expect.poll(async () => (await cause(), (heard = await heardOn(page)).length)).toBeGreaterThan(0);
    return heard;
  }
  const testSound = () => show.act('room.testSound');

  await expect(show.console.getByRole('button', { name: 'No sound: click Display 1 once' })).toBeVisible();
  await expectToFit('sound-locked', { console: show.console });
  for (const page of displays) await click(page);
  await show.console.getByRole('button', { name: 'Sound from Display 1' }).click();
  const dialog = show.console.getByRole('dialog');
  const builtIn = await sound(first, () => dialog.getByRole('button', { name: 'Play a test sound' }).click());
  expect(await heardOn(second)).toEqual([]);

  await dialog.getByRole('radio', { name: 'Display 2' }).click();
  await expect(dialog.getByRole('radio', { name: 'Display 2 playing' })).toBeChecked();
  await second.reload();
  await expect(dialog.getByRole('alert')).toHaveText('No sound: click Display 2 once');
  await click(second);
  await sound(second, testSound);

  const row = dialog.getByRole('listitem', { name: 'Test sound' });
  // The server decodes nothing, so only a browser can find that the sound after this header is missing.
  await row
    .locator('input')
    .setInputFiles(file('noise.mp3', Buffer.concat([recorded('tone.oga').subarray(0, 40), Buffer.alloc(5000)])));
  await expect(row.getByRole('alert')).toContainText('noise.mp3 cannot be played, so the built-in sound is used');
  await expect(dialog.getByText('Display 2 cannot play one of your sound files')).toBeVisible();
  expect(await sound(second, testSound)).toContain(builtIn[0]);
  await dialog.getByLabel('Effects volume').fill('40');
  await expect.poll(async () => (await show.view()).preferences.volumes.effects).toBe(40);
  await expectToFit('sound-settings', { console: show.console });
  await row.locator('input').setInputFiles(file('gong.wav', clip(12_044)));
  await expect.poll(() => sound(second, testSound)).toContain('1.5 s');
  await show.console.evaluate(listen);
  await row.getByRole('button', { name: 'Preview' }).click();
  await expect.poll(() => heardOn(show.console)).toContain('1.5 s');
  await row.getByRole('button', { name: 'Use the built-in sound' }).click();
  await expect.poll(() => sound(second, testSound)).toContain(builtIn[0]);

  await dialog.getByRole('radio', { name: 'This console' }).click();
  await sound(show.console, testSound);
  await dialog.getByRole('radio', { name: 'Display 2' }).click();
  await expect(dialog.getByRole('radio', { name: 'Display 2 playing' })).toBeChecked();
  await second.close();
  await expect(dialog.getByRole('alert')).toHaveText('The screen you chose has gone: Display 1 has the sound');
  await sound(first, testSound);

  await show.add('Ann', 'Bo', 'Zed');
  await show.act('room.startGame', {
    game: 'chase',
    options: { startAt: { round: 'finalChase' }, finalSeconds: 3600 },
  });
  await show.act('chase.pickSet', { set: 'A' });
  await show.act('chase.toggleClock');
  // The last ten seconds are scheduled as the clock starts, each with a woodblock at 1,180 Hz and a bell at 880.
  await expect
    .poll(() => first.evaluate(() => window.heard.filter((hertz) => hertz === 880).length))
    .toBeGreaterThan(9);
  for (const [place, hertz] of [
    [1, 330],
    [2, 1047],
  ]) {
    await heardOn(first);
    await show.act('chase.buzzFor', { place });
    await expect.poll(() => first.evaluate(() => window.heard)).toContain(hertz);
    await show.act('chase.teamPass');
  }
});

test('the overlay is transparent, follows every game, and leaves out what it is told to', async ({ show }) => {
  await show.add('Ann', 'Bo');
  await show.act('room.setBrand', { title: 'Quiz night' });
  const dialog = await settings(show, 'Streaming');
  const address = dialog.getByLabel('On this computer');
  const size = { viewport: SCREENS.usual.display };
  const unscripted = await show.open(await address.inputValue(), 'display', { javaScriptEnabled: false });
  await expect(unscripted.locator('html')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  const overlay = await show.open(await address.inputValue(), 'display', size);
  await expect(overlay.locator('main')).toHaveText('Quiz night');
  expect(await pixelsOf(overlay, { x: 0, y: 300, width: 1920, height: 400 })).toEqual(['0,0,0,0']);
  await expect(show.console.getByText('No display is open')).toBeVisible();
  const third = overlay.getByRole('region', { name: 'Lower third' });
  const scores = overlay.getByRole('region', { name: 'Scores' });

  await show.act('room.startGame', {
    game: 'chase',
    options: { startAt: { round: 'headToHead' }, lockInSeconds: 600 },
  });
  await show.act('chase.showOffers');
  let view = await show.act('chase.takeOffer', { offer: 'middle' });
  const { text, answer } = view.game.secrets.turn.question;
  await expect(third).toContainText('steps from home');
  const rungs = overlay.getByRole('list', { name: 'Ladder' }).getByRole('listitem');
  await expect(rungs).toHaveText(['', '', /£\d/, '', '', '', '', 'HOME']);
  await expect(overlay.getByText(text)).toHaveCount(0);
  await show.act('chase.showNext');
  await expect(third).toContainText(text);
  await show.act('chase.showNext');
  await expect(third.getByRole('listitem').filter({ hasText: answer }).first()).toBeVisible();
  await expect(third.getByLabel('Correct')).toHaveCount(0);
  await show.act('chase.lockInFor', { side: 'contestant' });
  await expect(third).toContainText('Locked in: Ann');
  await expect(overlay.getByRole('timer')).toBeVisible();
  await expectToFit('overlay-chase', { overlay });

  await show.act('room.endGame');
  await show.act('room.startGame', { game: 'buzzer' });
  for (view = await show.view(); view.game.scene !== 'open';)
    view = await show.act(view.actions[0].id, view.actions[0].params);
  await show.act('buzzer.buzzFor', { side: 1 });
  await expect(third).toContainText('Bo buzzed');
  await expectToFit('overlay-buzzer', { overlay });
  await show.act('buzzer.right');
  await expect(scores.getByRole('listitem').first()).toHaveText(/^Bo[1-9]/);

  await show.act('room.endGame');
  await show.act('room.startGame', { game: 'risk' });
  await expect(scores).toContainText('Territories');
  await expect(third).toContainText(/Ann|Bo/);
  await expectToFit('overlay-risk', { overlay });

  await show.act('room.endGame');
  await show.act('room.startGame', { game: 'pig' });
  await show.act('pig.enterDie', { face: 5 });
  await expect(third).toHaveText('AnnRolled 5 · 5 at stake');
  await show.act('pig.hold');
  await expect(scores.getByRole('listitem')).toHaveText(['Ann5', 'Bo0']);

  await type(dialog, 'First line', TITLE);
  await type(dialog, 'Second line', MESSAGE);
  await dialog.getByRole('button', { name: 'Show your lower third' }).click();
  await expect(third).toHaveText(TITLE + MESSAGE);
  await dialog.getByRole('checkbox', { name: 'Scores' }).click();
  await dialog.getByRole('checkbox', { name: 'How to join' }).click();
  await overlay.goto(await address.inputValue());
  await expect(overlay.getByText(show.code)).toBeVisible();
  await expect(third).toHaveText(TITLE + MESSAGE);
  await expect(scores).toHaveCount(0);
  await expectToFit('overlay-typed', { overlay, console: show.console });
  await show.act('room.blackout');
  await expect.poll(() => pixelsOf(overlay)).toEqual(['0,0,0,0']);
});
