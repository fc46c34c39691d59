import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import type { Page } from 'playwright/test';
import { clip } from '../support/media';
import { photograph } from './support/layout';
import { expect, test, type Show } from './support/show';

const flag = (name: string) =>
  readFileSync(new URL(`../../questions/shows/junior-quiz/media/${name}.png`, import.meta.url));

const LONG = 'Because sunlight is scattered by the air, '.repeat(4).trim();

const FILES = {
  'Flags.csv': Buffer.from(
    [
      'Question,Answer,Picture,Audio',
      'Whose flag?,Japan,JAPAN.png,anthem.wav',
      'And this?,,france,',
      'Name the tune.,Hum,,hum.wav',
      'Too easy?,Yes,,',
      'And the last flag?,Sweden,sweden.png,',
      'What is broken?,This,cut.png,',
      `Why is the sky blue?,"${LONG}",,`,
    ].join('\n'),
  ),
  'pictures/japan.png': flag('japan'),
  'pictures/France.png': flag('france'),
  'pictures/cut.png': flag('italy').subarray(0, 44),
  'hum.wav': clip(4000),
};

function written(show: Show, files: Record<string, Uint8Array>): string {
  const folder = join(show.server.folder, 'quiz');
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

/** As from a file manager. A script's own drop cannot carry a folder. */
async function drop(page: Page, path: string) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 700, y: 60, data });
}

async function savedIn(show: Show, name: string) {
  const headers = { Authorization: `Bearer ${show.server.hostLink.split('#host=')[1]}` };
  const get = async (path) => (await fetch(`${show.server.local}/api/${path}`, { headers })).json();
  const { id } = (await get('packs')).packs.find((pack) => pack.name === name);
  return (await get(`packs/search?pack=${id}`)).found.map(({ question }) => [question.answer, question.media?.kind]);
}

test('a dropped folder brings its pictures, and its rows are mended and unticked before it is saved', async ({
  show,
}) => {
  await show.server.start();
  const page = await show.open(show.server.hostLink, 'console');
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  await page.getByRole('link', { name: 'Question packs' }).click();
  await expect(page.getByText('Drop a file here')).toBeVisible();
  await photograph(page, 'packs-welcome');
  await drop(page, written(show, FILES));

  const [problems, files] = ['Problems', 'Pictures and clips'].map((name) => page.getByRole('region', { name }));
  await expect(problems).toContainText('Row 3: The answer is missing. And this? | france');
  await expect(files).toContainText('3 of 4 found.No file called “sweden.png”');
  await expect(page.getByText('The answer has 167 characters')).toBeVisible();
  await photograph(page, 'packs-folder');

  await button('Mend row 3').click();
  const editor = page.getByRole('dialog');
  await editor.getByRole('button', { name: 'Done' }).click();
  await expect(editor.getByRole('alert')).toContainText('The answer is missing');
  await editor.getByRole('textbox', { name: 'Answer 1' }).fill('France');
  await photograph(page, 'packs-mending');
  await page.keyboard.press('Escape');
  await button('Mend row 3').click();
  await editor.getByRole('button', { name: 'Done' }).click();
  await expect(problems).toBeHidden();
  await page.getByRole('checkbox', { name: 'Row 5' }).uncheck();
  await files.getByLabel('Choose files').setInputFiles({ name: 'sweden.png', mimeType: '', buffer: flag('sweden') });
  await expect(files).toContainText('5 of 5 found');
  await page.getByRole('checkbox', { name: 'Row 8' }).scrollIntoViewIfNeeded();
  await photograph(page, 'packs-folder-rows');

  await button('Save 6 questions').click();
  await expect(files).toContainText('cut.png: This picture is damaged');
  await button('Save 6 questions').click();
  await expect(button('Play with this pack')).toBeVisible();
  expect(await savedIn(show, 'Flags')).toEqual([
    ['Japan', 'picture'],
    ['France', 'picture'],
    ['Hum', 'sound'],
    ['Sweden', 'picture'],
    ['This', undefined],
    [LONG, undefined],
  ]);
});

test('a zip dropped on the page of shows becomes a round with its pictures', async ({ show }) => {
  await show.server.start();
  const page = await show.open(show.server.hostLink, 'console');
  await page.goto(`${show.server.local}/shows`);
  await expect(page.getByText('Rounds from a workbook')).toBeVisible();
  await drop(page, join(written(show, { 'quiz.zip': zipSync(FILES) }), 'quiz.zip'));
  await expect(page.getByRole('list', { name: 'Problems' }).getByRole('listitem')).toContainText([
    'sweden.png',
    'cut.png',
    '“anthem.wav” is left off',
    'Row 3',
  ]);
  expect((await savedIn(show, 'Flags')).slice(0, 2)).toEqual([
    ['Japan', 'picture'],
    ['Hum', 'sound'],
  ]);
});
