import { describe, expect, test, vi } from 'vitest';
import { chase } from '@/lib/games/chase';
import { Refusal } from '@/lib/refusal';
import { UNDO_DEPTH } from '@/lib/engine/undo';
import { sendCommand } from '@/server/rooms/commands';
import { IN_FLIGHT } from '../support/links';
import { boot, building } from './rig';

import { WAKES_AT_ONCE } from '@/server/rooms/batch';
import { said } from '../support/language';

const TIME_UP = 2000 + IN_FLIGHT;
const diskFull = new Error('disk full');
const broken = () => {
  throw new Error('a bug');
};
const partsOf = ({ stored }, kind) => [...stored().parts.values()].filter(({ part }) => part.kind === kind);
const codeOf = (outcome) => (outcome instanceof Refusal ? outcome.code : 'ok');

describe('saving', () => {
  test('comes before anything is shown, read or acknowledged', async () => {
    const { send, stall, settle, live, shown, stored } = await boot();
    const acknowledged = vi.fn(() => [stored().revision, shown.length]);
    const { finish, answer } = await stall(() => send('room.lock').then(acknowledged));
    await settle();
    expect([acknowledged.mock.calls, shown, live.room.locked]).toEqual([[], [], false]);
    finish();
    expect(await answer).toEqual([1, 1]);
  });

  test('that fails changes nothing, and the same command can be sent again', async () => {
    const { send, commit, live, shown, report, round } = await building();
    const before = structuredClone(live.room);
    commit.mockRejectedValueOnce(diskFull);
    const refusal = await send('chase.addCash', {}, 'a');
    expect(said(refusal)).toMatchObject({ code: 'not-saved', message: expect.stringContaining('disk full') });
    expect([live.room, shown, report.mock.calls.length]).toEqual([before, [], 1]);
    await send('chase.addCash', {}, 'a');
    expect(round().answers).toBe(1);
  });

  test('that fails takes back the answers that rested on it, and no others', async () => {
    const { send, commit } = await boot();
    const add = (name, id) => send('room.addPlayer', { name }, id);
    await add('Jo', 'saved');
    commit.mockRejectedValueOnce(diskFull);
    const outcomes = await Promise.all([add('Jo'), add('Al'), add('Al'), add('Jo', 'saved')]);
    expect(outcomes.map(codeOf)).toEqual(['name-taken', 'not-saved', 'not-saved', 'ok']);
  });

  test('is not needed for a refusal, which is no fault either', async () => {
    const { send, commit, shown, report } = await boot();
    expect(codeOf(await send('room.undo'))).toBe('not-now');
    expect([commit.mock.calls, shown, report.mock.calls]).toEqual([[], [], []]);
  });

  test('a move writes what it changed, and not the roster or the questions', async () => {
    const { send, commit } = await building();
    await send('chase.addCash', {}, 'a');
    expect(commit.mock.lastCall[1].put.map(({ kind }) => kind).sort()).toEqual(['asked', 'past', 'play', 'receipt']);
  });
});

describe('a batch', () => {
  test('is one commit and one update, with an answer and an undo step for each command', async () => {
    const { send, commit, shown, cues, round } = await building();
    const outcomes = await Promise.all(['chase.addCash', 'room.redo', 'chase.addCash'].map((action) => send(action)));
    expect(outcomes.map(codeOf)).toEqual(['ok', 'not-now', 'ok']);
    expect([commit.mock.calls.length, shown.length, cues()]).toEqual([1, 1, ['cash', 'cash']]);
    await send('room.undo');
    expect(round().answers).toBe(1);
  });

  test('takes all that arrived during the last commit', async () => {
    const { send, stall } = await boot();
    const { finish, answer } = await stall(() => send('room.lock'));
    const later = [send('room.mute'), send('room.hideCode')];
    finish();
    expect((await Promise.all([answer, ...later])).map(({ revision }) => revision)).toEqual([1, 2, 2]);
  });

  test('goes on past a rule that throws', async () => {
    const { send, live, report } = await boot();
    expect((await Promise.all([live.submit(null, broken), send('room.lock')])).map(codeOf)).toEqual(['fault', 'ok']);
    expect(report).toHaveBeenCalledOnce();
  });

  test('that is slow does not hold up another room', async () => {
    const { send, stall, rooms, live } = await boot();
    await stall(() => send('room.lock'));
    const other = await rooms.open((await rooms.create()).code);
    expect(await sendCommand(other, { role: 'operator' }, { action: 'room.lock' })).toMatchObject({ locked: true });
    expect(live.room.locked).toBe(false);
  });
});

describe('a resend counts once', () => {
  const addCash = ({ send }) => send('chase.addCash', {}, 'same');

  test('in its batch, during its commit, afterwards and after a crash', async () => {
    const server = await building();
    const { finish, answer } = await server.stall(() => Promise.all([addCash(server), addCash(server)]));
    const during = addCash(server);
    finish();
    const outcomes = [...(await answer), await during, await addCash(server), await addCash(await server.crash())];
    expect(outcomes.map(({ play }) => play.state.round.answers)).toEqual([1, 1, 1, 1, 1]);
  });

  test('even if its move has been undone', async () => {
    const server = await building();
    await addCash(server);
    await server.send('room.undo');
    await addCash(server);
    expect(server.round().answers).toBe(0);
  });

  test('for 2000 batches, after which its receipt is dropped', async () => {
    const server = await boot();
    await server.send('room.lock', {}, 'old');
    const change = (room) => ({ room: { ...room }, cues: [] });
    for (let batch = 1; batch < 2000; batch++) await server.live.submit(null, change);
    expect((await server.send('room.lock', {}, 'old')).locked).toBe(true);
    await server.live.submit(null, change);
    expect(partsOf(server, 'receipt')).toEqual([]);
    expect((await server.send('room.lock', {}, 'old')).locked).toBe(false);
  });
});

const withClocks = (change) => ({ ...chase, clocks: { ...chase.clocks, ...change } });

describe('a deadline', () => {
  test('fires once, after the wait for presses in flight', async () => {
    const { pass, cues, commit } = await building({ running: true });
    await pass(TIME_UP - 1);
    expect(cues()).toEqual([]);
    await pass(1);
    expect(cues()).toEqual(['timeUp']);
    await pass(5000);
    expect(commit).toHaveBeenCalledOnce();
  });

  test.each([
    ['chase.toggleClock', []],
    ['room.undo', []],
    ['room.endGame', []],
    ['chase.addTime', [12_000 + IN_FLIGHT]],
  ])('after %s fires at %j', async (action, times) => {
    const { send, pass, clock, commit } = await building({ running: true });
    const started = clock.now();
    await send(action);
    commit.mockClear();
    await pass(20_000);
    expect(commit.mock.calls.map(([, { at }]) => at - started)).toEqual(times);
  });

  test('does not overtake a press that was waiting on a slow disk', async () => {
    const { send, stall, pass, settle, cues } = await building({ running: true });
    const { finish } = await stall(() => send('room.lock'));
    const press = send('chase.pass');
    await pass(TIME_UP);
    finish();
    expect(codeOf(await press)).toBe('ok');
    await settle();
    expect(cues()).toEqual(['pass', 'timeUp']);
  });

  test('that cannot be saved is tried again each second', async () => {
    const { pass, cues, commit } = await building({ running: true });
    commit.mockRejectedValueOnce(diskFull).mockRejectedValueOnce(diskFull);
    await pass(TIME_UP + 1999);
    expect([commit.mock.calls.length, cues()]).toEqual([2, []]);
    await pass(1);
    expect(cues()).toEqual(['timeUp']);
  });

  test.each([
    ['throws', broken],
    ['does nothing', (state) => state],
    ['changes the state and leaves it due', (state) => ({ ...state, dither: state.dither / 2 })],
  ])('whose rule %s is tried again each second, and the game can still be ended', async (_, rule) => {
    const wake = vi.fn(rule);
    const { pass, send } = await building({ running: true, game: withClocks({ wake }) });
    await pass(TIME_UP + 2000);
    expect(wake).toHaveBeenCalledTimes(3);
    expect(await send('room.endGame')).toMatchObject({ play: null });
  });

  test('that only creeps forward gets a bounded number of wakes each second', async () => {
    const wake = vi.fn(({ round, ...state }) => ({
      ...state,
      round: { ...round, clock: { ...round.clock, endsAt: round.clock.endsAt + 0.001 } },
    }));
    const { pass, send, report } = await building({ running: true, game: withClocks({ wake }) });
    await pass(TIME_UP + 2500);
    expect([wake.mock.calls.length <= 3 * WAKES_AT_ONCE + 1, report.mock.calls.length > 0]).toEqual([true, true]);
    expect(await send('room.endGame')).toMatchObject({ play: null });
  });

  test('that cannot be worked out refuses the move that set it', async () => {
    const { send, live } = await building({ game: withClocks({ deadline: broken }) });
    expect(codeOf(await send('room.startGame', { game: 'chase' }))).toBe('fault');
    expect(live.room.play).toBeNull();
  });

  test('is dropped, with the heartbeat, when the rooms close', async () => {
    const { rooms, pass, stored } = await building({ running: true });
    await rooms.close();
    const before = structuredClone(stored());
    await pass(5000);
    expect(stored()).toEqual(before);
  });
});

describe('after a crash', () => {
  test.each([0, 499, 1250, 1999, 2100])('%i ms into a round, the clock is stopped within a second', async (time) => {
    const server = await building({ running: true });
    await server.pass(time);
    const back = await server.crash();
    await back.pass(5000);
    const { running, left } = back.round().clock;
    expect([running, back.cues()]).toEqual([false, []]);
    expect(left - (2000 - time)).toSatisfy((gained) => gained >= 0 && gained < 1000);
    expect((await back.crash()).round().clock.left).toBe(left);
    await back.send('chase.toggleClock');
    await back.pass(left + IN_FLIGHT);
    expect(back.cues()).toEqual(['clockStart', 'timeUp']);
  });

  test('the room is the same after every kind of change, undo and redo steps included', async () => {
    const server = await building();
    const moves = ['chase.addCash', 'chase.addCash', 'room.undo', 'room.undo', 'room.redo', 'chase.pass'];
    for (const action of [...moves, 'room.music', 'room.mute', 'room.hideCode', 'room.endGame', 'room.undo']) {
      expect(codeOf(await server.send(action)), action).toBe('ok');
      expect((await server.crash()).live.room).toEqual(server.live.room);
    }
  });

  test('undo goes back its full depth, and older steps have been pruned', async () => {
    const server = await building();
    const times = (count, act) => Promise.all(Array.from({ length: count }, act));
    await times(UNDO_DEPTH, () => server.send('chase.addCash'));
    await times(5, () => server.send('chase.addCash'));
    expect(partsOf(server, 'past')).toHaveLength(UNDO_DEPTH);
    const back = await server.crash();
    await times(UNDO_DEPTH, () => back.send('room.undo'));
    expect([back.round().answers, codeOf(await back.send('room.undo'))]).toEqual([5, 'not-now']);
  });
});

describe('another version', () => {
  const newer = { ...chase, migrations: [...chase.migrations, (state) => ({ ...state, migrated: true })] };

  test('migrates the game and its undo and redo steps', async () => {
    const server = await building();
    for (const action of ['chase.addCash', 'chase.addCash', 'room.undo']) await server.send(action);
    const { play, past, future } = (await server.crash({ game: newer })).live.room;
    const migrated = { version: newer.migrations.length + 1, state: { migrated: true } };
    expect([play, past.at(-1).play, future[0].play]).toMatchObject([migrated, migrated, migrated]);
  });

  test('says so when a game or a room is too new for it', async () => {
    const tooNew = { refusal: { code: 'fault', message: expect.stringContaining('Upgrade') } };
    expect(await (await building({ game: newer })).crash()).toMatchObject(tooNew);
    const { stored, crash } = await building();
    stored().head = JSON.stringify({ ...JSON.parse(stored().head), format: 99 });
    expect(await crash()).toMatchObject(tooNew);
  });
});

test('a press that lay unread while the room was being shown may be that much older, and a later one may not', async () => {
  const { send, live, clock, shown, settle } = await building();
  const reachNow = () =>
    new Promise((found) => void live.submit(null, (room, { reach }) => (found(reach('phone')), { room, cues: [] })));
  const usual = await reachNow();
  await settle();
  vi.spyOn(shown, 'push').mockImplementationOnce(() => void clock.advance(40));
  await send('chase.addCash');
  // The sockets need not have been read yet.
  await new Promise(setImmediate);
  expect(await reachNow()).toBe(usual + 40);
  await settle();
  await clock.advance(40);
  expect(await reachNow()).toBe(usual);
});
