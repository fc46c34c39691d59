import { counter, gameOf, litOn, load, TURN } from './support/risk';
import { expect, test } from './support/show';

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
  await expect(bo.getByRole('list', { name: 'Hand' })).toHaveText(/^\w+★?Peru$/);
  await expect(display.getByRole('listitem', { name: 'Ann' }).getByRole('img', { name: '3 cards' })).toBeVisible();
  await expect(display.getByText(/wild|infantry/i)).toHaveCount(0);
  await ann.getByRole('group', { name: 'The extra armies go on' }).getByRole('button', { name: 'Alberta' }).tap();
  await tap('Turn in for 4');

  await expect(ann.getByText('tap where 9 armies go')).toBeVisible();
  expect(await litOn(ann)).toEqual(['alaska', 'alberta', 'greenland']);
  await counter(ann, 'alberta').tap();
  await counter(ann, 'alberta').tap();
  await counter(ann, 'alaska').tap();
  await tap('Alaska: max');
  await tap('Place 9 armies');
  await expect(counter(display, 'alaska')).toHaveText('47');
  await expect(counter(display, 'alberta')).toHaveText('5');

  await counter(ann, 'alaska').tap();
  await expect.poll(() => litOn(ann)).toEqual(['kamchatka', 'northwest-territory']);
  await ann.getByRole('group', { name: 'Choices' }).getByRole('button', { name: 'Kamchatka' }).tap();
  await expect(display.getByText('>99.9% chance of taking it')).toBeVisible();
  await tap(/^Blitz/);
  await expect(display.getByText('Kamchatka falls!')).toBeVisible();
  await tap('Armies: min');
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

test('a double tap does not end a turn, and armies chosen as time runs out are placed where they were put', async ({
  show,
}) => {
  await show.begin();
  const ann = await show.phone('Ann');
  await load(show, TURN);
  await counter(ann, 'alaska').tap();
  await ann.getByRole('button', { name: 'Alaska: max' }).tap();
  // The second tap, at the worst time: the instant that the next button is there.
  await ann.evaluate(() => {
    const look = () =>
      [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'End the turn');
    const watch = new MutationObserver(() => look() && (look().click(), watch.disconnect()));
    watch.observe(document.body, { childList: true, subtree: true });
  });
  await ann.getByRole('button', { name: 'Place 5 armies' }).tap();
  await ann.getByRole('button', { name: 'Go on to fortify' }).tap();
  await expect(show.hint).toContainText('Ann may move armies');

  await load(show, { ...TURN, options: { turnSeconds: 15 }, clock: { running: false, left: 2500, length: 15_000 } });
  await ann.getByRole('button', { name: 'List' }).tap();
  await ann
    .getByRole('button', { name: /^Greenland/ })
    .first()
    .tap();
  await ann.getByRole('button', { name: 'Greenland: max' }).tap();
  await expect(ann.getByText('All placed')).toBeVisible();
  await show.keys('c');
  await expect(show.hint).toContainText('Bo has');
  expect((await gameOf(show)).land.greenland.armies).toBe(6);
});
