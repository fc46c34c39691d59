import { photograph } from './support/layout';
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

test('armies outlast a visit to Cards, and those chosen as time runs out are placed where they were put', async ({
  show,
}) => {
  await show.begin();
  const ann = await show.phone('Ann');
  await load(show, TURN);
  await counter(ann, 'alaska').tap();
  await ann.getByRole('button', { name: 'Alaska: max' }).tap();
  await ann.getByRole('button', { name: 'Turn in Cards' }).tap();
  await ann.getByRole('button', { name: 'Keep them' }).tap();
  await expect(ann.getByRole('button', { name: 'Place 5 armies' })).toBeEnabled();
  await ann.getByRole('button', { name: 'Turn in Cards' }).tap();
  await ann.getByRole('button', { name: 'Turn in for 4' }).tap();
  await expect(ann.getByText('tap where 4 armies go')).toBeVisible();
  await expect(ann.getByRole('group', { name: 'Alaska' }).getByRole('status')).toHaveText('5');

  await load(show, { ...TURN, options: { turnSeconds: 15 }, clock: { running: false, left: 2500, length: 15_000 } });
  await ann.getByRole('button', { name: 'List' }).tap();
  await ann
    .getByRole('button', { name: /^Greenland/ })
    .first()
    .tap();
  await ann.getByRole('button', { name: 'Greenland: max' }).tap();
  await ann.getByRole('button', { name: 'Turn in Cards' }).tap();
  await expect(ann.getByText('Choose three cards')).toBeVisible();
  await show.keys('c');
  await expect(show.hint).toContainText('Bo has');
  expect((await gameOf(show)).land.greenland.armies).toBe(6);
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
]) {
  test(`${viewport.width} px wide, no step’s button gives way to one that cannot be taken back, and both sides see the dice`, async ({
    show,
  }) => {
    await show.begin();
    const [ann, bo] = [await show.phone('Ann', { viewport }), await show.phone('Bo', { viewport })];
    await load(show, TURN);
    const button = (name: string | RegExp) => ann.getByRole('button', { name });
    /** Taps a button, and gives the final orders that then lie where any of it was. */
    async function after(name: string | RegExp, next: string) {
      const was = await button(name).boundingBox();
      await button(name).tap();
      await expect(ann.getByText(next)).toBeVisible();
      return ann.getByRole('button', { name: /^(Move \d|End the turn|Go on to|Roll|Blitz)/ }).evaluateAll(
        (all, { x, y, width, height }) =>
          all.flatMap((one) => {
            const { left, right, top, bottom } = one.getBoundingClientRect();
            return left < x + width && right > x && top < y + height && bottom > y ? one.textContent : [];
          }),
        was,
      );
    }
    await counter(ann, 'alaska').tap();
    await button('Alaska: max').tap();
    expect(await after('Place 5 armies', 'Tap where to attack from')).toEqual([]);
    await button('Alaska').tap();
    expect(await after('Kamchatka', 'to take it')).toEqual([]);
    expect(await after('Blitz', 'is yours!')).toEqual([]);
    const { attack, defence } = (await gameOf(show)).battle;
    for (const phone of [ann, bo]) {
      const faces = phone.getByRole('group', { name: /’s dice$/ }).getByRole('img');
      await expect
        .poll(() => faces.evaluateAll((all) => all.map((die) => Number(die.ariaLabel.at(-1)))))
        .toEqual([...attack, ...defence]);
    }
    await photograph(ann, `risk-phone-captured-${viewport.width}`);
    expect(await after(/^Move \d+ in/, 'End the turn')).toEqual([]);
    await photograph(ann, `risk-phone-between-${viewport.width}`);
    expect(await after('Go on to fortify', 'Tap where to move armies from')).toEqual([]);
  });
}
