import { games } from '../../lib/games';
import { AGE_THE_BROWSER } from './support/old-phone';
import { padShown, SCRIPT_BUDGET, scriptsOf } from './support/scripts';
import { expect, test } from './support/show';

/** Next leaves anything smaller as it is. */
const COMPRESSED_FROM = 1024;

/** A game's code names its actions, and minifying leaves those names alone. */
const gamesIn = (code: string) => games.map(({ id }) => id).filter((id) => RegExp(`["'\`]${id}\\.[a-z]`).test(code));

const textsOf = (origin: string, files: { path: string }[]) =>
  Promise.all(files.map(async ({ path }) => (await fetch(origin + path)).text()));

test('an old phone loads its own game’s controls alone, compressed and within the budget', async ({ show }) => {
  await show.begin();
  await show.add('Bo', 'Cy', 'Di', 'Ed');
  for (const [place, { id: game, actions }] of games.entries()) {
    await show.act('room.setUpGame', { game });
    const phone = await show.phone(`Phone ${place}`, { script: AGE_THE_BROWSER });
    expect(await phone.evaluate('[[].toSorted, AbortSignal.timeout]')).toEqual([undefined, undefined]);
    await expect(phone.getByText('You’re in!')).toBeVisible();
    if (game === 'chase') {
      const { players } = await show.view();
      const [first, ...rest] = players.map(({ id }) => id);
      const seats = { chaser: [first], contestant: rest };
      await show.act('room.startGame', {
        game,
        options: { seats, finalSeconds: 3600, startAt: { round: 'finalChase' } },
      });
      await show.act('chase.pickSet', { set: 'A' });
      await show.act('chase.toggleClock');
      await phone.getByRole('button', { name: 'Buzz' }).tap();
      await expect(phone.getByText('You’re first!')).toBeVisible();
    } else {
      await show.act('room.startGame', { game });
      await padShown(phone);
    }

    const { files, sent } = await scriptsOf(phone);
    expect(sent, game).toBeLessThanOrEqual(SCRIPT_BUDGET);
    expect(files.filter((file) => file.sent === 0)).toEqual([]);
    expect(files.filter((file) => file.unpacked >= COMPRESSED_FROM && file.sent >= file.unpacked)).toEqual([]);
    const texts = await textsOf(show.server.local, files);
    // A game that takes nothing from phones has no action for its pad to name.
    expect(gamesIn(texts.join())).toEqual(actions.some(({ roles }) => roles?.includes('player')) ? [game] : []);
    // Zod comes along with any game's rules.
    expect(
      texts.some((text) => text.includes('ZodError')),
      game,
    ).toBe(false);
    await phone.close();
    await show.act('room.endGame');
  }
});

test('a phone that waited in another game’s lobby is still within the budget for Risk', async ({ show }) => {
  await show.begin();
  await show.add('Bo', 'Cy');
  const phone = await show.phone('Ann');
  await expect(phone.getByText('You’re in!')).toBeVisible();
  const gamesLoaded = async () => gamesIn((await textsOf(show.server.local, (await scriptsOf(phone)).files)).join());
  await expect.poll(gamesLoaded).toHaveLength(1);
  await show.act('room.startGame', { game: 'risk' });
  await padShown(phone);

  expect(await gamesLoaded()).toHaveLength(2);
  expect((await scriptsOf(phone)).sent).toBeLessThanOrEqual(SCRIPT_BUDGET);
});
