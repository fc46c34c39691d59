import { answer, counter, gameOf, load, TURN } from './support/risk';
import { expect, test } from './support/show';

test('R3, R4: the console plays a whole turn by keyboard, and a button that cannot be used says why', async ({
  show,
}) => {
  await show.begin();
  const display = await show.display();
  await load(show, TURN);
  const { console } = show;
  await expect(console.getByRole('navigation', { name: 'The turn' }).getByRole('button')).toHaveText([
    /Turn in Cards/,
    /Place Reinforcements/,
    /Attack/,
    /Fortify/,
    /Menu/,
  ]);
  await show.keys('f');
  await expect(show.message).toHaveText('First place the reinforcements: 5 to go.');
  await show.keys('t', 'v');
  await expect(show.hint).toContainText('may turn in a set');
  await expect(console.locator('main').getByText(/wild/i)).toHaveCount(0);
  await show.keys('v', '/');
  await expect(console.getByRole('list', { name: 'Hand' }).getByRole('button')).toHaveCount(3);
  await answer(show, 'Which cards?', '');
  await answer(show, 'extra armies', 'alb');
  await answer(show, 'Place 9 armies where?', 'gre');
  await answer(show, 'How many on Greenland?', '2');
  await answer(show, 'Place 7 armies where?', 'alas');
  await answer(show, 'How many on Alaska?', '');
  await answer(show, 'Attack from where?', 'alas');
  await answer(show, 'From Alaska to where?', 'kam');
  await answer(show, 'Alaska to Kamchatka: >99.9%', 'blitz');
  await answer(show, 'How many move into Kamchatka?', '');
  // The source is chosen already, and typing it all the same does no harm.
  await answer(show, 'From Kamchatka to where?', 'kam');
  await answer(show, 'From Kamchatka to where?', 'yak');
  await answer(show, 'Kamchatka to Yakutsk: <0.1%', 'roll 2');
  await expect(display.getByRole('group', { name: /^Attack \d, \d against \d, \d$/ })).toBeVisible();
  await answer(show, 'Kamchatka to Yakutsk', 'down 10');
  await expect(counter(display, 'kamchatka')).toHaveText('10');
  await show.keys('Backspace');
  await answer(show, 'From Kamchatka to where?', 'fort');
  await answer(show, 'Move armies from where?', 'kam');
  await answer(show, 'From Kamchatka to where?', 'alas');
  await answer(show, 'how many?', '6');
  await expect(show.hint).toContainText('Bo has');
  const { land, hands } = await gameOf(show);
  expect(['alaska', 'kamchatka', 'alberta', 'greenland'].map((at) => land[at].armies)).toEqual([7, 4, 3, 3]);
  expect(hands[0]).toHaveLength(1);

  await show.keys('Escape');
  await expect(show.suggestions).toContainText(/Place \d+ on .+[a-z]\.$/);
  await show.keys('Enter');
  await expect(show.hint).toContainText('Bo attacks');
});

test('the console attacks by mouse on the map, double click and all, and the defender chooses their dice on the phone', async ({
  show,
}) => {
  await show.begin();
  const bo = await show.phone('Bo');
  await load(show, { options: { defence: 'choose' }, land: { ukraine: [0, 9], ural: [1, 9] } });
  await counter(show.console, 'ukraine').dblclick();
  await counter(show.console, 'ural').click();
  await show.console.getByRole('option', { name: 'Roll 3 dice' }).click();
  await bo.getByRole('button', { name: 'Roll 1 die' }).tap();
  await expect(show.console.getByRole('group', { name: 'Last roll' })).toHaveText(/^\d \d \d v \d ·/);
  const { land } = await gameOf(show);
  expect(land.ukraine.armies + land.ural.armies).toBe(17);
});

test('Enter finishes a move begun by mouse, and typing ahead of a slow server loses nothing', async ({ show }) => {
  await show.begin();
  await load(show, TURN);
  await counter(show.console, 'greenland').click();
  await show.keys('Enter');
  await expect(counter(show.console, 'greenland')).toHaveText('6');
  await show.keys('Control+z');
  await expect(counter(show.console, 'greenland')).toHaveText('1');

  await show.server.frozen(() => show.console.keyboard.type('alas\n5\nalas\nkam\nblitz\n7\n'));
  await expect(counter(show.console, 'kamchatka')).toHaveText('7');
});
