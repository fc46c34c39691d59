import { expect, test } from 'vitest';
import { pig } from '@/lib/games/pig';
import { sendCommand } from '@/server/rooms/commands';
import { IDLE_AFTER } from '@/server/rooms/rooms';
import { boot, building } from './rig';

/** The same server, once its display has been closed. */
function unwatched(server) {
  const { rooms, live } = server;
  rooms.opened[0].screens.remove('display');
  const reopen = () => rooms.open(live.room.code);
  const resend = async (action, id) => sendCommand(await reopen(), { role: 'operator' }, { id, action });
  return { ...server, reopen, resend, inMemory: () => rooms.opened.length };
}

test('a room stays while a screen is open, and for ten minutes after', async () => {
  const server = await boot();
  await server.pass(2 * IDLE_AFTER);
  const { pass, inMemory } = unwatched(server);
  await pass(IDLE_AFTER - 1000);
  expect(inMemory()).toBe(1);
  await pass(1000);
  expect(inMemory()).toBe(0);
});

test('each request keeps it for another ten minutes', async () => {
  const { pass, reopen, live } = unwatched(await boot());
  for (let again = 0; again < 2; again++) {
    await pass(IDLE_AFTER - 1000);
    expect((await reopen()).live).toBe(live);
  }
});

test('it comes back whole, once for everyone who asks, and knows its commands', async () => {
  const { send, pass, live, reopen, resend } = unwatched(await building());
  for (const id of ['a', 'b']) await send('chase.addCash', {}, id);
  await send('room.undo');
  await pass(IDLE_AFTER);
  const [one, other] = await Promise.all([reopen(), reopen()]);
  expect([one === other, one.live === live]).toEqual([true, false]);
  expect(await resend('chase.addCash', 'a')).toEqual(live.room);
});

test('it does not leave in the middle of a commit, and nothing can be saved through it once it has', async () => {
  const { send, stall, settle, pass, inMemory, reopen, resend } = unwatched(await boot());
  const { finish, answer } = await stall(() => send('room.lock'));
  await pass(IDLE_AFTER + 1000);
  expect(inMemory()).toBe(1);
  finish();
  await answer;
  await settle();
  await pass(500);
  expect(inMemory()).toBe(0);
  expect((await reopen()).live.room.locked).toBe(true);
  expect(await send('room.mute')).toMatchObject({ code: 'not-saved' });
  expect(await resend('room.mute')).toMatchObject({ muted: true, revision: 2 });
});

test('a clock that nobody is watching stops where it was', async () => {
  const { send, pass, reopen, inMemory } = unwatched(await building());
  await pass(IDLE_AFTER - 1500);
  await send('chase.toggleClock');
  await pass(60_000);
  expect(inMemory()).toBe(0);
  expect((await reopen()).live.room.play.state.round.clock).toMatchObject({ running: false, left: 500 });
});

test('bots that nobody is watching pause', async () => {
  const { send, pass, reopen, stored } = unwatched(await boot({ game: pig }));
  for (const name of ['Tin', 'Zinc']) await send('room.addPlayer', { name, bot: 'easy' });
  await pass(IDLE_AFTER - 5000);
  await send('room.startGame', { game: 'pig', options: { dice: 2 } });
  await pass(5000);
  const { revision } = stored();
  await pass(60_000);
  const { room } = (await reopen()).live;
  expect(room).toMatchObject({ revision, bots: { paused: 'untilPlay' } });
  expect(room.play.state.throws).toBeGreaterThan(0);
});
