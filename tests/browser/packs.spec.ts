import { readFileSync } from 'node:fs';
import { utils, write } from '@e965/xlsx';
import type { Page } from 'playwright/test';
import { clip, picture } from '../support/media';
import { expectToFit, photograph } from './support/layout';
import { expect, test, type Show } from './support/show';

const fixture = (name: string) => readFileSync(new URL(`../fixtures/questions/${name}`, import.meta.url));

async function drop(page: Page, name: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const carried = new DataTransfer();
      carried.items.add(new File([new Uint8Array(bytes)], name));
      return carried;
    },
    [name, [...fixture(name)]] as const,
  );
  await page.dispatchEvent('nav', 'dragover', { dataTransfer });
  await expect(page.getByText('Drop it')).toBeVisible();
  await page.dispatchEvent('nav', 'drop', { dataTransfer });
}

/** As the operator reaches it, in a tab of its own. */
async function packsFromConsole(show: Show) {
  await show.console.getByRole('button', { name: 'Choose or import' }).click();
  const opening = show.console.context().waitForEvent('page');
  await show.console.getByRole('link', { name: 'Import or edit packs' }).click();
  const page = await opening;
  await expect(page.getByText('Drop a file here')).toBeVisible();
  return page;
}

async function showQuestion(show: Show) {
  await show.act('chase.goToRound', { round: 'headToHead', amount: 10_00 });
  await show.act('chase.takeOffer', { offer: 'middle' });
  await show.act('chase.showNext');
}

test('a dropped workbook’s question reaches the display', async ({ show }) => {
  await show.begin();
  const display = await show.display();
  await show.add('Ann', 'Zed');
  const packs = await packsFromConsole(show);
  await photograph(packs, 'packs-1-welcome');
  await drop(packs, 'header-in-row-8.xlsx');
  const expected = JSON.parse(String(fixture('expected.json')));
  await expect(packs.locator('[data-right]')).toHaveText(
    expected.map(({ answer }) => answer),
    { timeout: 30_000 },
  );
  await photograph(packs, 'packs-2-preview');
  await packs.getByRole('button', { name: 'Save 4 questions' }).click();
  await packs.getByRole('button', { name: `Use in room ${show.code}` }).click({ timeout: 30_000 });
  await expect(packs.getByText('will use this pack')).toBeVisible();
  await photograph(packs, 'packs-3-pack');

  await expect(show.console.getByRole('checkbox', { checked: true })).toHaveAccessibleName(/^header-in-row-8/);
  await show.console.getByRole('button', { name: 'As in the file' }).click();
  await expect(show.console.getByText('order that you ticked')).toBeVisible();
  await photograph(show.console, '4-chooser');
  await show.keys('Escape');
  await expect(show.suggestions).toContainText('Too few questions for this show');
  await expectToFit('packs-5-lobby', { console: show.console });
  await show.act('room.startGame', { game: 'chase', options: { startAt: { round: 'headToHead' } } });
  await show.keys('1', 'Enter');
  await expect(display.getByText(expected[0].text)).toBeVisible();
  await expect(show.console.locator('[data-correct]')).toContainText(expected[0].answer);
});

test('pasted cells: the host is asked about a doubt, corrects a column, and sees each problem by its row', async ({
  show,
}) => {
  await show.begin();
  const packs = show.console;
  await packs.goto(`${show.server.local}/`);
  await packs.getByRole('link', { name: 'Question packs' }).click();
  const rows = ['Question|A|B|C|Answer|Round', 'Legs on a tripod?|3|1|2|3|<b>Géométrie</b>', '|1|2|3|3|Blank'];
  await packs.getByLabel('Paste cells').fill(rows.join('\n').replaceAll('|', '\t'));
  await packs.getByRole('button', { name: 'Preview' }).click();
  const query = packs.getByRole('region', { name: 'A question for you' });
  await expect(query).toBeVisible({ timeout: 30_000 });
  await expect(packs.getByRole('button', { name: 'Save 0 questions' })).toBeDisabled();
  await photograph(packs, 'packs-6-doubt');
  await query.getByRole('button').first().click();
  await expect(packs.getByRole('region', { name: 'Problems' })).toContainText('Row 3: The question is missing');
  await expect(packs.locator('[data-right]')).toHaveText('3');
  await packs.getByLabel('Column 6').selectOption('Note');
  await expect(packs.getByText('Note: <b>Géométrie</b>')).toBeVisible();
  await photograph(packs, 'packs-7-problems');
  await packs.getByRole('button', { name: 'Save 1 question' }).click();

  const downloading = packs.waitForEvent('download');
  await packs.getByRole('button', { name: 'Export CSV' }).click();
  const download = await downloading;
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual([
    'Pasted questions.csv',
    expect.stringContaining('Géométrie'),
  ]);
  await packs.getByRole('button', { name: 'Play with this pack' }).click();
  await expect(packs.getByText('Pasted questions')).toBeVisible();
  await expect(packs.getByText('0 short-answer, 1 multiple-choice: too few')).toBeVisible();

  // The pack is for whichever game is clicked next, and so is a choice that is made under another game.
  const game = (name: string) => packs.getByRole('group', { name: 'Game' }).getByRole('button', { name });
  await game('Buzzer round').click();
  await expect(game('Buzzer round')).toHaveAttribute('aria-pressed', 'true');
  await expect(packs.getByText('Pasted questions', { exact: true })).toBeVisible();
  await packs.getByRole('button', { name: 'Choose or import' }).click();
  await packs.getByRole('checkbox', { name: /model-written-quick-fire/ }).click();
  await packs.keyboard.press('Escape');
  await game('The Chase').click();
  await expect(game('The Chase')).toHaveAttribute('aria-pressed', 'true');
  await expect(packs.getByText('455 short-answer, 1 multiple-choice')).toBeVisible();
});

test('questions are typed, found, edited and deleted, and their pictures and clips reach the display', async ({
  show,
}) => {
  await show.begin();
  const display = await show.display();
  await display.keyboard.press('F2');
  await show.add('Ann', 'Zed');
  const packs = await packsFromConsole(show);
  await packs.getByRole('button', { name: 'Start an empty pack' }).click();
  const editor = packs.getByRole('dialog');
  async function add(text: string, answers: string[], buffer?: Buffer) {
    await packs.getByRole('button', { name: 'Add a question' }).click();
    await packs.keyboard.type(text);
    for (const [place, answer] of answers.entries())
      await editor.getByRole('textbox', { name: `Answer ${place + 1}` }).fill(answer);
    if (buffer) await editor.locator('input[type=file]').setInputFiles({ name: 'file', mimeType: 'image/png', buffer });
    if (buffer) await expect(editor.locator('img, audio')).toBeVisible();
    await photograph(packs, 'packs-8-editor');
    await editor.getByRole('button', { name: 'Save' }).click();
  }
  await add('Spare?', []);
  await expect(editor.getByRole('alert')).toHaveText('The answer is missing.');
  await editor
    .locator('input[type=file]')
    .setInputFiles({ name: 'cut.png', mimeType: 'image/png', buffer: picture().subarray(0, 44) });
  await expect(editor.getByRole('alert')).toContainText('damaged');
  await editor.getByRole('textbox', { name: 'Answer 1' }).fill('Yes');
  await packs.keyboard.press('Enter');
  await add('How many bands?', ['Three'], picture(900, 600));
  await add('Which note is this?', ['D'], clip(800_000));
  await add('Which band is in the middle?', ['Red', 'Green', 'Blue'], picture(900, 600));
  await expect(editor.getByRole('alert')).toHaveText('Mark the right answer.');
  await editor.getByLabel('Answer 1 is right').check();
  await packs.keyboard.press('Enter');

  await expect(packs.getByRole('status')).toHaveText('4 questions');
  await packs.getByRole('searchbox').fill('MIDDLE');
  await expect(packs.getByRole('status')).toHaveText('1 question');
  await packs.getByRole('button', { name: /^Edit/ }).click();
  await editor.getByLabel('Answer 2 is right').check();
  await editor.getByRole('button', { name: 'Save' }).click();
  await expect(packs.locator('[data-right]')).toHaveText('Green');
  await packs.getByRole('searchbox').fill('');
  await packs.getByRole('button', { name: 'Edit: Spare?' }).click();
  await editor.getByRole('button', { name: 'Delete' }).click();
  await editor.getByRole('button', { name: 'Yes, delete it' }).click();
  await expect(packs.getByRole('status')).toHaveText('3 questions');
  await packs.getByRole('button', { name: /^Use in room/ }).click();
  await expect(packs.getByText('will use this pack')).toBeVisible();

  await show.keys('Escape');
  await show.act('room.chooseQuestions', { order: 'file' });
  await show.act('room.startGame', { game: 'chase', options: { cashBuilderSeconds: 600 } });
  const shown = display.getByRole('img', { name: 'The question’s picture' });
  await expect(show.console.locator('main img')).toBeVisible();
  await expect(display.getByText('Cash Builder')).toBeVisible();
  await expect(shown).toHaveCount(0);
  await show.act('chase.toggleClock');
  await expect(shown).toHaveJSProperty('naturalWidth', 900);
  await expectToFit('packs-9-quick-fire', { display, console: show.console });
  await show.act('chase.pass');
  const audio = display.locator('audio');
  await expect(audio).toHaveJSProperty('paused', false);
  await audio.evaluate((player: HTMLAudioElement) => player.pause());
  await show.keys('Shift+P', 'm');
  await expect(audio).toHaveJSProperty('paused', false);
  await expect(audio).toHaveJSProperty('muted', true);
  await showQuestion(show);
  await expect(audio).toHaveCount(0);
  await expect(shown).toHaveJSProperty('naturalWidth', 900);
  await expectToFit('packs-10-question', { display });
  await show.act('chase.showNext');
  await expect(display.getByText('Green')).toBeVisible();
  await expectToFit('packs-11-answers', { display, console: show.console });
});

test('without the host key, the packs page says how to get it', async ({ show }) => {
  await show.begin();
  const stranger = await show.open(`${show.server.remote}/packs`, 'phone');
  await expect(stranger.getByText('Packs need the host key.')).toBeVisible();
});

test('a workbook with a sheet for each round becomes one pack', async ({ show }) => {
  await show.begin();
  const packs = await packsFromConsole(show);
  const book = utils.book_new();
  for (const [round, answer] of [
    ['Rivers', 'Nile'],
    ['Peaks', 'Everest'],
  ])
    utils.book_append_sheet(
      book,
      utils.aoa_to_sheet([['Question', 'Answer'], [`Greatest of the ${round}?`, answer], ['Unfinished?']]),
      round,
    );
  await packs
    .getByLabel('Drop a file here')
    .setInputFiles({ name: 'pub.xlsx', mimeType: 'application/zip', buffer: write(book, { type: 'buffer' }) });
  await packs.getByRole('button', { name: 'All the sheets' }).click({ timeout: 30_000 });
  await expect(packs.locator('[data-right]')).toHaveText(['Nile', 'Everest']);
  await expect(packs.getByRole('region', { name: 'Problems' })).toContainText('Peaks');
  await photograph(packs, 'packs-12-sheets');
  await packs.getByRole('button', { name: 'Save 2 questions' }).click();
  await packs.getByRole('button', { name: /^Use in room/ }).click();
  await expect(show.console.getByRole('region', { name: 'Categories' }).getByRole('button')).toHaveText([
    'All',
    'Peaks (1)',
    'Rivers (1)',
  ]);
});

test('typed text is read, and a swapped table says so and can be swapped back', async ({ show }) => {
  await show.begin();
  const packs = await packsFromConsole(show);
  await drop(packs, 'field/aiken.txt');
  await expect(packs.locator('[data-right]')).toHaveText(['Emu', 'Flour', 'Tuba', 'North'], { timeout: 30_000 });
  await photograph(packs, 'packs-typed');
  await packs.getByRole('button', { name: 'Cancel' }).click();
  await drop(packs, 'field/jeopardy-answer-is-clue.tsv');
  await expect(packs.getByRole('region', { name: 'Swapped' })).toContainText('question and answer were swapped');
  await expect(packs.locator('[data-right]').first()).toHaveText('carbon dioxide');
  await photograph(packs, 'packs-swapped');
  await packs.getByRole('button', { name: 'Swap them back' }).click();
  await expect(packs.locator('[data-right]').first()).toHaveText('This gas makes bread rise');
  await expect(packs.getByRole('region', { name: 'Swapped' })).toBeHidden();
});
