import { afterEach, expect, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { ServerClock } from '@/app/_client/server-clock';
import { allowForLateness } from '@/app/_phone/guest/lateness';
import { MAX_REACH } from '@/lib/timing/link';
import { createRoom, openPhone } from '../server/support';

afterEach(() => vi.restoreAllMocks());

/** A guest whose clock is `off` from the server's, as a lopsided link leaves it. */
async function guest(off = 0) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const [clock, mirror] = [new ServerClock(), createStore(() => ({}))];
  await clock.measure(async () => off);
  const hear = (at, update) => ((now = at), mirror.setState(update));
  return { clock, hear, stop: allowForLateness({ clock, mirror }) };
}

test.each([
  [5, 0],
  [140, 0],
  [140, 30],
  [10, -30],
])('a touch 200 ms after a cue that was %i ms on its way counts at 200, with a clock %i ms out', async (way, off) => {
  const { clock, hear } = await guest(off);
  hear(1000 + way, { cuedAt: 1000 });
  hear(1100 + way, { audience: {} });
  expect(clock.stamp(1200 + way)).toBe(1200);
});

test('a stalled cue earns no more than any link can, and a hidden stage nothing', async () => {
  const { clock, hear, stop } = await guest();
  hear(6000, { cuedAt: 1000 });
  expect(clock.stamp(6200)).toBe(6200 - MAX_REACH);
  stop();
  hear(7100, { cuedAt: 7000 });
  expect(clock.stamp(7200)).toBe(7200);
});

test('the opening of the buzzers is stamped no earlier than it counts from, so a guest who waits is never early', async () => {
  const room = await createRoom();
  const phone = await openPhone(room, await room.join('Ann'));
  await room.act('room.stageOnPhones');
  await room.act('room.startGame', { game: 'buzzer' });
  await room.act('buzzer.next');
  const before = await phone.socket.emitWithAck('time');
  const { moment } = await room.act('buzzer.open');
  const { cuedAt } = await phone.settled();
  expect(cuedAt).toBeGreaterThanOrEqual(before);
  await phone.send('buzzer.buzz', {}, { moment, pressedAt: cuedAt });
  expect(['pending', 'answering']).toContain(phone.view.player.game.buzz.is);
});
