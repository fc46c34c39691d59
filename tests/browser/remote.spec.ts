import { readFileSync } from 'node:fs';
import { startAt } from './support/chase';
import { expectToFit } from './support/layout';
import { expect, test, type Show } from './support/show';

const LONG_CLOCKS = { cashBuilderSeconds: 3600, finalSeconds: 3600 };
const padded = (start: string, length: number) => `${start} ${'wordy and winding '.repeat(60)}`.slice(0, length).trim();

const QUESTIONS = [
  'Question,Answer,Wrong 1,Wrong 2,Note',
  'What is the capital of Peru?,Lima,,,Founded in 1535.',
  `${padded('Second', 500)},${padded('Long', 120)},,,${padded('Note', 1000)}`,
  ...[3, 4, 5, 6, 7, 8, 9].map((n) => `What is ${n} squared?,${n * n},,,`),
  'Which planet is red?,Mars,Venus,Saturn,Its dust is rust.',
].join('\n');

async function search(show: Show, words: string) {
  await show.keys('Control+k');
  await expect(show.console.getByRole('combobox', { name: 'Action' })).toBeFocused();
  await show.console.keyboard.type(words);
}

/** Presses that come too soon after the last are refused, so this presses until one counts. */
const until = (press: () => Promise<unknown>, counted: () => Promise<boolean>) =>
  expect
    .poll(async () => (await counted()) || (await press(), false), { intervals: [1000], timeout: 20_000 })
    .toBe(true);

test('a quizmaster reads and judges on a tablet, until the link is revoked', async ({ show }) => {
  await show.begin({ questions: QUESTIONS });
  await show.add('Ann', 'Zed');
  await show.act('room.chooseQuestions', { order: 'file' });
  await search(show, 'quizmaster tablet');
  await show.keys('Enter');
  const showCode = show.console.getByRole('button', { name: 'Show the QR code' });
  const code = show.console.getByRole('img', { name: /\/quizmaster\// });
  await expect(showCode).toBeVisible();
  await expect(code).toBeHidden();
  await showCode.click();
  const link = new URL((await code.getAttribute('aria-label')).replace('QR code for ', ''));
  const tablet = await show.open(show.server.remote + link.pathname + link.hash, 'phone');
  await expect(tablet.getByText('Questions come here once a game starts.')).toBeVisible();
  await expect(tablet).toHaveURL(show.server.remote + link.pathname);
  await expect(show.console.getByText('1 tablet connected')).toBeVisible();
  await show.console.getByRole('button', { name: 'Show what to paste' }).click();
  await expectToFit('remotes', { console: show.console });
  await show.keys('Escape');

  async function expectToFitEveryWay(scene: string) {
    for (const [width, height] of [
      [1180, 820],
      [820, 1180],
      [740, 360],
      [320, 560],
    ]) {
      await tablet.setViewportSize({ width, height });
      await expectToFit(`quizmaster-${scene}`, { [width]: tablet });
    }
  }

  await startAt(show, { round: 'cashBuilder' }, LONG_CLOCKS);
  await show.act('chase.toggleClock');
  const question = tablet.getByRole('region', { name: 'Question', exact: true });
  await expect(question).toContainText('What is the capital of Peru?Lima');
  await expect(tablet.getByRole('complementary', { name: 'Note' })).toHaveText('Founded in 1535.');
  await expect(tablet.getByRole('region', { name: 'Next question' })).toContainText('Second wordy');
  await expect(tablet.getByRole('status', { name: 'Answering' })).toHaveText('Ann');
  await expect(tablet.getByRole('timer')).toHaveText(/^59:/);
  await expectToFitEveryWay('usual');
  await tablet.getByRole('button', { name: /^Right/ }).tap();
  await expect(show.hint).toContainText('Ann has £2.50');
  await tablet.reload();
  await expect(question).toContainText('Second wordy');
  await expectToFitEveryWay('longest');

  await show.act('chase.goToRound', { round: 'headToHead' });
  await expect(tablet.getByText('There is nothing to read just now.')).toBeVisible();
  await show.act('chase.takeOffer', { offer: 'middle' });
  await expect(tablet.getByRole('listitem').filter({ hasText: '✓ Right' })).toContainText('Mars');
  await expect(tablet.getByRole('button')).toHaveCount(0);
  await expectToFitEveryWay('options');

  await show.act('room.interval');
  await expect(tablet.getByRole('main').getByRole('status')).toContainText(/^Interval(10:00|9:\d\d)/);
  await expectToFitEveryWay('interval');
  await show.act('room.interval');
  await expect(question).toBeVisible();

  await show.act('chase.goToRound', { round: 'chaserRound', headStart: 3 });
  const wrong = tablet.getByRole('button', { name: 'Wrong Offer it to the team' });
  await expect(wrong).toBeDisabled();
  await expect(tablet.getByText('That counts only while the clock runs.')).toBeVisible();
  await show.act('chase.toggleClock');
  await until(
    () => wrong.tap({ timeout: 2000 }).catch(() => {}),
    async () => (await show.view()).game.round.offered,
  );
  await expect(tablet.getByRole('button', { name: 'Right Pushback' })).toBeEnabled();
  await expect(tablet.getByRole('status', { name: 'Answering' })).toHaveText('The team');

  await show.keys('v');
  await search(show, 'quizmaster tablet');
  await show.keys('Enter');
  await showCode.click();
  await expect(show.console.getByRole('dialog').getByText('Hidden', { exact: true })).toBeVisible();
  await expect(code).toBeHidden();
  await show.console.getByRole('button', { name: 'Revoke the link' }).click();
  await show.console.getByRole('button', { name: 'Yes, shut every tablet out' }).click();
  await expect(tablet.getByRole('heading', { name: 'This quizmaster’s link no longer works.' })).toBeVisible();
  await expect(question).toBeHidden();

  const headers = { Authorization: `Bearer ${show.key}` };
  const { key } = await (await fetch(`${show.server.local}/api/rooms/${show.code}/quizmaster`, { headers })).json();
  await tablet.goto(`${show.server.remote}${link.pathname}#key=${key}`);
  await expect(question).toBeVisible();
});

test('a clicker moves the show on, a search finds any action, and the results download', async ({ show }) => {
  await show.begin();
  await show.add('=1+1', 'Zoë');
  await show.act('room.setUpGame', { game: 'chase', options: LONG_CLOCKS });
  await show.keys('PageDown');
  await expect(show.hint).toContainText('Start the clock and read');
  const opened = show.console.waitForEvent('popup');
  await show.keys('d');
  const display = await opened;
  await expect(display.locator('.stage')).toBeVisible();
  const click = () => display.keyboard.press('PageDown');
  await until(click, async () => (await show.view()).game.round.clock.running);
  await expect(async () => {
    await click();
    await expect(show.message).toContainText('never judges or chooses', { timeout: 1000 });
  }).toPass();
  expect((await show.view()).game.round).toMatchObject({ answers: 0, clock: { running: true } });
  await display.close();

  const box = show.console.getByRole('combobox', { name: 'Action' });
  const active = show.console.getByRole('option', { selected: true });
  const said = show.console.getByRole('dialog').getByRole('status');
  await search(show, 'cash');
  await expect(active).toHaveText(/^Right: add cash.*→$/);
  await expect(box).toHaveAttribute('aria-activedescendant', await active.getAttribute('id'));
  await expect(show.console.getByRole('option', { name: /Remove one.*There is no cash to remove/ })).toBeDisabled();
  await expectToFit('search', { console: show.console });
  await show.keys('ArrowDown');
  await expect(active).not.toContainText('add cash');
  await show.keys('ArrowUp', 'Enter');
  await expect(show.hint).toContainText('has £2.50');

  await search(show, 'pushback');
  await show.keys('Enter');
  await expect(said).toHaveText('“Pushback” belongs to the Chaser’s round.');
  await show.keys('Control+k');
  await expect(box).toBeHidden();

  await show.act('chase.goToRound', { round: 'chaserRound', headStart: 0 });
  await search(show, 'end the game');
  await show.keys('Enter');
  await expect(said).toContainText('Press Enter again to end the game');
  await until(
    async () => (await box.isVisible()) && show.keys('Enter'),
    async () => (await show.view()).game === null,
  );

  await show.act('room.setPoints', { player: 'p1', points: -2 });
  await search(show, 'points for the night');
  await show.keys('Enter');
  const downloading = show.console.waitForEvent('download');
  await show.console.getByRole('button', { name: 'Download the results' }).click();
  const file = await downloading;
  expect(file.suggestedFilename()).toMatch(/^results \d{4}-\d\d-\d\d \w{4}\.csv$/);
  expect(readFileSync(await file.path(), 'utf8')).toBe(
    `\ufeff"Place","Name","Game 1: The Chase","Game 1: The Chase, won (GBP)","Game 1: The Chase, pot (GBP)","Edits","Total"\r\n1,"Zoë",5,0,0,0,5\r\n2,"'=1+1",1,0,0,-3,-2\r\n`,
  );
  await expectToFit('results', { console: show.console });
});
