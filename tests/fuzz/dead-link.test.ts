import timers from 'node:timers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newRoom } from '@/lib/room/room';
import { digest } from '@/server/secrets';
import { commitOf } from '@/server/store/format';
import { openSqlite } from '@/server/store/sqlite/sqlite';
import { seeded } from '../support/seeded';
import { Show } from '../support/show';
import { Database } from './database';
import { Host } from './host';
import { Ledger } from './ledger';
import { Venue } from './venue';

/** A phone and a console on links of up to 150 ms each way, under fake timers. */
async function connected(seed) {
  const show = new Show();
  show.tryJoin('Ann', digest('token'));
  const { code } = show.room;
  const store = await openSqlite(':memory:');
  await store.create(code, 'key', commitOf(newRoom(code), show.room, show.now));
  const spies = (['setTimeout', 'clearTimeout'] as const).map((name) =>
    vi.spyOn(timers, name).mockImplementation((...given) => globalThis[name](...given)),
  );
  vi.useFakeTimers({ now: show.now });
  const host = new Host(new Database(store), show.site, seeded(seed));
  const venue = Object.assign(new Venue([host], new Ledger(), seeded(seed)), { latency: 150 });
  onTestFinished(async () => {
    for (const { close } of venue.screens) close();
    host.kill();
    vi.useRealTimers();
    for (const spy of spies) spy.mockRestore();
    await store.close();
  });
  host.start();
  venue.addScreen({ role: 'player', code, token: 'token' });
  venue.addScreen({ role: 'operator', code, key: 'key' });
  // Each seed stops at another point between two pings.
  await vi.advanceTimersByTimeAsync(5000 + 750 * seed);
  const [phone, desk] = venue.screens;
  const status = () => [
    phone.link.mirror.getState().connected,
    desk.link.mirror.getState().operator.players[0].connected,
  ];
  expect(status()).toEqual([true, true]);
  return { phone, desk, venue, status };
}

const SEEDS = [1, 2, 3, 4];

test.each(SEEDS)('a link that goes silent shows on the phone and the console within 10 s (%i)', async (seed) => {
  const { phone, status } = await connected(seed);
  phone.wires.at(-1).cut();
  phone.offlineUntil = Infinity;
  await vi.advanceTimersByTimeAsync(10_000);
  expect(status()).toEqual([false, false]);
});

test.each(SEEDS)(
  'a phone that wakes on a dead link is back within 2 s, and stamps nothing until then (%i)',
  async (seed) => {
    const { phone, status } = await connected(seed);
    phone.wires.at(-1).cut();
    void phone.link.wake();
    expect(phone.link.clock.stamp(0)).toBeUndefined();
    await vi.advanceTimersByTimeAsync(2000);
    expect([phone.wires.length, ...status()]).toEqual([2, true, true]);
    expect(phone.link.clock.stamp(0)).toBeDefined();
  },
);

test('a phone that wakes on a live link keeps it', async () => {
  const { phone, status } = await connected(1);
  void phone.link.wake();
  await vi.advanceTimersByTimeAsync(2000);
  expect([phone.wires.length, ...status()]).toEqual([1, true, true]);
});

test('pings alone tell the console of a link that gets worse', async () => {
  const { desk, venue } = await connected(1);
  const grade = () => desk.link.mirror.getState().operator.players[0].link.grade;
  venue.latency = 5;
  await vi.advanceTimersByTimeAsync(80_000);
  expect(grade()).toBe('good');
  venue.latency = 600;
  await vi.advanceTimersByTimeAsync(40_000);
  expect(grade()).toBe('poor');
});

test.each([-5000, 5000])('pings alone put right a phone whose clock jumps by %i ms', async (jump) => {
  const { phone, venue } = await connected(1);
  venue.latency = 5;
  await vi.advanceTimersByTimeAsync(20_000);
  const steady = performance.now.bind(performance);
  const jumped = vi.spyOn(performance, 'now').mockImplementation(() => steady() + jump);
  onTestFinished(() => jumped.mockRestore());
  const error = () => Math.abs(phone.link.clock.now() - Date.now());
  expect(error()).toBeGreaterThan(4900);
  await vi.advanceTimersByTimeAsync(4100);
  expect(error()).toBeLessThan(5);
});
