import { startProxy } from './support/proxy';
import { expect, test } from './support/show';

for (const [which, swallowing, passed] of [
  ['first WebSocket handshake', 1, 1],
  ['every WebSocket handshake', Infinity, 0],
] as const) {
  test(`a phone gets in and plays when its ${which} goes unanswered`, async ({ show }) => {
    await show.begin();
    const proxy = await startProxy(show.server.port, swallowing);
    try {
      const phone = await show.open(`http://laptop.test:${proxy.port}/play/${show.code}`, 'phone');
      await phone.getByLabel('Your name').fill('Ann');
      await phone.getByRole('button', { name: 'Join' }).tap();
      await expect(phone.getByText('Connected')).toBeVisible();
      // Where a WebSocket can be had after all, the link moves to it.
      await expect.poll(() => proxy.upgrades).toEqual({ swallowed: 2 - passed, passed });

      await show.add('Bo');
      await show.act('room.startGame', { game: 'pig' });
      await phone.getByRole('button', { name: /Roll/ }).tap();
      await expect.poll(async () => (await show.view()).game.throws).toBe(1);
    } finally {
      proxy.close();
    }
  });
}
