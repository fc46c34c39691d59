import { isolated } from '@/lib/room/people/names';
import { ask, askAloud, lockIn, runOutClock, startAt } from './support/chase';
import { expect, test } from './support/show';

test('a whole show: a console driven by keys alone, a display and five phones on plain http', async ({ show }) => {
  await show.begin();
  // Long clocks, so that a slow machine forfeits nothing.
  await show.act('room.setUpGame', { game: 'chase', options: { lockInSeconds: 60 } });
  const display = await show.display({ viewport: { width: 800, height: 450 } });
  const names = ['Jo', 'Zoë 🎉', '美咲', 'محمد', 'The Beast'];
  const phones = [];
  for (const name of names) {
    phones.push(await show.phone(name));
    await expect(display.getByText(name, { exact: true })).toBeVisible();
  }
  const chaser = phones[4];
  expect(await chaser.evaluate(() => isSecureContext)).toBe(false);
  await expect(chaser.getByText('Your seat: Chaser')).toBeVisible();

  // Seat by seat: answers in the Cash Builder, the offer taken, whether they answer rightly, and questions needed.
  const plan = [
    { answers: 4, built: '£10', offer: /^£10 Your cash/, knows: true, questions: 5, ending: '£10 goes into the pot' },
    { answers: 3, built: '£7.50', offer: /^£30 Higher/, knows: false, questions: 2, ending: 'The Beast stops £30' },
    { answers: 6, built: '£15', offer: /^£5 Lower/, knows: true, questions: 4, ending: '£5 goes into the pot' },
    { answers: 3, built: '£7.50', offer: /^£2.50 Lower/, knows: true, questions: 4, ending: '£2.50 goes into the pot' },
  ];
  for (const [seat, { answers, built, offer, knows, questions, ending }] of plan.entries()) {
    const phone = phones[seat];
    await show.keys('n', 'Space', ...Array(answers).fill('ArrowRight'), 'ArrowDown');
    await expect(phone.getByText('Your Cash Builder')).toBeVisible();
    await runOutClock(show, 60);
    await expect(display.getByText('Time’s up')).toBeVisible();
    await expect(display.getByText(built, { exact: true }).first()).toBeVisible();
    await show.keys('n', 'Enter');
    await phone.getByRole('button', { name: offer }).tap();

    for (let question = 1; question <= questions; question++) {
      const { right, wrong } = await ask(show);
      await lockIn(chaser, right);
      await expect(display.getByText('Locked in')).toHaveCount(1);
      await lockIn(phone, knows ? right : wrong);
      await expect(show.suggestions).toContainText(`Reveal ${isolated(names[seat])}’s answer`);
      await expect(display.getByLabel('Correct')).toHaveCount(0);
      await show.keys('Enter', 'Enter');
      await expect(display.getByLabel('Correct')).toHaveCount(1);
      if (question < questions) await show.keys('Enter', 'Enter');
      else if (!knows) await show.keys('Enter');
    }
    await expect(display.getByText(ending)).toBeVisible();
    await expect(phone.getByText(knows ? 'Home!' : 'Caught!')).toBeVisible();
  }

  await show.keys('n');
  await expect(display.getByText('3 steps to start with')).toBeVisible();
  await show.keys('b', 'Space');
  await expect(phones[1].getByText('The team is building its lead')).toBeVisible();
  for (const seat of [2, 0, 3]) {
    await phones[seat].getByRole('button', { name: 'Buzz' }).tap();
    await expect(display.getByText(`${isolated(names[seat])} buzzed first`)).toBeVisible();
    await expect(phones[seat].getByText('You’re first!')).toBeVisible();
    await expect(phones[seat === 0 ? 2 : 0].getByRole('button', { name: 'Buzz' })).toHaveCount(0);
    await show.keys('ArrowRight');
  }
  await runOutClock(show, 120);
  await show.keys('n', 'Space', 'ArrowRight', 'ArrowRight', 'ArrowDown');
  await expect(phones[0].getByText('Pushback!')).toBeVisible();
  await show.keys('ArrowLeft', 'Space');
  await expect(display.getByText('The Beast needs 5 more')).toBeVisible();
  await runOutClock(show, 120);

  await expect(display.getByRole('heading', { name: 'The team wins!' })).toBeVisible();
  await expect(display.getByRole('listitem')).toHaveText(['Jo£5.84', '美咲£5.83', `${isolated('محمد')}£5.83`]);
  await expect(phones[0].getByText('You win £5.84')).toBeVisible();
  await expect(phones[1].getByText('They take £17.50')).toBeVisible();
  await show.keys('x', 'x');
  await expect(display.getByText('Scan to play')).toBeVisible();
  await expect(phones[0].getByText('You’re in!')).toBeVisible();
});

test('a show with no phones, which the Chaser wins', { tag: '@package' }, async ({ show }) => {
  await show.begin();
  await show.act('room.setUpGame', { game: 'chase', options: { lockInSeconds: 60 } });
  const display = await show.display({ viewport: { width: 800, height: 450 } });
  await show.console.getByLabel('Add someone without a phone').click();
  await show.console.keyboard.type('Ann\nBo\n');
  await expect(show.suggestions).toContainText('Start The Chase');
  await show.keys('Escape', 'n', 'Space', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await runOutClock(show, 60);
  await show.keys('n', 'Enter', '3');
  for (let question = 0; question < 3; question++) await askAloud(show, { contestant: true, chaser: false });
  const { right } = await ask(show);
  await show.keys('4', '6', '123'['ABC'.indexOf(right)], 'c');
  await expect(display.getByText('Home!')).toBeVisible();

  await show.keys('n', 'a', 'Space', 'ArrowRight');
  await runOutClock(show, 120);
  await show.keys('n', 'Space', 'ArrowRight', 'ArrowRight');
  await expect(display.getByRole('heading', { name: 'Bo wins!' })).toBeVisible();
  await expect(display.getByText('The £2.50 is gone')).toBeVisible();
});

test('C23, C29: all are caught, one plays for the rest, and the clock itself gives them the win', async ({ show }) => {
  await show.begin();
  const display = await show.display({ viewport: { width: 800, height: 450 } });
  await show.add('Ann', 'Bo', 'Cy');
  await startAt(show, { round: 'headToHead' }, { lockInSeconds: 60, finalSeconds: 1 });
  for (const name of ['Ann', 'Bo']) {
    if (name === 'Bo') await show.act('chase.goToRound', { round: 'headToHead' });
    await show.keys('1');
    await askAloud(show, { contestant: false, chaser: true });
    await askAloud(show, { contestant: false, chaser: true });
    await expect(show.hint).toContainText(`${name} has been caught`);
  }
  await show.keys('n');
  await expect(display.getByText('All caught')).toBeVisible();
  await show.keys('2', 'a', 'Space');
  await expect(display.getByText('Time’s up')).toBeVisible();
  await show.keys('n', 'Space');
  await expect(display.getByRole('listitem')).toHaveText(['Ann£2.50', 'Bo£2.50']);
});

test('C30: skipping the Chaser’s round needs a second press that a double tap does not give', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo');
  await startAt(show, { round: 'chaserRound', amount: 40_00, headStart: 9 });
  // Dispatched in the page with their own times, so that the gaps do not depend on this machine's speed.
  const enter = (timeStamp: number) =>
    show.console.evaluate((timeStamp) => {
      const event = new KeyboardEvent('keydown', { key: 'Enter', code: 'Enter' });
      window.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
    }, timeStamp);
  const began = (await show.console.evaluate(() => performance.now())) + 60_000;
  await enter(began);
  await enter(began + 150);
  await expect(show.message).toHaveText('Press again to skip this round.');
  await enter(began + 900);
  await expect(show.hint).toContainText('£40 goes to Ann');
  expect((await show.view()).actions.find(({ id }) => id === 'room.undo').label).toBe('Undo: Skip this round');
  await show.keys('ControlOrMeta+z');
  await expect(show.hint).toContainText('Bo needs 9 more steps');
});

test('C17, C10: a side that does not lock in forfeits, on a question of the operator’s own', async ({ show }) => {
  await show.begin({ questions: 'Question,Answer\nOnly one?,Yes' });
  const display = await show.display({ viewport: { width: 800, height: 450 } });
  const phone = await show.phone('Ann');
  await show.add('Bo');
  await startAt(show, { round: 'headToHead' }, { lockInSeconds: 1 });
  await show.keys('2', 'Enter');
  // The same key again counts as a double press for as long as the first is unanswered.
  await expect(show.suggestions).toContainText('Show the answers');
  await show.keys('Enter');
  await expect(display.getByRole('listitem')).toHaveText(['A', 'B', 'C']);
  await lockIn(phone, 'C');
  await expect(display.getByText('Out of time')).toBeVisible();
  await show.keys('1', 'Shift+C', 'Enter');
  await expect(phone.getByText('Right!')).toBeVisible();
  await expect(show.hint).toContainText('Ann is 4 steps from home');
});
