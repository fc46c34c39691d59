import { readFileSync } from 'node:fs';
import { answer, counter, gameOf, load, TURN } from './support/risk';
import { expect, test } from './support/show';

test('R1, R2: New Game asks how many play, their names and colours, and setup is played on every screen', async ({
  show,
}) => {
  await show.begin();
  const display = await show.display();
  const phone = await show.phone('Ann');
  const { console } = show;
  await console.getByRole('button', { name: 'Risk' }).click();
  await expect(show.hint).toContainText('Risk needs 1 more player');
  await show.keys('Shift+M');
  await console.getByRole('button', { name: 'New Game' }).click();
  await console.getByRole('group', { name: 'How many play' }).getByRole('button', { name: '3' }).click();
  await expect(console.getByLabel('Player 1’s name')).toHaveValue('Ann');
  for (const [seat, name] of [
    [2, 'Bo'],
    [3, 'Cy'],
  ] as const) {
    await console.getByLabel(`Player ${seat}’s name`).fill(name);
    await show.keys('Enter');
    await expect(display.getByText(name, { exact: true })).toBeVisible();
  }
  const colour = (seat: number, name: string) =>
    console.getByRole('group', { name: `Player ${seat}’s colour` }).getByRole('button', { name });
  await colour(1, 'blue').click();
  await expect(colour(2, 'red')).toHaveAttribute('aria-pressed', 'true');
  await console.getByRole('button', { name: 'More options' }).click();
  await console.getByRole('button', { name: 'Claimed in turn' }).click();
  await expect(console.getByRole('button', { name: 'Claimed in turn' })).toHaveAttribute('aria-pressed', 'true');
  await show.keys('Escape');
  await expect(console.getByRole('dialog')).toHaveCount(0);
  await show.keys('n');

  await expect(display.getByText('Ann claims a territory')).toBeVisible();
  await phone.getByRole('button', { name: 'List' }).tap();
  await phone.getByRole('button', { name: 'Peru' }).tap();
  await phone.getByRole('button', { name: 'Claim Peru' }).tap();
  await expect(show.hint).toContainText('Bo claims');
  await counter(console, 'japan').click();
  await expect(show.hint).toContainText('Cy claims');
  await show.keys('/');
  await answer(show, 'Claim which', 'wus');
  await expect(display.getByText('Cy claimed Western United States')).toBeVisible();
  const { land, players } = await gameOf(show);
  expect([land.peru, land.japan, land['western-united-states']].map(({ owner }) => owner)).toEqual([0, 1, 2]);
  expect(players.map(({ name, colour }) => `${name} ${colour}`)).toEqual(['Ann blue', 'Bo red', 'Cy yellow']);

  for (let left = 39; left > 0; left--) await show.act('risk.takeAdvice');
  await expect(phone.getByText('place 1 of 21 armies')).toBeVisible();
  await phone.getByRole('button', { name: /^Peru/ }).tap();
  await phone.getByRole('button', { name: 'Place on Peru' }).tap();
  await expect(counter(display, 'peru')).toHaveText('2');
  await show.keys('Escape', 'Shift+Enter');
  await expect(phone.getByText('Your turn')).toBeVisible();
  expect((await gameOf(show)).players.map(({ armies }) => armies)).toEqual([35, 35, 35]);
});

test('R1: save in the middle of a capture, quit, and load', async ({ show }) => {
  await show.begin();
  const display = await show.display();
  const ann = await show.phone('Ann');
  await load(show, { ...TURN, step: 'attack', reserve: 0 });
  const saved = (await show.act('risk.blitz', { from: 'alaska', to: 'kamchatka' })).game;
  const { console } = show;
  await console.getByRole('navigation', { name: 'The turn' }).getByRole('button', { name: 'Menu' }).click();
  const downloading = console.waitForEvent('download');
  await console.getByRole('button', { name: 'Save', exact: true }).click();
  const buffer = readFileSync(await (await downloading).path());
  await console.getByRole('button', { name: 'Quit', exact: true }).click();
  await expect(display.getByText('Scan to play')).toBeVisible();

  await console.getByText('Load a saved game').click();
  const choose = (buffer: Buffer) =>
    console.locator('input[type=file]').setInputFiles({ name: 'risk.json', mimeType: 'application/json', buffer });
  await choose(Buffer.from(String(buffer).replace('"peru"]', '"alaska"]')));
  await expect(console.getByRole('dialog')).toContainText('A card is in two places.');
  await choose(buffer);
  await console
    .getByRole('button', { name: /^(Load|Resume)/ })
    .last()
    .click();
  await expect(ann.getByText('Kamchatka is yours!')).toBeVisible();
  expect(await gameOf(show)).toEqual(saved);
});

test('bots play to the end, and the display charts the game and replays it', async ({ show }) => {
  await show.begin();
  const display = await show.display();
  for (const bot of ['easy', 'normal', 'hard']) await show.act('room.addPlayer', { name: bot, bot });
  await show.act('room.setPreferences', { botPace: 'instant' });
  await show.act('room.startGame', { game: 'risk', options: { goal: 'rounds', rounds: 2 } });
  await expect(
    display.getByRole('img', { name: 'Each player’s armies over the game' }).locator('polyline'),
  ).toHaveCount(3);
  await expect(show.hint).toContainText('won in round');
  await show.keys('ArrowRight');
  await expect(display.getByText('Replay: the start')).toBeVisible();
  await expect(display.getByRole('img', { name: '35 armies' })).toHaveCount(3);
  await show.keys('r');
  const { land, turns } = await gameOf(show);
  await expect(display.getByText(`Turn ${turns} of ${turns}`)).toBeVisible();
  for (const at of ['peru', 'china', 'egypt']) await expect(counter(display, at)).toHaveText(String(land[at].armies));
  await show.keys('Backspace');
  await expect(display.getByText(/wins!|share the win/)).toBeVisible();
});
