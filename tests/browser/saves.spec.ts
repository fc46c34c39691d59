import { expectToFit } from './support/layout';
import { expect, test, type Show } from './support/show';

const button = (show: Show, name: string) => show.console.getByRole('button', { name, exact: true });

async function choose(show: Show, file) {
  const chooser = show.console.waitForEvent('filechooser');
  await button(show, 'Load Saved Game').click();
  await (await chooser).setFiles(file);
}

test('Pig is saved from the menu, quit, and resumed in another room by whoever is there', async ({ show }) => {
  await show.begin();
  await show.add('Zoë', '美咲', 'Ann');
  await show.act('room.startGame', { game: 'pig' });
  await show.keys('6', '5', 'h', '4');
  await expect.poll(async () => (await show.view()).game.turnScore).toBe(4);
  await show.keys('Shift+M');
  const downloading = show.console.waitForEvent('download');
  await button(show, 'Save').click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^pig \d{4}-\d\d-\d\d \d\d\.\d\d\.showcaller\.json$/);
  await expect(show.console.getByText('Saved among your downloads.')).toBeVisible();
  await expectToFit('menu', { console: show.console });
  await button(show, 'Quit').click();
  await expect(show.suggestions).toContainText('Start');

  const first = show.code;
  await show.createRoom();
  expect(show.code).not.toBe(first);
  const [cy, ann] = [await show.phone('Cy'), await show.phone('Ann')];
  await show.keys('Shift+M');
  await expect(button(show, 'Save')).toBeDisabled();
  await choose(show, await download.path());
  const seat = (name: string) => show.console.getByLabel(`${name}’s seat`, { exact: true });
  const takers = show.console.getByRole('dialog', { name: 'Load Pig' }).locator('option:checked');
  await expect(takers).toHaveText(['Cy', 'Add 美咲, without a phone', 'Ann']);
  await seat('美咲').selectOption('Cy');
  await expect(takers).toHaveText(['Add Zoë, without a phone', 'Cy', 'Ann']);
  // She joins while the dialog is open, and gets the seat that has just been left.
  await show.add('Zoë');
  await expect(takers).toHaveText(['Zoë', 'Cy', 'Ann']);
  // The server gave the title when it read the file.
  show.data.push('Pig');
  await expectToFit('seat-handing', { console: show.console });
  await button(show, 'Resume the game').click();

  await expect(ann.getByText('Cy’s turn')).toBeVisible();
  await expect(cy.getByText('4 at stake', { exact: true })).toBeVisible();
  await cy.getByRole('button', { name: 'Hold' }).tap();
  await expect(ann.getByText('Your turn')).toBeVisible();
  const { players } = (await show.view()).game.table;
  expect(players.map(({ name, total }) => `${name} ${total}`)).toEqual(['Zoë 11', 'Cy 4', 'Ann 0']);
});

test('a file that is no saved game is refused by name, and the game goes on', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo');
  await show.act('room.startGame', { game: 'pig' });
  await show.act('pig.enterDie', { face: 6 });
  await show.keys('Shift+M');
  await choose(show, { name: 'quiz.csv', mimeType: 'text/csv', buffer: Buffer.from('Question,Answer\nOne?,1\n') });
  await expect(show.console.getByRole('dialog').getByRole('alert')).toHaveText(
    'quiz.csv: This is not a Showcaller saved game.',
  );
  await expectToFit('menu-refusal', { console: show.console });
  await button(show, 'Close').click();
  await expect(show.console.getByRole('dialog')).toHaveCount(0);
  await show.keys('5');
  await expect.poll(async () => (await show.view()).game.turnScore).toBe(11);
});
