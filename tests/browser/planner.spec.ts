import { utils, write } from '@e965/xlsx';
import type { Locator, Page } from 'playwright/test';
import { picture } from '../support/media';
import { photograph } from './support/layout';
import { expect, test, type Show } from './support/show';

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
/** The lobby lists the running order too, without handles. */
const rows = (page: Page) =>
  page
    .getByRole('list', { name: 'Running order' })
    .getByRole('listitem')
    .filter({ has: page.getByRole('button', { name: /^Move / }) });
const titles = (page: Page) => rows(page).locator('bdi');
const saving = (page: Page) => page.getByRole('status', { name: 'Saving' });

async function type(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

async function showsPage(show: Show) {
  await show.server.start();
  const page = await show.open(show.server.hostLink, 'console');
  await page.getByRole('link', { name: 'Plan an evening' }).click();
  await expect(page.getByRole('heading', { name: 'Start a new show' })).toBeVisible();
  return page;
}

function workbook(sheets: Record<string, string[][]>) {
  const book = utils.book_new();
  for (const [name, cells] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet([['Question', 'Answer'], ...cells]), name);
  return write(book, { type: 'buffer' }) as Buffer;
}

async function drop(page: Page, name: string, bytes: Buffer) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]] as const,
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('an evening is built, reordered by drag and by keyboard, kept over a reload and made into a room', async ({
  show,
}) => {
  const page = await showsPage(show);
  await page.getByRole('button', { name: /^New show/ }).click();
  await type(page, 'The show’s name', '<b>Friday</b>');
  await photograph(page, 'planner-empty');

  await button(page, 'Add Buzzer round').dblclick();
  await type(page, 'Title', 'Science');
  await page.getByRole('button', { name: /^Science \(/ }).click();
  await button(page, 'hard').click();
  await button(page, 'Game options').click();
  await type(page, 'Questions', '50');
  await expect(rows(page)).toContainText([/Too few questions.* of 50/]);
  await photograph(page, 'planner-options');
  await button(page, 'Questions').click();
  await type(page, 'How many to ask', '5');
  await expect(rows(page)).not.toContainText('Too few');

  await button(page, 'Add The Chase').click();
  await button(page, 'Game options').click();
  await expect(field(page, 'Per correct answer')).toBeVisible();
  await button(page, 'Players and points').click();
  await button(page, 'The top few').click();
  await type(page, 'How many go through', '5');
  await expect(page.getByText('Type a whole number from 1 to 4.')).toBeVisible();
  await type(page, 'How many go through', '3');
  await type(page, 'Multiplier', '1,5');
  await photograph(page, 'planner-points');
  await button(page, 'Add Interval').click();
  await button(page, 'Add Standings').click();
  await button(page, 'From the bottom, one by one').click();
  await expect(titles(page)).toHaveText(['Science', 'The Chase', 'Interval', 'Standings']);

  await rows(page)
    .nth(2)
    .dragTo(rows(page).nth(1), { targetPosition: { x: 100, y: 5 } });
  await expect(titles(page)).toHaveText(['Science', 'Interval', 'The Chase', 'Standings']);
  await button(page, 'Move Science').focus();
  for (const key of ['ArrowDown', 'End', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  const order = ['Interval', 'Science', 'The Chase', 'Standings'];
  await expect(titles(page)).toHaveText(order);
  await expect(page.getByRole('status', { name: 'Latest change' })).toHaveText('Science is now 2 of 4.');

  await button(page, 'Remove Science').dblclick();
  await expect(titles(page)).toHaveText(['Interval', 'The Chase', 'Standings']);
  await button(page, 'Bring it back').click();
  await button(page, 'Remove Standings').press('Enter');
  await expect(titles(page)).toHaveCount(3);
  await page.keyboard.press('Space');
  await expect(titles(page)).toHaveText(order);

  await button(page, 'Teams and jokers').click();
  await button(page, 'In teams').click();
  await type(page, 'Team 2’s name', 'Owls');
  await page.getByLabel('Each team has a joker').check();
  await photograph(page, 'planner-teams');
  await button(page, 'Title, theme and logo').click();
  await button(page, 'Theatre').click();
  await page
    .getByLabel('Logo', { exact: true })
    .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: picture() });
  await expect(page.getByAltText('The show’s logo')).toBeVisible();
  await photograph(page, 'planner-look');
  await expect(saving(page)).toHaveText('Saved');
  await page.reload();
  await expect(titles(page)).toHaveText(order);

  await button(page, 'Create a room').dblclick();
  await page.waitForURL(/\/console\//);
  show.code = page.url().split('/console/')[1].slice(0, 4);
  show.key = new URL(show.server.hostLink).hash.replace('#host=', '');
  expect(await show.view()).toMatchObject({
    preferences: { brand: { title: '<b>Friday</b>', theme: 'theatre', logo: expect.any(String) } },
    evening: {
      teams: [{}, { name: 'Owls' }, {}, {}],
      jokers: { played: {} },
      upcoming: [
        { kind: 'interval' },
        { options: { questions: 5 }, questions: { categories: ['science'], difficulties: ['hard'] } },
        { entrants: { who: 'top', count: 3 }, multiplier: 1.5 },
        { reveal: true },
      ],
    },
  });
});

test('no change is lost to a second tab or a dead server, and no double click deletes a show', async ({ show }) => {
  const page = await showsPage(show);
  await page.getByRole('button', { name: /^Pub quiz/ }).dblclick();
  await rows(page).getByText('Stage and screen').click();
  await expect(page.getByRole('status', { name: 'Questions to draw on' })).toContainText('101 questions');
  await photograph(page, 'planner-pub-quiz');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(saving(other)).toHaveText('Saved');

  await show.server.kill();
  await type(page, 'Title', 'Showtime');
  await expect(saving(page)).toHaveText('Not saved');
  await show.server.start();
  await expect(saving(page)).toHaveText('Saved');

  await button(other, 'Remove History').click();
  await expect(other.getByText('changed somewhere else')).toBeVisible();
  await photograph(other, 'planner-conflict');
  await button(other, 'Keep mine as a copy').click();
  await expect(field(other, 'The show’s name')).toHaveValue('Pub quiz 2');
  await expect(titles(other)).toHaveCount(10);

  await page.setViewportSize({ width: 360, height: 700 });
  await page.reload();
  await rows(page).getByText('Showtime').click();
  await expect(field(page, 'Title')).toBeInViewport();
  await photograph(page, 'planner-narrow');

  await other.getByRole('link', { name: 'All shows' }).click();
  const kept = other.getByRole('region', { name: 'Your shows' }).getByRole('listitem');
  await button(kept.last(), 'Duplicate').dblclick();
  await expect(kept).toHaveCount(3);
  await photograph(other, 'planner-shows');
  await button(kept.first(), 'Delete').dblclick();
  await expect(button(other, 'Delete the show')).toBeDisabled();
  await other.getByLabel('I understand').check();
  await button(other, 'Delete the show').click();
  await expect(kept).toHaveCount(2);
});

test('a dropped workbook becomes a show, with its problems in view', async ({ show }) => {
  const page = await showsPage(show);
  await drop(
    page,
    'Tuesday.xlsx',
    workbook({ Capitals: [['Peru?', 'Lima'], ['Chad?']], Sums: [['Six and one?', 'Seven']] }),
  );
  await expect(page.getByRole('list', { name: 'Problems' })).toHaveText(
    'Row 3: Sheet "Capitals": The answer is missing. Chad?',
  );
  await photograph(page, 'planner-import');
  await button(page, 'Open the show').click();
  await expect(titles(page)).toHaveText(['Capitals', 'Sums']);
  await drop(page, 'More.xlsx', workbook({ Rivers: [['Through Paris?', 'Seine']] }));
  await expect(titles(page)).toHaveText(['Capitals', 'Sums', 'Rivers']);
  await expect(page.getByRole('status', { name: 'Questions to draw on' })).toContainText('1 question to');
  await expect(page.getByRole('checkbox').first()).toHaveAccessibleName(/^More: Rivers/);
  await photograph(page, 'planner-imported');
});

test('E2: the console changes what is to come during a round, and saves the evening as a show', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo');
  const items = [
    { game: 'buzzer', title: 'First' },
    { kind: 'interval' },
    { game: 'buzzer', title: 'Long', options: { questions: 200 }, questions: { categories: ['Music'] } },
  ];
  await show.act('room.setRunningOrder', { items });
  await show.act('room.nextItem');
  const page = show.console;
  await show.keys('Shift+O');
  await expect(rows(page).last()).toContainText('of 200');
  await button(page, 'Add Risk').click();
  await expect(page.getByRole('group', { name: 'How many play' })).toBeVisible();
  await button(page, 'Move Risk').focus();
  await show.keys('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown');
  await expect(titles(page)).toHaveText(['Interval', 'Risk', 'Long']);
  await button(page, 'Skip Long').dblclick();
  await button(page, 'Put back Long').click();
  await button(page, 'Skip Interval').click();
  await expect(button(page, 'Put back Interval')).toBeVisible();
  await rows(page).getByText('Long').click();
  await button(page, 'Save as a show').click();
  await expect(page.getByRole('link', { name: `Saved as Room ${show.code}` })).toBeVisible();
  await photograph(page, 'planner-console');
  const { game, evening } = await show.view();
  expect([game.id, evening.upcoming.map(({ title, skipped }) => [title, skipped ?? false])]).toEqual([
    'buzzer',
    [
      ['Interval', true],
      ['Risk', false],
      ['Long', false],
    ],
  ]);
});

test('the console’s planner keeps its place when an edit changes which game is next', async ({ show }) => {
  await show.begin();
  const page = show.console;
  await show.keys('Shift+O');
  for (const game of ['Pig', 'Paper round']) await button(page, `Add ${game}`).click();
  await button(page, 'Move Paper round').press('Home');
  await expect(titles(page)).toHaveText(['Paper round', 'Pig']);
  await expect(button(page, 'Move Paper round')).toBeFocused();
  await button(page, 'Remove Paper round').click();
  await button(page, 'Bring it back').click();
  await expect(titles(page)).toHaveText(['Paper round', 'Pig']);
  // What it last announced names the round by the title that it had then.
  await photograph(page, 'planner-paper', { inEnglish: true });
});
