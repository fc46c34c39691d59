import { expect, onTestFinished, test, vi } from 'vitest';
import { pig } from '@/lib/games/pig';
import { BOT_PACES } from '@/lib/engine/bot-levels';
import { sendCommand } from '@/server/rooms/commands';
import { boot } from './rig';

// Solving Pig takes hundreds of turns of the event loop and a command takes a few, so their order owes nothing to speed.

/** Two bots at Pig, with the solver's progress in view. */
async function solving() {
  const progress = { slices: 0, done: false };
  const run = vi.fn(function* (goal) {
    for (const work = pig.precomputation.run(goal); ; progress.slices++) {
      const slice = work.next();
      progress.done = slice.done;
      if (slice.done) return slice.value;
      yield;
    }
  });
  const server = await boot({ game: { ...pig, precomputation: { ...pig.precomputation, run } } });
  onTestFinished(() => server.rooms.close());
  await startPig(server.send);
  async function solved() {
    while (!progress.done) await server.settle();
    await server.settle();
  }
  return { ...server, progress, run, solved, throws: () => server.live.room.play.state.throws };
}

async function startPig(send) {
  for (const name of ['Tin', 'Zinc']) await send('room.addPlayer', { name, bot: 'hard' });
  await send('room.startGame', { game: 'pig' });
}

async function anotherRoom({ rooms }) {
  const open = await rooms.open((await rooms.create()).code);
  return { live: open.live, send: (action, params) => sendCommand(open, { role: 'operator' }, { action, params }) };
}

test('another room is opened, changed and saved in the middle of solving Pig', async () => {
  const server = await solving();
  await server.settle();
  const { slices } = server.progress;
  const other = await anotherRoom(server);
  expect(await other.send('room.addPlayer', { name: 'Jo' })).toMatchObject({ people: [{ name: 'Jo' }] });
  expect(server.progress.slices).toBeGreaterThan(slices);
  expect(server.progress.done).toBe(false);
});

test('bots wait for the solution, then start unprompted, and the display gets the odds', async () => {
  const server = await solving();
  const odds = () => server.shown.findLast(({ display }) => display).display.game.table.odds;
  await server.pass(2 * BOT_PACES.slow);
  expect([server.progress.done, server.throws(), odds()]).toEqual([false, 0, null]);

  await server.solved();
  await server.pass(0);
  expect([server.throws(), odds()]).toEqual([1, expect.any(Number)]);
});

test('on a full disk the display still gets the odds, and the bots start once there is space', async () => {
  const server = await solving();
  server.commit.mockRejectedValue(new Error('disk full'));
  await server.solved();
  await server.settle();
  expect(server.shown.findLast(({ display }) => display).display.game.table.odds).toEqual(expect.any(Number));
  server.commit.mockReset();
  await server.pass(BOT_PACES.slow);
  expect(server.throws()).toBeGreaterThan(0);
});

test('rooms with the same goal share one solving, and the bots of both start', async () => {
  const server = await solving();
  const other = await anotherRoom(server);
  await startPig(other.send);
  expect(server.progress.done).toBe(false);
  await server.solved();
  await server.pass(BOT_PACES.slow);
  expect(server.run).toHaveBeenCalledOnce();
  expect(Math.min(server.throws(), other.live.room.play.state.throws)).toBeGreaterThan(0);
});

test('closing the server abandons the solving', async () => {
  const server = await solving();
  await server.settle();
  await server.rooms.close();
  const { slices } = server.progress;
  await server.settle();
  expect(server.progress).toEqual({ slices, done: false });
});
