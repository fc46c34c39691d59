import type { Locator, Page } from 'playwright/test';
import { expect, glimpse, test } from './support/show';

const button = (phone: Page, name: string) => phone.getByRole('button', { name });

/** Keeps tapping one spot, whatever comes to lie under it, slowly enough that the taps are not double ones. */
async function hammer(target: Locator, taps: number) {
  const { x, y, width, height } = await target.boundingBox();
  for (let tap = 0; tap < taps; tap++) {
    await expect(target.page().locator('[data-resting]')).toHaveCount(0);
    await target.page().touchscreen.tap(x + width / 2, y + height / 2);
  }
}

test('E6, E11: a team is picked and named, and its joker played, moved and taken back, on a phone', async ({
  show,
}) => {
  await show.begin();
  await show.act('room.setTeams', { count: 3 });
  await show.act('room.allowJokers', { on: true });
  const buzzer = { game: 'buzzer', options: { questions: 1, source: 'host' } };
  const items = [
    { title: 'Pictures', game: 'paper' },
    { title: 'Music', ...buzzer },
  ];
  await show.act('room.setRunningOrder', { items });
  const [display, ann] = [await show.display(), await show.phone('Ann')];
  await button(ann, 'Team 1').tap();
  await expect(ann.getByRole('banner')).toContainText('Team 1');
  await button(ann, 'Change team').tap();
  await button(ann, 'Team 2').tap();
  await expect(ann.getByRole('banner')).toContainText('Team 2');
  await ann.getByLabel('Your team’s name').fill('Owls');
  await button(ann, 'Save').tap();
  await expect(display.getByRole('list', { name: 'Teams' }).getByRole('listitem')).toHaveText([
    'Team 1',
    'Owls1',
    'Team 3',
  ]);
  await expect(ann.getByText('Up next: Pictures')).toBeVisible();

  const joker = async () => (await show.view()).evening.jokers.played.t2?.title;
  await hammer(button(ann, 'Play your joker'), 4);
  await hammer(ann.getByRole('radio', { name: 'Music' }), 2);
  expect(await joker()).toBeUndefined();
  await hammer(button(ann, 'Play the joker'), 4);
  await expect(ann.getByRole('radio', { name: 'Keep it for later' })).toBeVisible();
  expect(await joker()).toBe('Music');
  await ann.getByRole('radio', { name: 'Keep it for later' }).tap();
  await button(ann, 'Take the joker back').tap();
  await expect(button(ann, 'Play your joker')).toBeVisible();

  await show.act('room.nextItem');
  await expect(ann.getByText('Answers on paper')).toBeVisible();
  await button(ann, 'Play your joker').tap();
  await ann.getByRole('radio', { name: 'Pictures' }).tap();
  await button(ann, 'Play the joker').tap();
  await button(ann, 'Joker: Pictures').tap();
  await show.act('paper.mark', { side: 1, mark: 7.5 });
  await expect(ann.getByText('Your joker doubles this round.')).toBeVisible();
  await expect(ann.getByRole('radio')).toHaveCount(0);
  const late = await show.phone('Bo');
  await button(late, 'Team 3').tap();
  await expect(late.getByText('Pens down')).toBeVisible();

  await show.act('paper.showAnyway');
  await show.act('room.endGame');
  await expect(ann.getByRole('main')).toContainText('Your team is 1st of 315 points tonight');
  await show.act('room.nextItem');
  await expect(late.getByText('You are in Team 3')).toBeVisible();
  await expect(button(late, 'Change team')).toHaveCount(0);
});

test('E1: a title card covers a round until its time is up, or the host moves', async ({ show }) => {
  await show.begin();
  await show.add('Ann');
  await show.act('room.setRunningOrder', { items: [{ title: 'Pictures', game: 'paper', multiplier: 2 }] });
  const display = await show.display();
  const card = display.getByRole('region', { name: 'Title card' });
  await glimpse(display, 'Round 1 of 1PicturesDouble points', () => show.act('room.nextItem'));
  await expect(card).toHaveCount(0);
  await expect(display.getByRole('heading', { name: 'Pictures' })).toBeVisible();

  await show.act('room.undo');
  await show.act('room.nextItem');
  await show.act('paper.collect');
  await expect(display.getByText('Pens down')).toBeVisible();
  expect(await card.count()).toBe(0);
});
