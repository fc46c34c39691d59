import { lockIn, startAt } from './support/chase';
import { expectToFit, SCREENS } from './support/layout';
import { expect, test } from './support/show';

// Chance decides its answers, so nothing here depends on whether one is right.

test('one person plays a computer Chaser, which offers, locks in and chases by itself', async ({ show }) => {
  await show.begin();
  const display = await show.display({ viewport: SCREENS.usual.display });
  await display.keyboard.press('F2');
  const phone = await show.phone('Jo');
  const fits = (scene: string) => expectToFit(`computer-${scene}`, { display, console: show.console, phone });

  const strength = (name: string) =>
    show.console.getByRole('group', { name: 'Computer Chaser' }).getByRole('button', { name });
  for (const name of ['hard', 'easy']) {
    await strength(name).click();
    await expect(strength(name)).toHaveAttribute('aria-pressed', 'true');
  }
  expect((await show.view()).players).toMatchObject([
    { name: 'Jo', seat: { id: 'contestant' } },
    { name: 'The Machine', bot: 'easy', seat: { id: 'chaser' } },
  ]);
  await fits('1-lobby');

  await show.act('room.setPreferences', { botPace: 'quick' });
  await startAt(show, { round: 'headToHead', amount: 1000 }, { lockInSeconds: 600, finalSeconds: 3600 });
  await phone.getByRole('button', { name: /Higher/ }).tap();
  await expect(show.suggestions).toContainText('Show the question');
  await show.keys('Enter', 'Enter');
  await lockIn(phone, 'A');
  await expect(display.getByText('Locked in', { exact: true })).toHaveCount(2);
  await show.keys('Enter', 'Enter', 'Enter');
  await expect(display.getByRole('listitem').filter({ hasText: 'The Machine' })).toHaveCount(1);

  await show.act('chase.goToRound', { round: 'chaserRound', headStart: 60 });
  await expect(display.getByText('The questions come when the clock starts')).toBeVisible();
  await fits('2-ready');
  await show.keys('Space');
  const chased = async () => (await show.view()).game.round;
  await expect
    .poll(async () => (await chased()).attempt?.verdict ?? (await chased()).chaserSteps, { timeout: 30_000 })
    .toBeTruthy();

  // Hurried on to its first miss, where it waits for the operator. A hurry that comes just after that is refused.
  const hurry = `${show.server.local}/api/rooms/${show.code}/actions/chase.computerMoves`;
  while ((await fetch(hurry, { method: 'POST', headers: { Authorization: `Bearer ${show.key}` } })).ok);
  const missed = await chased();
  await expect(display.getByText('Pushback chance!')).toBeVisible();
  for (const screen of [display, phone]) await expect(screen.getByText(missed.attempt.text)).toBeVisible();
  await expect(display.getByRole('img', { name: 'Wrong' })).toBeVisible();
  await fits('3-missed');
  await expect(show.suggestions).toContainText('The team is right: pushback');
  await show.keys('ArrowLeft');
  await expect(display.getByText(`The Machine needs ${missed.teamSteps - missed.chaserSteps + 1} more`)).toBeVisible();

  await show.keys('p');
  await strength('off').click();
  await expect(display.getByText('Playing for')).toBeVisible();
});
