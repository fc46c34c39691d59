import { expectToFit } from './support/layout';
import { expect, test, type Show } from './support/show';

const LONG = 'Wolverhampton Wanderer';
const own = { source: 'host', questions: 1 };
const ITEMS = [
  { title: 'General knowledge of the world and of everything in it', game: 'buzzer', options: own },
  { kind: 'interval' },
  { title: 'The final', game: 'chase', entrants: { who: 'top', count: 2 } },
  { kind: 'standings', reveal: true },
];

const button = (within, name: string) => within.getByRole('button', { name, exact: true });
const fits = (show: Show, scene: string) => expectToFit(`evening-${scene}`, { console: show.console });

async function type(field, text: string) {
  await field.fill(text);
  await field.press('Enter');
}

test('a host runs an evening of twelve teams from the console, clumsily', async ({ show }) => {
  await show.begin();
  const page = show.console;
  const dialog = page.getByRole('dialog');
  const tie = page.getByRole('region', { name: 'Tie at the cut' });
  const evening = async () => (await show.view()).evening;
  await expect(page.getByRole('button', { name: 'Plan an evening' })).toBeVisible();
  await fits(show, '01-empty');
  await show.add(...Array.from({ length: 24 }, (_, at) => `${LONG}${at + 1}`));
  await show.act('room.setRunningOrder', { items: ITEMS });
  const next = page.getByRole('region', { name: 'Next item' });
  await expect(next).toContainText('Round 1 of 2');
  await expect(page.locator('[data-control="room.startGame"]')).toHaveCount(0);

  await show.keys('Shift+T');
  await type(dialog.getByLabel('Number of teams'), '13');
  await button(dialog, 'Remove Team 12').dblclick();
  await expect(dialog.getByLabel('Number of teams')).toHaveValue('12');
  await button(dialog, 'Deal everyone afresh').click();
  await expect(dialog.getByRole('group', { name: 'No team yet' })).toBeHidden();
  for (let team = 1; team <= 12; team++)
    await type(dialog.getByLabel(`Name of team ${team}`, { exact: true }), `Quizteama Aguilera No ${team}`);
  await expect(dialog.getByLabel('Number of teams')).toHaveValue('12');
  await show.add('Late');
  await button(dialog.getByRole('group', { name: 'No team yet' }), 'Late').focus();
  await show.keys('Enter');
  await fits(show, '02-teams');
  await show.keys('Tab', 'Tab', 'Enter');
  await expect(button(dialog.getByRole('group', { name: 'Quizteama Aguilera No 2' }), 'Late')).toBeVisible();
  await show.add('Later');

  await button(dialog, 'Jokers').click();
  await dialog.getByLabel('Allow jokers').click();
  await dialog.getByLabel('Joker of Quizteama Aguilera No 3').selectOption({ index: 1 });
  await fits(show, '03-jokers');
  await button(dialog, 'Game').click();
  await type(dialog.getByLabel('Points for a right answer'), '7');
  await expect.poll(async () => (await evening()).upcoming[0].options).toEqual({ ...own, points: 7 });
  await fits(show, '04-settings');
  await show.keys('Escape');
  await expect(next).toContainText('in the room’s 12 teams');
  await fits(show, '05-lobby');

  await show.keys('n');
  await expect(page.getByRole('button', { name: 'Running order:' })).toContainText('Next: Interval');
  await fits(show, '06-line-up');
  await show.keys('Enter', ' ');
  await expect(show.hint).toHaveText('The buzzers are open.');
  await button(page, 'Buzz for Quizteama Aguilera No 3').click();
  await expect(show.hint).toContainText('Right or wrong?');
  await show.keys('ArrowRight', 'Control+z');
  await expect(page.getByRole('status', { name: 'Undone' })).toContainText('Undid');
  await fits(show, '07-undone');
  await show.keys('Control+Shift+z', 'Enter', 'x', 'x', 'n', 'i');
  await expect(tie).toBeVisible();
  await page.reload();

  await expect(tie.getByRole('button')).toHaveCount(11);
  await expect(page.getByText('the computer will take it')).toBeVisible();
  await fits(show, '08-tie');
  await button(tie, 'Quizteama Aguilera No 5').click();
  const playing = page.getByRole('list', { name: 'Who plays' });
  await expect(playing.getByRole('listitem')).toHaveCount(2);
  const leaders = page.getByRole('list', { name: 'People' }).getByRole('listitem').filter({ hasText: '14 pts' });
  await button(leaders.nth(1), 'Contestant').click();
  await expect(playing).toContainText(`${await leaders.nth(1).getAttribute('aria-label')}14 pts`);
  await expect(playing.getByRole('listitem')).toHaveCount(2);
  await fits(show, '09-seats');

  await show.keys('Shift+R');
  await type(dialog.getByLabel('Quizteama Aguilera No 5', { exact: true }), '2½');
  await button(dialog, 'Clear all').dblclick();
  await fits(show, '10-standings');
  await button(dialog, 'Cancel').click();
  await dialog.getByRole('button', { name: '1. General' }).click();
  await type(dialog.getByLabel('Score of Quizteama Aguilera No 3'), '8');
  await expect.poll(async () => (await evening()).standings.slice(0, 2).map(({ points }) => points)).toEqual([16, 2.5]);
  await button(dialog, 'Close').click();

  await show.keys('n');
  await show.act('chase.goToRound', { round: 'chaserRound', amount: 5000, headStart: 3 });
  await fits(show, '11-chase');
  await show.act('chase.skipRound');
  await show.act('room.endGame');
  await show.keys('Shift+R');
  await button(dialog, '2. The final').click();
  await expect(dialog).toContainText('The pot was £50.');
  await expect(dialog.getByRole('row', { name: 'Aguilera No 3' })).toContainText('£25');
  await fits(show, '12-record');
  await button(dialog, 'Reveal from the bottom').click();
  await expect(show.hint).toContainText('being revealed');
  await fits(show, '13-reveal');
});

test('E19: a double click forgets nobody, and a second thought does', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo');
  await show.act('room.removePlayer', { player: 'p2' });
  await show.keys('p');
  const dialog = show.console.getByRole('dialog');
  await button(dialog, 'Remove Ann').click();
  await button(dialog, 'Remove and forget').dblclick();
  await button(dialog, 'Forget Bo').dblclick();
  const confirmations = button(dialog, 'Yes, forget for good');
  await expect(confirmations).toHaveCount(2);
  await fits(show, '14-forget');
  await confirmations.last().click();
  await confirmations.first().click();
  await expect(dialog).not.toContainText('Bo');
  await expect.poll(async () => JSON.stringify(await show.view())).not.toMatch(/"(Ann|Bo)"/);
});

test('a double click on a suggestion moves the show on once, and a clicker works from the foot of the grid', async ({
  show,
}) => {
  await show.begin();
  await show.act('room.setTeams', { count: 2 });
  await show.act('room.setRunningOrder', { items: [{ kind: 'slide' }, { kind: 'interval' }, { game: 'paper' }] });
  const first = show.suggestions.getByRole('button').first();
  for (const then of ['Next: Interval', 'End the interval', 'Start Paper round']) {
    await first.hover();
    await show.console.mouse.down();
    await show.console.mouse.up();
    await expect(first).toContainText(then);
    await show.console.mouse.down({ clickCount: 2 });
    await show.console.mouse.up({ clickCount: 2 });
  }
  await show.keys('n');
  await expect(show.console.getByRole('table', { name: 'Marks' })).toBeVisible();
  await show.keys('/');
  await show.console.keyboard.type('3\n4\n');
  await expect(first).toContainText('Show the result');
  await show.keys('PageDown');
  await expect(first).toContainText('End the round');
});
