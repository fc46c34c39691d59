import { expect, test, type Show } from './support/show';

const cell = (show: Show, name: string) =>
  show.console.getByRole('textbox', { name: RegExp(`^Mark ${name.replace('#', '.?')}.?$`) });

const marks = async (show: Show) => (await show.view()).game.rows.map((row) => row.marks);

async function begin(show: Show, teams: number, options: object) {
  await show.begin();
  await show.act('room.setTeams', { count: teams });
  await show.act('room.setRunningOrder', { items: [{ title: 'Pictures', game: 'paper', options }] });
  await show.keys('n');
  await expect(show.console.getByRole('table', { name: 'Marks' })).toBeVisible();
}

test('E12: twelve teams are marked at full speed from the keyboard alone, with a slip on the way', async ({ show }) => {
  await begin(show, 12, { most: 10 });
  const display = await show.display();
  const { keyboard } = show.console;
  await show.keys('/');
  // The letters are the console's keys for an interval, the end of the game and the settings.
  await keyboard.type('7.5\n7,5\n7½\nixxs\n77\n1\n2\n3\n4\n5\n6\n10\n');
  const end = show.console.getByRole('button', { name: 'On to the result' });
  await expect(end).toBeFocused();
  await keyboard.type('ixx');
  await expect.poll(async () => (await marks(show)).flat()).toEqual([7.5, 7.5, 7.5, null, null, 1, 2, 3, 4, 5, 6, 10]);
  const problem = show.console.getByRole('region', { name: 'Marking' }).getByRole('alert');
  await expect(problem).toContainText('Type a number, such as 7, 7.5 or 7½. And 1 more to mend.');
  await expect(cell(show, 'for #Team 5')).toHaveValue('77');
  await expect(display.getByText('10 of 12 marked')).toBeVisible();
  await expect(display.locator('body')).not.toContainText('7.5');

  await show.keys('Enter');
  await expect(cell(show, 'for #Team 4')).toBeFocused();
  await keyboard.type('8\n');
  await expect(problem).toContainText('The most that a mark can be is 10.');
  await keyboard.type('0\n');
  for (let row = 6; row <= 12; row++) await keyboard.press('ArrowDown');
  await expect(end).toBeFocused();
  await show.keys('Enter');
  await expect(display.getByRole('heading', { name: /Team 12.? win!/ })).toBeVisible();

  await show.keys('/');
  await keyboard.type('9.5\n');
  await expect
    .poll(async () => (await show.view()).evening.standings[1])
    .toMatchObject({ name: 'Team 1', points: 9.5 });
});

test('E12: Tab and the arrows cross the columns, undo takes back one mark, and a gap needs a second press', async ({
  show,
}) => {
  await begin(show, 2, { columns: 3 });
  await show.keys('/', '1', 'Tab', '2', 'ArrowRight', '3', 'ArrowDown', '4', 'ArrowLeft', 'ArrowLeft', '5', 'Enter');
  await expect
    .poll(() => marks(show))
    .toEqual([
      [1, 2, 3],
      [null, 5, 4],
    ]);
  await show.keys('Control+z');
  await expect(cell(show, '2 for #Team 2')).toBeFocused();
  await expect(cell(show, '2 for #Team 2')).toHaveValue('');
  await show.keys('6', 'ArrowUp', '9', 'Escape', 'ArrowDown', 'ArrowDown');
  await expect
    .poll(() => marks(show))
    .toEqual([
      [1, 2, 3],
      [null, 6, 4],
    ]);
  await expect(show.console.getByRole('button', { name: 'On to the result, 1 mark short' })).toBeFocused();
  await show.keys('Enter');
  await expect(show.message).toHaveText('Press again to show the result with marks missing.');
  expect((await show.view()).scene).toBe('paper.marking');
});
