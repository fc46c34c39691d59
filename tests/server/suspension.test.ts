import { describe, expect, test } from 'vitest';
import { buzzer } from '@/lib/games/buzzer';
import { pig } from '@/lib/games/pig';
import { timeLeft } from '@/lib/timing/countdown';
import { SUSPENDED_AFTER } from '@/server/rooms/watchdog';
import { IN_FLIGHT } from '../support/links';
import { fakeClock } from './fakes';
import { boot, building } from './rig';

const [MINUTE, HOUR] = [60_000, 3_600_000];

/** A Cash Builder with 1.5 s left, and running. */
async function running(options = {}) {
  const server = await building({ running: true, ...options });
  await server.pass(500);
  server.shown.length = 0;
  return server;
}

async function playing(game, options, clock = fakeClock(2 * HOUR)) {
  const server = await boot({ game, clock });
  for (const name of ['Jo', 'Al']) await server.send('room.addPlayer', { name });
  await server.send('room.startGame', { game: game.id, options });
  return server;
}

describe('a process that was suspended', () => {
  const firsts = {
    'a timer': (server) => server.pass(0),
    'a press': (server) => server.send('room.mute'),
    'the order to stop': (server) => server.rooms.close(),
  };

  test.each(Object.entries(firsts))('has its clock stopped where it was, when %s runs first', async (_, first) => {
    const server = await running();
    server.clock.skip(MINUTE);
    await first(server);
    await server.pass(MINUTE);
    const stopped = { running: false, left: 1500 };
    expect([server.round().clock, server.cues()]).toMatchObject([stopped, []]);
    expect((await server.crash()).round().clock).toMatchObject(stopped);
  });

  test('plays on when the operator starts the clock', async () => {
    const server = await running();
    server.clock.skip(MINUTE);
    await server.send('chase.toggleClock');
    await server.pass(1500 + IN_FLIGHT);
    expect(server.cues()).toEqual(['clockStart', 'timeUp']);
  });

  test('is noticed where the clock slept with the machine', async () => {
    let slept = 0;
    const server = await running({ clock: { ...fakeClock(), slept: () => slept } });
    slept += MINUTE;
    await server.pass(MINUTE);
    expect(server.round().clock).toMatchObject({ running: false, left: 1000 });
  });

  test('rolls for nobody in Pig', async () => {
    const server = await playing(pig, { mode: 'everyone' });
    const state = () => server.live.room.play.state;
    // A first roll of 1 ends the round.
    while ((await server.send('pig.roll'), !state().clock?.running)) await server.send('room.undo');
    const { throws, rollsItself } = state();
    server.clock.skip(MINUTE);
    await server.pass(MINUTE);
    expect([rollsItself, state()]).toMatchObject([true, { throws, clock: { running: false } }]);
  });

  test('pauses its bots', async () => {
    const { send, clock, pass, live } = await boot({ game: pig });
    for (const name of ['Tin', 'Zinc']) await send('room.addPlayer', { name, bot: 'easy' });
    await send('room.startGame', { game: 'pig', options: { dice: 2 } });
    clock.skip(MINUTE);
    await pass(MINUTE);
    expect(live.room).toMatchObject({ bots: { paused: 'untilPlay' }, play: { state: { throws: 0 } } });
  });

  test('saves nothing for a room in which nothing was running', async () => {
    const server = await building();
    server.clock.skip(MINUTE);
    await server.pass(MINUTE);
    expect(server.commit).not.toHaveBeenCalled();
  });
});

test('a machine that is only busy lets the clock run', async () => {
  const server = await running();
  server.clock.skip(SUSPENDED_AFTER);
  await server.pass(0);
  expect(server.cues()).toEqual(['timeUp']);
});

test('a clock that a crash stopped keeps its time through a change to the room and a second crash', async () => {
  const back = await (await running()).crash();
  const { clock } = back.round();
  await back.send('room.mute');
  expect((await back.crash()).round().clock).toEqual(clock);
});

describe('restarted with the time set an hour back', () => {
  const setBack = (server, game) => server.crash({ game, clock: fakeClock(server.clock.now() - HOUR) });

  test.each([
    ['at once', []],
    ['after another restart', ['restart']],
    ['after an undo', ['buzzer.reset', 'room.undo']],
    ['after an undo to before the restart', ['room.undo', 'room.redo']],
  ])('a buzz is fair %s', async (_, steps) => {
    const before = await playing(buzzer, {});
    for (const action of ['buzzer.next', 'buzzer.open']) await before.send(action);
    let server = await setBack(before, buzzer);
    await server.send('room.mute');
    for (const step of steps) {
      if (step === 'restart') server = await server.crash({ game: buzzer, clock: fakeClock(server.clock.now()) });
      else await server.send(step);
    }
    await server.send('buzzer.key', { side: 1 });
    await server.pass(1000);
    expect(server.live.room.play.state.race).toMatchObject({ early: [], order: [{ side: 1 }] });
  });

  test('an interval has the time that it had', async () => {
    const before = await playing(buzzer, {});
    await before.send('room.interval');
    const server = await setBack(before, buzzer);
    expect(timeLeft(server.live.room.staging.holding.clock, server.clock.now())).toBe(10 * MINUTE);
  });
});
