import { ask, lockIn, startAt } from './support/chase';
import { expectToFit, SCREENS } from './support/layout';
import { expect, test } from './support/show';

test('the audience plays along, sees how the room voted, and learns who beat the Chaser', async ({ show }) => {
  await show.begin();
  const display = await show.display({ viewport: SCREENS.longest.display });
  await display.keyboard.press('F2');
  const bench = await show.phone('Bo');
  await show.add('Ann', 'Zed');
  await startAt(show, { round: 'headToHead', seat: 2, amount: 1000 }, { lockInSeconds: 600 });
  const fan = await show.phone('W'.repeat(24), { viewport: SCREENS.longest.phone });
  const fits = (scene: string) => expectToFit(`audience-${scene}`, { display, console: show.console, fan, bench });

  await show.act('chase.takeOffer', { offer: 'middle' });
  await expect(fan.getByText('Can you beat the Chaser?')).toBeVisible();
  const { right, wrong } = await ask(show);
  await lockIn(bench, wrong);
  await expect(bench.getByText(`You said ${wrong}`)).toBeVisible();
  await expect(display.getByLabel('1 in the room voted')).toBeVisible();

  // Two quick lock-ins leave the room its chance.
  await show.keys('4', '6');
  await expect(fan.getByText('Quick, before the reveal!')).toBeVisible();
  await fits('1-voting');
  await lockIn(fan, right);
  await expect(display.getByLabel('2 in the room voted')).toBeVisible();
  await show.act('chase.revealContestant', { letter: wrong });
  await expect(display.getByText('%')).toHaveCount(0);

  await show.act('chase.revealCorrect');
  await show.act('chase.revealChaser', { letter: wrong });
  await expect(display.getByRole('img', { name: '50% of the room' })).toHaveCount(2);
  await expect(fan.getByRole('main')).toContainText(`Right!It was ${right}.Your score: 1 of 1`);
  await expect(bench.getByRole('main')).toContainText(`and you said ${wrong}.Your score: 0 of 1`);
  await fits('2-split');
  await show.act('chase.moveCounter', { side: 'contestant', step: 7 });
  await expect(display.getByText('50% of the room got that one right')).toBeVisible();
  await fits('3-home');

  await show.act('chase.goToRound', { round: 'chaserRound', headStart: 1 });
  await show.act('chase.skipRound');
  const honours = display.getByRole('region', { name: 'The audience' });
  await expect(honours).toContainText('1 of 2 playing along beat the Chaser, and 1 drew.');
  await expect(honours.getByRole('listitem')).toHaveText([`${'W'.repeat(24)}1–0`]);
  await expect(fan.getByRole('heading', { name: 'You beat the Chaser!' })).toBeVisible();
  // A contestant's verdict is the game's own.
  await expect(bench.getByRole('main')).toContainText(
    'You outran the Chaser.Playing along, you got 0 of 1. The Chaser got 0.',
  );
  await fits('4-team-wins');
  await show.act('chase.correctSteps', { side: 'chaser', by: 1 });
  await expect(display.getByText('Zed wins!')).toBeVisible();
  await fits('5-chaser-wins');
});
