import type { Page } from 'playwright/test';
import { clientOf, roomOn } from '../server/client';
import { photograph } from './support/layout';
import { expect, test, type Show } from './support/show';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function type(page: Page, name: string, text: string) {
  const field = page.getByRole('textbox', { name, exact: true });
  await field.fill(text);
  await field.press('Enter');
}

const TEAMS = ['Owls', 'Bats', 'Cats', 'Dogs', 'Eels'];
const PEOPLE = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];

async function prepare(page: Page) {
  async function addRound(game: string, title: string, options: Record<string, string>) {
    await button(page, `Add ${game}`).click();
    await type(page, 'Title', title);
    await button(page, 'Game options').click();
    for (const [name, value] of Object.entries(options)) await type(page, name, value);
  }
  await page.getByRole('link', { name: 'Plan an evening' }).click();
  await page.getByRole('button', { name: /^New show/ }).click();
  await type(page, 'The show’s name', 'Thursday quiz');
  await addRound('Buzzer round', 'Warm-up', { Questions: '2' });
  await addRound('Buzzer round', 'Big points', { Questions: '1', 'Points for a right answer': '25' });
  await addRound('Paper round', 'Pictures', {});
  await button(page, 'Add Interval').click();
  await button(page, 'Add Standings').click();
  await button(page, 'From the bottom, one by one').click();
  await addRound('The Chase', 'The final', { 'Cash Builder': '1', 'Final Chase': '2' });
  await button(page, 'Players and points').click();
  await button(page, 'The top few').click();

  await button(page, 'Teams and jokers').click();
  await button(page, 'In teams').click();
  await type(page, 'How many teams', String(TEAMS.length));
  for (const [place, name] of TEAMS.entries()) await type(page, `Team ${place + 1}’s name`, name);
  await page.getByLabel('Each team has a joker').check();
  await expect(page.getByRole('status', { name: 'Saving' })).toHaveText('Saved');
}

async function openRoom(show: Show, showLink: string) {
  show.console = await show.open(show.server.hostLink, 'console');
  await expect(button(show.console, 'Create a room')).toBeVisible();
  await show.console.goto(showLink);
  await button(show.console, 'Create a room').click();
  await expect(show.hint).toBeVisible();
  show.code = show.console.url().split('/console/')[1].slice(0, 4);
  show.key = new URL(show.server.hostLink).hash.replace('#host=', '');
  await show.act('room.setPreferences', { ceremony: false });
}

/** Clicks the first suggestion, which has to be this one. The end of a round wants a second press. */
async function follow(show: Show, ...labels: string[]) {
  for (const label of labels) {
    const first = show.suggestions.getByRole('button').first();
    await expect(first).toContainText(label);
    const { revision } = await show.view();
    await first.click();
    if (label === 'End the round') await show.keys('x');
    await expect.poll(async () => (await show.view()).revision).toBeGreaterThan(revision);
  }
}

/** Sends the first suggestion until it is so, and waits while a clock or the computer has the move. */
async function followUntil(show: Show, done: (view) => unknown) {
  const room = roomOn(clientOf({ local: show.server.local }), { code: show.code, operatorKey: show.key });
  const next = async () => {
    const view = await show.view();
    return done(view) ? 'done' : view.actions[0].suggested && view.actions[0];
  };
  for (let first; ;) {
    await expect.poll(async () => (first = await next()), { intervals: [50] }).toBeTruthy();
    if (first === 'done') return;
    // A clock or the computer can get in between the view and the press.
    const { body } = await room.send(first.id, first.params);
    expect([undefined, 'too-late', 'not-now']).toContain(body.error?.code);
  }
}

const standings = async (show: Show) =>
  (await show.view()).evening.standings.map(({ name, points }) => `${name} ${points}`).join(', ');

test('a show is prepared with no room, played through by suggestions, and with a second night makes a league', async ({
  show,
}) => {
  await show.server.start();
  const host = await show.open(show.server.hostLink, 'console');
  await prepare(host);
  const showLink = host.url();
  await openRoom(show, showLink);
  const nights = [show.code];

  const [display, ann, bo] = [await show.display(), await show.phone('Ann'), await show.phone('Bo')];
  const look = async (name: string) => {
    for (const [screen, page] of Object.entries({ console: show.console, display, ann }))
      await photograph(page, `night-${name}-${screen}`);
  };
  await ann.getByRole('button', { name: 'Owls' }).tap();
  await bo.getByRole('button', { name: 'Bats' }).tap();
  await show.add(...PEOPLE.slice(2));
  for (const place of [3, 4, 5]) await show.act('room.placePlayer', { player: `p${place}`, team: `t${place}` });
  await ann.getByRole('button', { name: 'Play your joker' }).tap();
  await ann.getByRole('radio', { name: 'Pictures' }).tap();
  await ann.getByRole('button', { name: 'Play the joker' }).tap();
  await expect(ann.getByRole('button', { name: 'Joker: Pictures' })).toBeVisible();
  await look('1-lobby');

  await follow(show, 'Start Warm-up', 'Show question 1', 'Open the buzzers');
  await bo.getByRole('button', { name: /buzz/i }).tap();
  await follow(show, 'Right: Bats', 'Show question 2', 'Open the buzzers');
  await show.keys('3');
  await follow(show, 'Right: Cats', 'Show the result', 'End the round');
  await expect(display.getByRole('heading', { name: 'Big points' })).toBeVisible();
  await look('2-between');

  // Back across the boundary, a verdict is put right, and the server dies.
  await follow(show, 'Start Big points');
  await show.keys('Control+z', 'Control+z');
  await expect(show.console.getByRole('status', { name: 'Undone' })).toContainText('Undid “End the game”');
  await show.act('buzzer.setScore', { side: 2, score: 12 });
  await look('3-undone');
  await show.server.kill();
  await expect(ann.getByText('Reconnecting')).toBeVisible();
  await show.server.start();
  await expect(bo.getByText('● Connected')).toBeVisible();
  await expect.poll(async () => (await show.view()).displays).toBe(1);

  await follow(show, 'End the round', 'Start Big points', 'Show question 1', 'Open the buzzers');
  await bo.getByRole('button', { name: /buzz/i }).tap();
  await follow(show, 'Right: Bats', 'Show the result', 'End the round', 'Start Pictures');
  await expect(show.console.getByRole('table', { name: 'Marks' })).toBeVisible();
  await show.keys('/');
  await show.console.keyboard.type('9.5\n1\n2\n6\n3\n');
  await expect(show.hint).toContainText(/result/);
  await look('4-paper');
  await follow(show, 'Show the result', 'End the round', 'Next: Interval');
  expect(await standings(show)).toBe('Bats 36, Owls 19, Cats 14, Dogs 6, Eels 3');
  await expect(display.getByRole('heading', { name: 'Interval' })).toBeVisible();

  await follow(show, 'End the interval', 'Next: Standings', 'Reveal', 'Reveal');
  await expect(display.getByRole('rowheader')).toHaveText([/Dogs/, /Eels/]);
  await look('5-reveal');
  await follow(show, 'Reveal', 'Reveal', 'Reveal');
  await expect(ann.getByRole('main')).toContainText('Your team is 2nd of 5');
  await look('6-standings');

  await show.act('room.setPreferences', { botPace: 'instant' });
  await follow(show, 'Start The final');
  expect((await show.view()).game).toMatchObject({
    contestants: ['Bo', 'Ann', 'Cy', 'Di'].map((name) => ({ name })),
    chaser: { name: 'The Machine' },
  });
  await followUntil(show, ({ game }) => game.finished);
  await follow(show, 'End the round');
  await expect(show.hint).toHaveText('That was the last item of the running order.');
  await expect(show.suggestions.getByRole('button')).toHaveCount(0);
  await look('7-end');
  const first = (await show.view()).evening;
  expect(first.played.at(-1).prize).toMatchObject({ currency: 'GBP' });

  // The show is as it was prepared. The second night is cut short after the paper round.
  await openRoom(show, showLink);
  nights.push(show.code);
  const { upcoming } = (await show.view()).evening;
  expect(upcoming.map(({ title }) => title)).toEqual(first.played.map(({ title }) => title));
  await show.act('room.setRunningOrder', { items: [upcoming[2]] });
  await follow(show, 'Start Pictures');
  await show.act('paper.mark', { side: 4, mark: 100 });
  await followUntil(show, ({ evening }) => evening.standings.length > 0);

  await host.goto(show.server.hostLink);
  await host.getByRole('link', { name: 'Leagues' }).click();
  await host.getByLabel('Name of a new league').fill('Thursdays');
  await button(host, 'Create a league').click();
  await button(host, 'Choose nights').click();
  for (const code of nights) await host.getByRole('checkbox', { name: code }).click();
  await expect(host.getByRole('checkbox', { checked: true })).toHaveCount(2);
  await button(host, 'Close').click();
  await expect(host.getByRole('row').nth(1).getByRole('cell')).toHaveText(['1', /^Eels/, '103', '3', '100']);
  await expect(host.getByRole('row').nth(2)).toContainText('Bats');
  await photograph(host, 'night-8-league');
});
