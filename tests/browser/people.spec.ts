import type { Page } from 'playwright/test';
import { picture } from '../support/media';
import { expectNoViolation } from './support/axe';
import { expectToFit, SCREENS } from './support/layout';
import { expect, test } from './support/show';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

async function look(scene: string, screens: Record<string, Page>, options?) {
  await expectToFit(`people-${scene}`, screens, options);
  await expectNoViolation(scene, screens);
}

test('a rude name and a photo wait for the host, and a removed phone stays out', async ({ show }) => {
  await show.begin();
  const { console } = show;
  const display = await show.display({ viewport: SCREENS.usual.display });
  const fetched = [];
  display.on('request', (request) => request.url().includes('/photos/') && fetched.push(request.url()));
  await show.add('Margaret', 'Wolfeschlegelsteinhausen', 'Bo');
  const phone = await show.phone('F U C K  Y0U', { viewport: SCREENS.longest.phone });
  await expect(phone.getByText('Your name is waiting for the host')).toBeVisible();
  await expect(display.getByText('Player 4')).toBeVisible();
  await expect(console.getByText('1 name waiting')).toBeVisible();
  await look('held', { console, phone });

  await button(console, /Review/).click();
  await console.getByLabel('Let people add a photo').click();
  await button(phone, 'Add a photo or a line').tap();
  const choose = (buffer: Buffer) =>
    phone.getByLabel('Take a photo').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
  await choose(Buffer.from('No picture'));
  await expect(phone.getByText('could not read that picture')).toBeVisible();
  await choose(picture(2000, 1500));
  await expect(phone.getByRole('img', { name: 'Your photo' })).toHaveJSProperty('naturalWidth', 384);
  await phone.getByLabel('A line for your introduction').fill('A baker');
  await button(phone, 'Save my line').tap();
  await expect(phone.getByText('Saved: A baker')).toBeVisible();
  await expect(console.getByRole('img', { name: 'The photo that Player 4 sent' })).toBeVisible();
  await look('review', { console, phone });
  expect(fetched).toEqual([]);

  // The second click lands on the row that has moved up.
  await console.getByRole('listitem', { name: 'New name for Player 4' }).getByText('Refuse').dblclick();
  await console.getByRole('listitem', { name: 'Photo from Player 4' }).getByText('Approve').click();
  const photo = display.locator('[data-face=p4] img');
  await expect(photo).toHaveJSProperty('naturalWidth', 384);
  await show.keys('Escape');
  await look('approved', { console, display });
  await show.act('room.setPoints', { player: 'p4', points: 3 });
  await show.act('room.showScores', { on: true });
  await expect(display.getByRole('table').locator(photo)).toHaveJSProperty('naturalWidth', 384);
  await look('standings', { display });
  expect(fetched).toHaveLength(1);

  await button(console, 'Remove Player 4').click();
  await button(console, 'Remove and keep out').click();
  await phone.getByLabel('Your name').fill('Angel');
  await button(phone, 'Join').tap();
  await expect(phone.getByText('Ask them to let it back in')).toBeVisible();
});

test('approving many at once leaves out what is rude, and every photo', async ({ show }) => {
  await show.begin();
  await show.act('room.setAdmission', { names: 'approved', photos: true });
  const phone = await show.phone('Ann');
  for (const name of ['Bo', 'sh1t'])
    await fetch(`${show.server.local}/api/rooms/${show.code}/players`, {
      method: 'POST',
      body: JSON.stringify({ name }),
    });
  await button(phone, 'Add a photo or a line').tap();
  await phone
    .getByLabel('Take a photo')
    .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: picture(40, 40) });
  await expect(show.console.getByText('3 names, 1 photo waiting')).toBeVisible();
  await show.keys('Shift+W');
  await button(show.console, 'Approve 2 names not marked rude').click();
  await expect(show.console.getByText('1 name, 1 photo waiting')).toBeVisible();
});

test('pupils pick their names from a class list, or are given one', async ({ show }) => {
  await show.begin();
  const { console } = show;
  await show.keys('Shift+W');
  await button(console, 'Class list').click();
  await console.getByRole('textbox', { name: 'Class list' }).fill('Cy, Di; Ed\n');
  await button(console, 'Use this list').click();
  await expect(console.getByText('3 names to pick from')).toBeVisible();
  await console.getByRole('textbox', { name: 'Class list' }).fill('Ann\tLee\n\nBo, B\n');
  await button(console, 'Use this list').click();
  await expect(console.getByText('2 names to pick from')).toBeVisible();
  const open = () => show.open(`${show.server.remote}/play/${show.code}`, 'phone');
  const phone = await open();
  await phone.getByRole('combobox').selectOption('Ann Lee');
  await look('list', { console });
  await look('list', { phone }, { inEnglish: true });
  await button(phone, 'Join').tap();
  await expect(phone.getByRole('heading', { name: 'Ann Lee' })).toBeVisible();

  await button(console, 'Generate').click();
  await expect(console.getByText('such as Brave Fox')).toBeVisible();
  const second = await open();
  await expect(second.getByText('you are given a name')).toBeVisible();
  await look('generated', { phone: second }, { inEnglish: true });
  await button(second, 'Join').tap();
  await expect(second.getByRole('heading', { name: /Panda$/ })).toBeVisible();
});
