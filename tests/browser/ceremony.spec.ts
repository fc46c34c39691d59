import type { Page } from 'playwright/test';
import { picture, recorded } from '../support/media';
import { expectNoViolation } from './support/axe';
import { askAloud, runOutClock } from './support/chase';
import { expectToFit, SCREENS } from './support/layout';
import { expect, test, type Show } from './support/show';

test.beforeEach(({ show }) => void (show.ceremony = true));

async function asHost(show: Show, path: string, body) {
  const headers = { Authorization: `Bearer ${show.server.hostLink.split('#host=')[1]}` };
  return (await fetch(`${show.server.local}/api/${path}`, { method: 'POST', headers, body })).json();
}

/** A key that is pressed again before its first press is answered counts once, so each waits for the one before. */
async function goOn(show: Show, times: number) {
  for (let press = 0; press < times; press++) {
    const before = await show.suggestions.textContent();
    await show.keys('n');
    await expect(show.suggestions).not.toHaveText(before);
  }
}

/** Navy lettering on a transparent ground. */
async function darkLogo(page: Page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 900, height: 300 });
    const context = Object.assign(canvas.getContext('2d'), { font: 'bold 150px serif', fillStyle: '#14204a' });
    context.fillText('The Hospice', 20, 200, 860);
    return canvas.toDataURL();
  });
  return Buffer.from(url.split(',')[1], 'base64');
}

/** Joins on a phone, and sends a photo and a line. */
async function guest(show: Show, name: string, line: string) {
  const phone = await show.phone(name);
  await phone.getByRole('button', { name: 'Add a photo or a line' }).tap();
  await phone
    .getByLabel('Take a photo')
    .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: picture(600 + name.length, 800) });
  await expect(phone.getByRole('img', { name: 'Your photo' })).toBeVisible();
  await phone.getByLabel('A line for your introduction').fill(line);
  await phone.getByRole('button', { name: 'Save my line' }).tap();
  await expect(phone.getByText(`Saved: ${line}`)).toBeVisible();
  return phone;
}

test('a Chase runs from titles to credits, with photos', async ({ show }) => {
  await show.begin();
  await show.act('room.setUpGame', { game: 'chase', options: { preset: 'tv', lockInSeconds: 60 } });
  const display = await show.display({ viewport: SCREENS.usual.display });
  await display.keyboard.press('F2');
  await show.act('room.setAdmission', { photos: true });
  const phone = await guest(show, 'Margaret', 'A retired midwife, who has never lost at Scrabble');
  await show.add('Dev');
  await guest(show, 'The Professor', 'Has read everything twice');
  await show.act('room.approveHeld', { serials: (await show.view()).admission.held.map(({ serial }) => serial) });
  const [margaret, professor] = ['p1', 'p3'].map((id) => display.locator(`[data-face=${id}] img`).first());
  const expectPhoto = (photo) => expect(photo).toHaveJSProperty('naturalWidth', 384);
  const { id: logo } = await asHost(show, 'media', await darkLogo(display));
  await show.act('room.setBrand', { title: 'Charity night', logo });
  const scene = (name: string) => display.getByRole('region', { name });
  async function looksRight(name: string) {
    await expectToFit(`ceremony-${name}`, { display });
    await expectNoViolation(name, { display });
  }

  await show.keys('n');
  await expect(scene('Opening titles').getByRole('heading')).toHaveText('Charity night');
  await expect(scene('Opening titles').getByRole('img')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(phone.getByText('Opening titles')).toBeVisible();
  await expectPhoto(margaret);
  await expect(professor).toHaveCount(0);
  await looksRight('titles');
  await expectToFit('ceremony-titles', { console: show.console, phone });
  await goOn(show, 2);
  await show.keys('ControlOrMeta+z');
  await expect(show.hint).toContainText('meets Margaret');
  await display.reload();
  await display.keyboard.press('F2');
  await expect(scene('Introduction').getByRole('heading')).toHaveText('Margaret');
  await expect(scene('Introduction')).toContainText('A retired midwife');
  await expectPhoto(margaret);
  await expect(scene('Introduction').locator('.stage-set')).toContainClass('set-chase');
  await looksRight('introduction');
  await show.keys('n');
  await expect(scene('Introduction').getByRole('heading')).toHaveText('Dev');

  await show.keys('n', 'Space', ...Array(4).fill('ArrowRight'));
  await expect(display.getByText('4 right')).toBeVisible();
  await expectPhoto(margaret);
  await looksRight('cash-builder');
  // Once it is known to be dark, no later scene has the logo without its card, even for a frame.
  await expect(display.getByAltText('logo')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await display.evaluate(() => {
    const look = () => document.querySelector('img[alt$=logo]:not(.bg-white)') && (document.body.dataset.bare = 'yes');
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });
  await runOutClock(show, 60);
  await expect(display.getByText('Time’s up')).toBeVisible();
  expect(await (await fetch(`${show.server.local}/api/rooms/${show.code}`)).text()).not.toContain('Professor');
  await show.keys('n');
  await expect(scene('Walk-on').getByRole('heading')).toHaveText('The Professor');
  await expectPhoto(professor);
  await looksRight('walk-on');

  await show.keys('n', 'Enter');
  await expect(display.getByText('Higher')).toBeVisible();
  await expectPhoto(professor);
  await expectToFit('ceremony-offers', { display });
  for (const next of ['Dev', 'Final Chase']) {
    await show.keys('3');
    for (let question = 0; question < 3; question++) await askAloud(show, { contestant: true, chaser: true });
    await expectToFit('ceremony-board', { display });
    await askAloud(show, { contestant: true, chaser: true });
    await expect(show.suggestions).toContainText(next);
    await expectToFit('ceremony-home', { display });
    await show.keys('n');
    if (next !== 'Dev') break;
    await show.keys('Space', ...Array(6).fill('ArrowRight'));
    await runOutClock(show, 60);
    await show.keys('n', 'Enter');
  }
  await expect(display.getByText('Which set of questions?')).toBeVisible();
  await expectToFit('ceremony-final-setup', { display });
  await show.keys('a', 'Space');
  await phone.getByRole('button', { name: 'Buzz' }).tap();
  await expect(display.getByText('Margaret buzzed first')).toBeVisible();
  await expectPhoto(margaret);
  await expectToFit('ceremony-buzz', { display });
  await show.keys('ArrowRight');
  await runOutClock(show, 120);
  await show.keys('n', 'Space');
  await runOutClock(show, 120);
  await expect(display.getByRole('heading', { name: 'The team wins!' })).toBeVisible();
  await expect(display.getByText(show.code, { exact: true })).toHaveCount(0);

  await show.keys('j', 'n');
  await expect(scene('Podium').getByRole('listitem')).toHaveText(['Margaret£1,500Dev£1,5001st']);
  await expectPhoto(margaret);
  await looksRight('podium');
  await show.keys('n');
  await expect(display.getByRole('list', { name: 'Highlights' }).getByRole('listitem')).toHaveText([
    'Closest escapeMargaretHome by 5 steps',
    'Best Cash BuilderDev£6,000',
    'Most brought homeDev£2,000',
  ]);
  await expectPhoto(professor);
  await looksRight('credits');
  await show.keys('n');
  await expect(display.getByText('Scan to play')).toBeVisible();
  await expect(display.locator('body')).not.toHaveAttribute('data-bare');
  await expectToFit('ceremony-lobby', { display });
});

test('a new host is playing after two keys, and one switch turns the ceremony off', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo');
  await show.keys('n');
  await expect(show.suggestions.getByRole('button')).toHaveText([/Introduce Ann/, /Skip the rest/]);
  await show.keys('Space');
  await expect(show.hint).toContainText('Ann has £0. Judge each answer.');
  await show.keys('x', 'x', 's');
  await show.console.getByRole('dialog').getByRole('button', { name: 'Console', exact: true }).click();
  await show.console.getByLabel('Titles, introductions and credits').click();
  await expect(show.console.getByLabel('Titles, introductions and credits')).not.toBeChecked();
  await show.keys('Escape', 'n');
  await expect(show.hint).toContainText('Ann’s Cash Builder');
});

test('an evening has slides of a picture, a video and a total, and its pictures fill the screen', async ({ show }) => {
  await show.begin();
  const display = await show.display({ viewport: SCREENS.usual.display });
  await display.keyboard.press('F2');
  const names = ['Wolfeschlegelsteinhausen', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy'];
  await show.add(...names);
  const media = await asHost(show, 'media', picture(160, 90));
  const { id } = await asHost(show, 'packs', JSON.stringify({ name: 'Flags' }));
  for (const text of ['Whose flag is this?', 'And whose is this?'])
    await asHost(
      show,
      `packs/${id}/questions`,
      JSON.stringify({ text, answer: 'Peru', options: ['Chad', 'Peru', 'Mali', 'Fiji'], media }),
    );
  const round = (game: string) => ({ game, options: { questions: 1 }, questions: { packs: [id] } });
  await show.act('room.setRunningOrder', {
    items: [
      { kind: 'slide', title: 'Our sponsor', text: 'With thanks to the bakery', media },
      { kind: 'slide' },
      round('quiz'),
      round('buzzer'),
      { kind: 'slide', text: '£4,850\nRaised tonight' },
    ],
  });
  await show.keys('Shift+O');
  await show.console.getByRole('dialog').getByRole('listitem').nth(1).click();
  await show.console
    .getByLabel('The slide’s picture or video')
    .setInputFiles({ name: 'appeal.mp4', mimeType: 'video/mp4', buffer: recorded('video.mp4') });
  await expect(show.console.getByText('With a video', { exact: true })).toBeVisible();
  await expect(show.console.getByRole('textbox', { name: 'Title' })).toHaveValue('');
  await expectToFit('slide-editor', { console: show.console });

  await show.keys('Escape', 'n');
  await expect(display.getByRole('heading', { name: 'Tonight’s show' })).toBeVisible();
  await expectToFit('evening-titles', { display });
  await show.keys('n');
  await expect(display.getByAltText('The slide’s picture')).toHaveJSProperty('naturalWidth', 160);
  await expectToFit('slide-picture', { display });
  await show.keys('n');
  const video = display.getByLabel('The slide’s video').locator('video');
  await expect.poll(() => video.evaluate((player: HTMLVideoElement) => player.currentTime)).toBeGreaterThan(0);

  async function expectFullPicture(game: string) {
    // Its box has all of the screen above the question and the four options.
    const { y, width, height } = await display.getByAltText('The question’s picture').boundingBox();
    expect([y, width > 0.95 * 1920, height > 0.6 * 1080]).toEqual([0, true, true]);
    await expectToFit(`${game}-picture`, { display });
  }
  await goOn(show, 2);
  await expect(display.getByText(/whose/i)).toBeVisible();
  await expectFullPicture('quiz');
  await show.keys('x', 'x');
  await expect(show.suggestions).toContainText('Start Buzzer round');
  await goOn(show, 2);
  await show.keys('Space');
  await expect(display.getByText('Buzz!')).toBeVisible();
  await expectFullPicture('buzzer');
  await show.keys('1');
  await expect(show.suggestions).toContainText('Right');
  await show.keys('ArrowRight', 'n', 'x', 'x', 'n');
  await expect(display.locator('.stage')).toHaveText('£4,850Raised tonight');
  await expectToFit('slide-total', { display });
  await show.keys('n');
  await expect(display.getByRole('region', { name: 'Podium' })).toContainText(names[0]);
  await expectToFit('evening-podium', { display });
  for (const theme of ['contrast', 'studio']) {
    await show.act('room.setBrand', { theme });
    await expect(display.locator('.stage')).toHaveAttribute('data-theme', theme);
    await expectNoViolation(`podium in ${theme}`, { display });
  }
  await show.keys('n');
  await expect(display.getByText('Quickest buzz')).toBeVisible();
  await expectToFit('evening-credits', { display });
});
