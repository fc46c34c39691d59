import { readFileSync } from 'node:fs';
import type { Page } from 'playwright/test';
import { saveOf, type Layout } from '../risk/table';
import { expect, test, type Show } from './support/show';

/** Ann's turn begins, with a set that pictures two of her territories. Forty armies against one do not lose. */
const TURN: Layout = {
  step: 'place',
  reserve: 5,
  rest: [1, 2],
  land: { alaska: [0, 40], alberta: [0, 1], greenland: [0, 1], kamchatka: [1, 1], yakutsk: [1, 300] },
  hands: [['alaska', 'alberta', 'wild-1'], ['peru'], []],
};

const load = (show: Show, layout: Layout) => show.act('room.loadGame', { file: saveOf(layout) });
const gameOf = async (show: Show) => (await show.view()).game;
const counter = (page: Page, territory: string) => page.locator(`main [data-counter][data-territory=${territory}]`);
const litOn = (page: Page) =>
  page.locator('main [data-counter][data-lit]').evaluateAll((all) => all.map((one) => one.dataset.territory).sort());

/** Waits for the panel's question, then types an answer to it. */
async function answer(show: Show, question: string, typed: string) {
  const panel = show.console.getByRole('region', { name: 'The move' });
  await expect(panel.getByRole('heading')).toContainText(question);
  await expect(panel).toHaveAttribute('aria-busy', 'false');
  await show.console.keyboard.type(typed);
  await show.keys('Enter');
}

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
  await expect(display.getByText('Claimed Western United States')).toBeVisible();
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

test('R5, R6: a phone plays a whole turn on the map, and only it sees its hand', async ({ show }) => {
  await show.begin();
  const display = await show.display();
  const [ann, bo] = [await show.phone('Ann'), await show.phone('Bo')];
  await load(show, TURN);
  const tap = (name: string | RegExp) => ann.getByRole('button', { name }).tap();

  await tap('Attack');
  await expect(ann.getByRole('alert').first()).toHaveText('First place the reinforcements: 5 to go.');
  await tap('You hold a set');
  await expect(ann.getByRole('list', { name: 'Hand' }).getByRole('button', { pressed: true })).toHaveCount(3);
  await bo.getByRole('button', { name: 'Hand 1' }).tap();
  await expect(bo.getByRole('list', { name: 'Hand' })).toHaveText(/^\w+Peru(★ held)?$/);
  await expect(display.getByRole('listitem', { name: 'Ann' }).getByRole('img', { name: '3 cards' })).toBeVisible();
  await expect(display.getByText(/wild|infantry/i)).toHaveCount(0);
  await ann.getByRole('group', { name: 'The extra armies go on' }).getByRole('button', { name: 'Alberta' }).tap();
  await tap('Turn in for 4');

  await expect(ann.getByText('tap where 9 armies go')).toBeVisible();
  expect(await litOn(ann)).toEqual(['alaska', 'alberta', 'greenland']);
  await counter(ann, 'alberta').tap();
  await counter(ann, 'alberta').tap();
  await counter(ann, 'alaska').tap();
  await tap('Alaska: most');
  await tap('Place 9 armies');
  await expect(counter(display, 'alaska')).toHaveText('47');
  await expect(counter(display, 'alberta')).toHaveText('5');

  await counter(ann, 'alaska').tap();
  await expect.poll(() => litOn(ann)).toEqual(['kamchatka', 'northwest-territory']);
  await ann.getByRole('group', { name: 'Choices' }).getByRole('button', { name: 'Kamchatka' }).tap();
  await expect(display.getByText('>99.9% chance of taking it')).toBeVisible();
  await tap(/^Blitz/);
  await expect(display.getByText('Kamchatka falls!')).toBeVisible();
  await tap('Armies: fewest');
  await tap('Armies: more');
  await tap('Move 4 in');
  await expect(counter(display, 'kamchatka')).toHaveText('4');

  await tap('Go on to fortify');
  await expect(ann.getByText('Tap where to move armies from')).toBeVisible();
  await tap('List');
  await ann.getByRole('region', { name: 'North America' }).getByRole('button', { name: 'Alberta' }).tap();
  await ann.getByRole('region', { name: 'North America' }).getByRole('button', { name: 'Alaska' }).tap();
  await tap('Armies: fewer');
  await tap('Move 3 and end the turn');
  await expect(bo.getByText('Your turn')).toBeVisible();
  await expect(ann.getByRole('button', { name: 'Hand 1' })).toBeVisible();
  await expect(counter(display, 'alberta')).toHaveText('2');
});

test('the phone’s map pans with one finger and zooms with two, and neither picks a territory', async ({ show }) => {
  await show.begin();
  const ann = await show.phone('Ann');
  await load(show, TURN);
  await expect(ann.getByText('tap where 5 armies go')).toBeVisible();
  const box = async () => (await counter(ann, 'alaska').boundingBox())!;
  await expect.poll(async () => (await box()).width).toBeLessThan(66);
  const touch = await ann.context().newCDPSession(ann);
  async function gesture(...frames: number[][][]) {
    for (const [index, fingers] of [...frames, []].entries()) {
      const type = index === 0 ? 'touchStart' : fingers.length > 0 ? 'touchMove' : 'touchEnd';
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
    }
  }
  const before = await box();
  const [x, y] = [before.x + before.width / 2, before.y + before.height / 2];
  await gesture([[x, y]], [[x - 20, y]], [[x - 40, y]]);
  await expect.poll(async () => Math.round((await box()).x - before.x)).toBe(-40);
  await gesture(
    [
      [160, 300],
      [240, 300],
    ],
    [
      [140, 300],
      [260, 300],
    ],
    [
      [120, 300],
      [280, 300],
    ],
  );
  await expect.poll(async () => (await box()).width / before.width).toBeCloseTo(2, 1);
  await expect(ann.getByText('tap where 5 armies go')).toBeVisible();
});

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

test('the console attacks by mouse on the map, and the defender chooses their dice on the phone', async ({ show }) => {
  await show.begin();
  const bo = await show.phone('Bo');
  await load(show, { options: { defence: 'choose' }, land: { ukraine: [0, 9], ural: [1, 9] } });
  await counter(show.console, 'ukraine').click();
  await counter(show.console, 'ural').click();
  await show.console.getByRole('option', { name: 'Roll 3 dice' }).click();
  await bo.getByRole('button', { name: 'Roll 1 die' }).tap();
  await expect(show.console.getByRole('group', { name: 'Last roll' })).toHaveText(/^\d \d \d v \d ·/);
  const { land } = await gameOf(show);
  expect(land.ukraine.armies + land.ural.armies).toBe(17);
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
  await expect(show.hint).toContainText('won in round 2');
  await show.keys('ArrowRight');
  await expect(display.getByText('Replay: the start')).toBeVisible();
  await expect(display.getByRole('img', { name: '35 armies' })).toHaveCount(3);
  await show.keys('r');
  await expect(display.getByText('Turn 6 of 6')).toBeVisible({ timeout: 15_000 });
  const { land } = await gameOf(show);
  for (const at of ['peru', 'china', 'egypt']) await expect(counter(display, at)).toHaveText(String(land[at].armies));
  await show.keys('Backspace');
  await expect(display.getByText(/wins!|share the win/)).toBeVisible();
});
