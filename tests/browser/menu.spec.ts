import { expectToFit } from './support/layout';
import { expect, test } from './support/show';

test('E18, E19: the host finds the 51st room, sees who won, opens it and deletes it', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo');
  await show.act('room.setBrand', { title: 'Harvest quiz' });
  let view = await show.act('room.startGame', { game: 'pig', options: { goal: 20 } });
  while (!view.game.finished) view = await show.act(view.actions[0].id, view.actions[0].params);
  const [winner] = view.players.toSorted((a, b) => b.points - a.points);
  const display = await show.display();
  for (let n = 0; n < 50; n++) await fetch(`${show.server.local}/api/rooms`, { method: 'POST' });

  const menu = await show.open(show.server.hostLink, 'console');
  const rows = menu.getByRole('listitem');
  await expect(menu.getByText('1 to 50 of 51')).toBeVisible();
  await expectToFit('host-menu', { window: menu });
  await menu.getByRole('button', { name: 'Older' }).click();
  await expect(rows).toHaveText([new RegExp(`${show.code}Harvest quizWon by ${winner.name}`)]);

  // This browser has only the host key.
  await menu.goto(`${show.server.local}/console/${show.code}`);
  await expect(menu.getByRole('status', { name: 'Hint' })).toBeVisible();
  await menu.goto(show.server.local);
  await menu.getByLabel('Search the rooms').fill('harvest');
  await expect(rows).toHaveCount(1);
  await menu.getByRole('button', { name: `Delete ${show.code}` }).click({ clickCount: 3 });
  const confirm = menu.getByRole('button', { name: 'Delete the room' });
  await expect(confirm).toBeDisabled();
  await menu.getByLabel('I understand').check();
  await confirm.click();
  await expect(menu.getByText('0 rooms', { exact: true })).toBeVisible();
  for (const page of [display, show.console])
    await expect(page.getByText('The host has deleted this room.')).toBeVisible();
});

test('E17, E19: the host makes a brand the default, and sets how long rooms are kept', async ({ show }) => {
  await show.begin();
  await show.act('room.setBrand', { title: 'Harvest quiz' });
  await show.keys('s');
  await show.console.getByRole('button', { name: 'Stage', exact: true }).click();
  await show.console.getByRole('button', { name: 'Make this the default' }).click();
  await expect(show.console.getByText('New rooms now start with')).toBeVisible();
  await show.createRoom();
  expect((await show.view()).preferences.brand.title).toBe('Harvest quiz');

  const menu = await show.open(show.server.hostLink, 'console');
  await menu.getByLabel('Days to keep a room').fill('30');
  await menu.keyboard.press('Enter');
  await menu.getByLabel('I understand').check();
  await menu.getByRole('button', { name: 'Delete old rooms' }).click();
  await expect(menu.getByRole('dialog')).toBeHidden();
  await menu.reload();
  await expect(menu.getByText('A room is deleted 30 days after it was last used.')).toBeVisible();
});
