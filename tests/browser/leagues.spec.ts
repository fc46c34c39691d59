import { newRoomOn, clientOf } from '../server/client';
import { expectToFit } from './support/layout';
import { expect, test } from './support/show';

test('E14: a host makes a league of three nights, merges a name, and pages through its display', async ({ show }) => {
  await show.server.start([]);
  const server = clientOf({ local: show.server.local, hostKey: show.server.hostLink.split('=').at(-1) });
  const codes = [];
  for (const first of ['Owls', 'The Owls', 'owls']) {
    const room = await newRoomOn(server);
    codes.push(room.code);
    await room.act('room.setTeams', { count: 12 });
    for (let team = 1; team <= 12; team++) {
      await room.act('room.renameTeam', { team: `t${team}`, name: team > 1 ? `Quizteama Aguilera No ${team}` : first });
      await room.act('room.setPoints', { player: `t${team}`, points: 40 - team - codes.length / 2 });
    }
  }
  const page = await show.open(show.server.hostLink, 'console');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.getByRole('link', { name: 'Leagues' }).click();
  await page.getByLabel('Name of a new league').fill('The Red Lion winter league');
  await button('Create a league').dblclick();
  await button('Choose nights').click();
  for (const code of codes) await page.getByRole('checkbox', { name: code }).click();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(3);
  await expectToFit('league-1-nights', { console: page });
  await button('Close').click();

  await button('Merge The Owls').click();
  await page.getByLabel('is really').selectOption('owls');
  await button('Merge them').click();
  await button('Each entrant’s best').click();
  const leader = page.getByRole('row').nth(1);
  await expect(leader.getByRole('cell')).toHaveText(['1', /^owls.*also The Owls/, '76.5', '38.5', '38', '(37.5)']);

  const opening = page.waitForEvent('popup');
  await button('Open the display').click();
  const display = await opening;
  await expect(display.getByText('Best 2 of 3 nights')).toBeVisible();
  await expect(display.getByRole('rowheader').first()).toHaveText('owls');
  await expectToFit('league-2-display', { display });
  await display.keyboard.press('ArrowRight');
  await expect(display.getByRole('rowheader')).toHaveText([/No 11/, /No 12/]);

  await server.asHost('DELETE', `/rooms/${codes[2]}`);
  await page.reload();
  await expect(page.getByText(`Room ${codes[2]} was deleted`)).toBeVisible();
  await expect(page.getByRole('navigation').getByRole('listitem')).toHaveCount(1);
  await expectToFit('league-3-table', { console: page });
  const downloading = page.waitForEvent('download');
  await button('Download the table').click();
  expect((await downloading).suggestedFilename()).toBe('The Red Lion winter league.csv');
});
