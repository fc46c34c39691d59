import { io } from 'socket.io-client';
import { ask, lockIn, startAt } from './support/chase';
import { expectToFit, SCREENS } from './support/layout';
import { expect, test } from './support/show';

const NAMES = ['Jo', 'Priya', 'Mateo', '美咲', 'Sam', 'Noor', 'Oluwaseun', 'Bea', 'Ivan', 'Kit', 'Lena', 'Uma'];

test('a list that is cut says how many more there are, and the console has them all', async ({ show }) => {
  await show.begin();
  const display = await show.display({ viewport: SCREENS.longest.display });
  await display.keyboard.press('F2');
  const overlay = await show.open(`${show.server.local}/overlay/${show.code}`, 'display');
  await show.add(...NAMES);
  const fits = (scene: string) => expectToFit(`cut-${scene}`, { display, overlay, console: show.console });
  async function expectFourMore() {
    for (const screen of [display, overlay]) await expect(screen.getByText('and 4 more')).toBeVisible();
  }

  await show.act('room.startGame', { game: 'buzzer', options: { questions: 1 } });
  await show.act('buzzer.next');
  for (let side = 0; side < 7; side++) await show.act('buzzer.key', { side });
  await expect(display.getByText('False start: Jo, Priya, Mateo and 4 more')).toBeVisible();
  await show.act('buzzer.buzzFor', { side: 8 });
  await expect.poll(async () => (await show.view()).game.scene).toBe('answering');
  await show.act('buzzer.right');
  await expectFourMore();
  await fits('1-answer');
  await show.act('buzzer.next');
  await expect(show.console.getByRole('list', { name: 'Result' }).getByRole('listitem')).toHaveCount(12);
  await expectFourMore();
  await fits('2-result');

  await show.act('room.endGame');
  await show.act('room.startGame', { game: 'pig', options: { mode: 'everyone' } });
  await show.act('pig.enterDie', { face: 1 });
  await expect(show.console.getByRole('region', { name: 'Players' })).toContainText('Uma');
  await expectFourMore();
  await fits('3-pig');
});

test('so does the list of those who beat the Chaser, and a winning finalist is not told otherwise', async ({
  show,
}) => {
  await show.begin();
  const display = await show.display({ viewport: SCREENS.usual.display });
  await display.keyboard.press('F2');
  const finalist = await show.phone('Bo');
  await show.add('Ann', 'Cy', 'Di', 'Zed');
  await startAt(show, { round: 'headToHead', seat: 2, amount: 1000 }, { lockInSeconds: 600 });
  const fans = [];
  for (const name of NAMES) {
    const players = `${show.server.local}/api/rooms/${show.code}/players`;
    const { token } = await (await fetch(players, { method: 'POST', body: JSON.stringify({ name }) })).json();
    fans.push(
      io(show.server.local, { auth: { role: 'player', code: show.code, token }, forceNew: true, reconnection: false }),
    );
  }
  await show.act('chase.takeOffer', { offer: 'middle' });

  // The Chaser gets one of three. Five fans miss the first question, and the finalist is always wrong.
  for (const question of [0, 1, 2]) {
    const { right, wrong } = await ask(show);
    const { moment } = await show.view();
    const vote = { id: `vote ${question}`, action: 'chase.vote', params: { letter: right }, moment };
    for (const fan of question === 0 ? fans.slice(0, 7) : fans) await fan.emitWithAck('command', vote);
    await lockIn(finalist, wrong);
    await expect(finalist.getByText(`You said ${wrong}`)).toBeVisible();
    for (const side of ['contestant', 'chaser']) await show.act('chase.lockInFor', { side });
    await show.act('chase.revealContestant', { letter: wrong });
    await show.act('chase.revealCorrect');
    await show.act('chase.revealChaser', { letter: question === 1 ? right : wrong });
    await show.act('chase.showNext');
  }
  await show.act('chase.goToRound', { round: 'chaserRound', headStart: 1, amount: 1000 });
  await show.act('chase.skipRound');

  const honours = display.getByRole('region', { name: 'The audience' });
  await expect(honours.getByRole('listitem').last()).toHaveText('Bea2–1 out of 2');
  await expect(honours).toContainText('and 4 more');
  await expect(show.console.getByRole('main')).toContainText('Lena and Uma');
  await expect(finalist.getByRole('main')).toContainText('You outran the Chaser.Playing along, you got 0 of 3.');
  await expectToFit('cut-4-chase', { display, console: show.console, phone: finalist });
});
