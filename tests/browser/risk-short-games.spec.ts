import { NEIGHBOURS, TERRITORIES, TERRITORY_NAMES, type Territory } from '../../lib/games/risk/map';
import { withoutContext } from '../../lib/language/words';
import type { Layout } from '../risk/table';
import { expectToFit } from './support/layout';
import { answer, counter, gameOf, load } from './support/risk';
import { SCRIPT_BUDGET, scriptsOf } from './support/scripts';
import { expect, test } from './support/show';

const NAMES = ['Ann', 'Bo', 'Cy'];

const tap = (phone, name: string | RegExp) => phone.getByRole('button', { name }).last().tap();
const nameOf = (at: Territory) => withoutContext(TERRITORY_NAMES[at].phrase);
const named = (at: Territory) => new RegExp(`^${nameOf(at)}`);

/** Puts all the armies in hand on one territory, from the list. */
async function placeOn(phone, at: Territory) {
  await tap(phone, named(at));
  await tap(phone, /: max/);
  await tap(phone, /^Place \d+ armies/);
}

/** The largest force that borders a lone enemy army, and the one of those that leads on to most others. */
function thrustFor({ land }, place: number) {
  const prey = (at: Territory) => NEIGHBOURS[at].filter((to) => land[to].owner !== place && land[to].armies === 1);
  const bases = TERRITORIES.filter((at) => land[at].owner === place && prey(at).length > 0);
  const [from] = bases.sort((a, b) => land[b].armies - land[a].armies || prey(b).length - prey(a).length);
  return { from, to: prey(from).sort((a, b) => prey(b).length - prey(a).length)[0] };
}

/** Attacks for as long as it is all but sure to win. */
async function sweep(show, phone, place: number) {
  const choices = phone.getByRole('group', { name: 'Choices' });
  for (;;) {
    const prompt = phone.getByText(/ap where to attack|nowhere to attack/);
    await expect(prompt).toBeVisible();
    const game = await gameOf(show);
    const { from, to } = thrustFor(game, place);
    if (game.land[from].armies < 10) return;
    const asked = await prompt.textContent();
    if (!asked.startsWith(`From ${nameOf(from)}:`)) {
      if (asked.startsWith('From')) await tap(choices, 'Back');
      await tap(choices, nameOf(from));
    }
    await tap(choices, nameOf(to));
    await tap(phone, /^Blitz/);
    await expect(phone.getByText(/is yours!|You win!/)).toBeVisible();
    if ((await gameOf(show)).finished) return;
    await tap(phone, /^Move \d+ in/);
  }
}

test('R19, R20, R21, R23: a mission game is played on phones, from setup to the reveal', async ({ show }) => {
  await show.begin();
  const display = await show.display();
  const phones = [];
  for (const name of NAMES) phones.push(await show.phone(name));
  const { console } = show;
  await console.getByRole('button', { name: 'Risk' }).click();
  await show.keys('s');
  const preset = console.getByRole('group', { name: 'Kind of game' }).getByRole('button', { name: /^Missions/ });
  await expect(preset).toContainText(/About \d+ turns for 3 players/);
  await preset.click();
  await expect(preset).toHaveAttribute('aria-pressed', 'true');
  await expectToFit('risk-presets', { console });
  await show.keys('Escape');
  await expect(console.getByRole('dialog')).toHaveCount(0);
  await show.keys('n');

  await expect(display.getByText('Everyone places their armies')).toBeVisible();
  // The mission that a thumb completes soonest is in about every second deal.
  const heroOf = (game) => game.objectives.findIndex(({ text }) => text === 'Hold 24 territories');
  while (heroOf(await gameOf(show)) < 0) {
    await show.act('room.endGame');
    await show.act('room.startGame', { game: 'risk' });
  }
  const dealt = await gameOf(show);
  const [{ objectives }, hero] = [dealt, heroOf(dealt)];
  for (const [place, phone] of phones.entries()) {
    await expect(phone.getByRole('button', { name: /Hide$/ })).toContainText(objectives[place].text);
    await expect(display.getByText(objectives[place].text)).toHaveCount(0);
  }
  await phones[0].getByRole('button', { name: /Hide$/ }).tap();
  await phones[0].reload();
  await expect(phones[0].getByText('Your mission is hidden.')).toBeVisible();
  await expect(phones[0].getByText(objectives[0].text)).toHaveCount(0);
  await expect(console.getByRole('group', { name: 'Task' })).toContainText(objectives[0].text);
  await show.keys('v');
  await expect(console.getByText(objectives[0].text)).toHaveCount(0);

  const homes = NAMES.map((_, place) => thrustFor(dealt, place).from);
  for (const [place, phone] of phones.entries()) {
    await expect(counter(display, homes[0])).toHaveText('1');
    await tap(phone, 'List');
    await placeOn(phone, homes[place]);
    if (place < 2) await expect(display.getByText(`Unseen until all are ready: ${place + 1} of 3`)).toBeVisible();
  }
  for (const at of homes) await expect(counter(display, at)).toHaveText('22');

  // The others only build up their homes.
  for (let game = await gameOf(show); !game.finished; game = await gameOf(show)) {
    const { current, step, turns } = game;
    const phone = phones[current];
    if (step.name === 'cards') await tap(phone, /^Turn in for/);
    await expect(phone.getByText('Your turn')).toBeVisible();
    await placeOn(phone, current === hero ? thrustFor(game, hero).from : homes[current]);
    if (current === hero) await sweep(show, phone, hero);
    if ((await gameOf(show)).finished) break;
    await tap(phone, 'End the turn');
    await expect.poll(async () => (await gameOf(show)).turns).toBe(turns + 1);
  }

  const { players } = await gameOf(show);
  const reveal = display.getByRole('list', { name: 'Missions' });
  for (const { name, objective, rank, out } of players) {
    const card = reveal.getByRole('listitem', { name });
    await expect(card).toContainText(objective.text);
    if (rank > 1) await expect(card).toContainText(out ? 'Eliminated' : objective.standing);
  }
  await expect(reveal.getByRole('listitem').first()).toContainText(new RegExp(`${NAMES[hero]}.*Complete!`));
  await expect(phones[hero].getByText('You win!')).toBeVisible();
});

test('R22, R23, R24: the console places and chooses for a seat, and sets a time to finish by', async ({ show }) => {
  await show.begin();
  const display = await show.display();
  const ann = await show.phone('Ann');
  await show.add('Bo', 'Cy');
  const { game } = await show.act('room.startGame', {
    game: 'risk',
    options: { goal: 'capitals', placing: 'together' },
  });
  const [[annHome], [home, outpost]] = [0, 1].map((place) => TERRITORIES.filter((at) => game.land[at].owner === place));
  // The panel's code is fetched as the game begins, and until then the key has no field to go to.
  await expect(show.console.getByRole('region', { name: 'The move' })).toBeVisible();
  await show.keys('/');
  await answer(show, 'Place 21 for Bo where?', nameOf(outpost));
  await answer(show, 'How many', '6');
  await answer(show, 'Place 15 for Bo where?', nameOf(home));
  await answer(show, 'How many', '');
  await expect(show.hint).toContainText('Waiting for Ann and Cy');
  await show.act('risk.deployAll');
  await expect(counter(display, outpost)).toHaveText('7');

  await answer(show, 'Where is Bo’s capital?', nameOf(home));
  await ann.getByRole('button', { name: 'List' }).tap();
  await ann.getByRole('button', { name: new RegExp(`^${nameOf(annHome)}`) }).tap();
  await ann.getByRole('button', { name: /your capital$/ }).tap();
  await expect(display.getByText('Unseen until all are ready: 2 of 3')).toBeVisible();
  await expect(display.locator('[data-capital]')).toHaveCount(0);
  await show.act('risk.takeAdvice');
  for (const at of [annHome, home]) await expect(display.locator(`[data-capital=${at}]`)).toBeVisible();

  await show.keys('Escape', 's');
  await show.console.getByRole('button', { name: 'By the clock' }).click();
  await expect(display.getByText(/Ends by \d/)).toBeVisible();
  expect(((await gameOf(show)).endsBy - Date.now()) / 60_000).toBeCloseTo(89.5, -1);
  await expectToFit('risk-finish', { console: show.console, display, phone: ann });
  const soon = await show.console.evaluate(() => new Date(Date.now() + 180_000).toTimeString().slice(0, 5));
  await show.console.getByLabel('Over by').fill(soon);
  await show.keys('Enter');
  await expect(display.getByText('This is the last round!')).toBeVisible();
  await expect(ann.getByText('Last round')).toBeVisible();
});

test('R24: the end stays put when it is restated, and the result says that time decided', async ({ show }) => {
  await show.begin();
  const display = await show.display();
  const { console } = show;
  const ago = new Date(Date.now() - 600_000).toISOString().slice(11, 16);
  await show.act('room.setUpGame', { game: 'risk', options: { finish: { at: `${ago}Z` } } });
  await expect(console.getByText('which has passed, so one round only')).toBeVisible();

  // Of 90 minutes, 20 are left.
  const finish = { at: Date.now() + 20 * 60_000, lastRound: null };
  await load(show, { options: { finish: { minutes: 90 } }, finish });
  await show.keys('s');
  await console.getByRole('button', { name: 'By the clock' }).click();
  await expect(console.getByText(/That is (1\d|20) minutes from now/)).toBeVisible();
  await console.getByRole('button', { name: 'Within' }).click();
  await expect(console.getByLabel('Minutes, from when set')).toBeVisible();
  expect(Math.abs((await gameOf(show)).endsBy - finish.at)).toBeLessThanOrEqual(60_000);

  const goals: Layout[] = [
    { capitals: ['alaska', 'ontario', 'greenland'] },
    { missions: ['hold-24', 'hold-18', 'asia-africa'] },
  ];
  for (const goal of goals) {
    await load(show, { ...goal, current: 2, land: { quebec: [1, 5], alberta: [1, 1] } });
    await expect(display.getByText('Time is up')).toHaveCount(0);
    await show.act('risk.configure', { finish: { minutes: 1 } });
    const { game } = await show.act('risk.pass');
    await expect(display.getByText('Time is up, so the most territories win')).toBeVisible();
    const winner = display.getByRole('listitem', { name: 'Bo' });
    await expect(winner.getByRole('img', { name: `${game.players[1].territories} territories` })).toBeVisible();
  }
});

test('a phone plays a mission game within the script budget', async ({ show }) => {
  await show.begin();
  await show.add('Bo', 'Cy');
  await show.act('room.setUpGame', { game: 'risk', options: { goal: 'missions', placing: 'together' } });
  const phone = await show.phone('Ann');
  await show.act('room.startGame', { game: 'risk' });
  await expect(phone.getByText(/^In secret/)).toBeVisible();
  await expect(phone.getByRole('button', { name: /Hide$/ })).toBeVisible();
  expect((await scriptsOf(phone)).sent).toBeLessThanOrEqual(SCRIPT_BUDGET);
});
