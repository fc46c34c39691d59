import { runOutClock } from './support/chase';
import { expect, glimpse, test } from './support/show';

const SMALL = { viewport: { width: 800, height: 450 } };

const button = (page, name: string) => page.getByRole('button', { name: new RegExp(`^${name}`) });

test('Pig on phones after a Chase round, in one room, with the night’s scores carried over', async ({ show }) => {
  await show.begin();
  const display = await show.display(SMALL);
  const phones = { Ann: await show.phone('Ann'), Bo: await show.phone('Bo') };
  await show.act('room.startGame', { game: 'chase', options: { startAt: { round: 'chaserRound', headStart: 5 } } });
  await show.keys('Space', 'ArrowRight');
  await runOutClock(show, 120);
  await expect(display.getByRole('heading', { name: 'The team wins!' })).toBeVisible();
  await show.keys('x', 'x');
  await expect(phones.Ann.getByText('5 points tonight')).toBeVisible();

  await button(show.console, 'Pig').click();
  await expect(show.suggestions).toContainText('Start Pig');
  await show.keys('s');
  await show.console.getByLabel('Goal').fill('10');
  await show.keys('Enter');
  await button(show.console, 'Close').click();
  await expect(show.console.getByText('take turns, to 10')).toBeVisible();
  await show.keys('n');
  await expect(phones.Bo.getByText('Ann’s turn')).toBeVisible();
  await expect(button(phones.Ann, 'Hold')).toBeDisabled();
  await expect(display.getByText('to win')).toHaveCount(2);

  // The dice are real, so the phones play on until someone has won.
  for (let view = await show.view(); !view.game.finished; view = await show.view()) {
    const { table, turnScore } = view.game;
    const phone = phones[table.players[table.current].name];
    await expect(phone.getByText('Your turn')).toBeVisible();
    await expect(phone.getByText(`${turnScore} at stake`, { exact: true })).toBeVisible();
    await button(phone, turnScore >= 6 ? 'Hold' : 'Roll').tap();
    await expect.poll(async () => (await show.view()).moment).toBeGreaterThan(view.moment);
  }
  const { table } = (await show.view()).game;
  const winner = table.players[table.current].name;
  await expect(display.getByRole('heading', { name: `${winner} wins!` })).toBeVisible();
  await expect(display.getByLabel('The chance of winning over the game')).toBeVisible();
  await expect(phones[winner].getByText('You win!')).toBeVisible();

  await show.keys('Shift+S');
  // The place, the name, each game's points and the total.
  const rows = display.getByRole('rowgroup').getByRole('row');
  await expect(rows).toHaveText(winner === 'Ann' ? ['1Ann5510', '2Bo112'] : ['1Ann516', '1Bo156']);
  await show.keys('p');
  await button(show.console, 'The night’s scores').click();
  await show.console.getByLabel('Bo', { exact: true }).fill('20');
  await show.keys('Enter');
  await expect(rows.first()).toHaveText(winner === 'Ann' ? '1Bo1120' : '1Bo1520');
  await button(show.console, 'Close').click();
  await show.keys('n');
  await expect(phones.Bo.getByText('Your turn')).toBeVisible();
  await expect(display.getByText('Bo’s turn')).toBeVisible();
});

test('P8: the console plays with a real die, and the display shows a bust and an undone roll', async ({ show }) => {
  await show.begin();
  const display = await show.display({ ...SMALL, reducedMotion: 'no-preference' });
  await show.add('Ann', 'Bo');
  await show.act('room.startGame', { game: 'pig' });
  await show.keys('6', '5', 'h', '4', '1');
  await expect(display.getByText('Bust!')).toBeVisible();
  await expect(display.getByText('Bo loses 4')).toBeVisible();
  await expect(display.getByLabel('Rolled 1')).toBeAttached();
  await glimpse(display, 'The host took back a roll', () => show.keys('ControlOrMeta+z'));
  await expect(display.getByRole('listitem')).toHaveText([/^Ann11\+0\d\d\.\d%/, /^Bo0\+4\d\d\.\d%/]);
  await expect(show.suggestions).toContainText('Rolling wins');
});

test('bots are added, take an absent player’s seat, and play a game out', async ({ show }) => {
  await show.begin();
  const phone = await show.phone('Ann');
  await button(show.console, 'Pig').click();
  await button(show.console, 'Add a bot: hard').click();
  await button(show.console, 'instant').click();
  await expect(show.suggestions).toContainText('Start Pig');
  await show.keys('n', '1');
  await expect(show.hint).toContainText(/Hard bot (banked|lost)/);

  await show.keys('p');
  await button(show.console, 'Hand over Ann’s seat').click();
  await button(show.console, 'Bot: normal').click();
  await expect(phone.getByText('A bot has your seat')).toBeVisible();
  await expect(show.hint).toContainText('wins with');
  await button(show.console, 'Hand over Ann’s seat').click();
  await button(show.console, 'A person').click();
  await expect(phone.getByText('You finished on')).toBeVisible();
});

test('P10: everyone plays, latecomers too', async ({ show }) => {
  await show.begin();
  const display = await show.display(SMALL);
  const [ann, bo] = [await show.phone('Ann'), await show.phone('Bo')];
  await show.act('room.startGame', { game: 'pig', options: { mode: 'everyone', rounds: 2, holdSeconds: 60 } });
  const cy = await show.phone('Cy');
  await expect(cy.getByText('Stand up!')).toBeVisible();
  await show.keys('6');
  await button(ann, 'Hold').tap();
  await expect(ann.getByText('6 banked')).toBeVisible();
  await expect(display.getByText('2 of 3 still standing')).toBeVisible();
  await button(cy, 'Hold').tap();
  await button(show.console, 'Hold for Bo').click();
  await expect(display.getByText('All safe')).toBeVisible();
  await show.keys('n', '1');
  await expect(display.getByRole('heading', { name: 'Ann, Bo and Cy share the win!' })).toBeVisible();
  await expect(bo.getByText('You win!')).toBeVisible();
});
