import { io } from 'socket.io-client';
import { describe, expect, test, vi } from 'vitest';
import { Link } from '@/app/_client/link';
import { MAX_MESSAGE_BYTES } from '@/lib/limits';
import { newRoomOn } from './client';
import { createRoom, dial, next, openConsole, openDisplay, openPhone } from './support';

const reason = (code) => ({ code, message: expect.stringMatching(/\w/) });
const refused = (code) => ({ ok: false, error: reason(code) });

describe('a handshake', () => {
  async function proofs() {
    const room = await createRoom();
    const other = await newRoomOn(room.server);
    const valid = {
      display: { role: 'display', code: room.code },
      operator: { role: 'operator', code: room.code, key: room.operatorKey },
      player: { role: 'player', code: room.code, token: (await room.join('Jo')).token },
    };
    return { room, other, valid };
  }

  test.each([
    ['display', ['display']],
    ['operator', ['display', 'operator']],
    ['player', ['audience', 'player']],
  ])('as %s is answered with %j and no more', async (role, parts) => {
    const { room, valid } = await proofs();
    expect(Object.keys(await next(dial(room.server, valid[role]), 'update')).sort()).toEqual(parts);
  });

  test.each([
    ['display', 'no role', () => ({ role: undefined }), 'bad-command'],
    ['display', 'an unknown role', () => ({ role: 'host' }), 'bad-command'],
    ['display', 'a code that is no text', () => ({ code: ['BCDF'] }), 'bad-command'],
    ['display', 'a protocol that is no number', () => ({ protocol: '1' }), 'bad-command'],
    ['display', 'an earlier protocol', () => ({ protocol: 0 }), 'unknown-protocol'],
    ['display', 'an unknown code', () => ({ code: 'AAAA' }), 'unknown-room'],
    ['display', 'a code of broken text', () => ({ code: 'AA\0\ud800' }), 'unknown-room'],
    ['operator', 'no key', () => ({ key: undefined }), 'bad-command'],
    ['operator', 'an overlong key', () => ({ key: 'k'.repeat(101) }), 'bad-command'],
    ['operator', 'another room’s key', ({ other }) => ({ key: other.operatorKey }), 'unauthorised'],
    ['operator', 'a player’s token', ({ valid }) => ({ key: valid.player.token }), 'unauthorised'],
    ['player', 'a null token', () => ({ token: null }), 'bad-command'],
    ['player', 'another room’s code', ({ other }) => ({ code: other.code }), 'unauthorised'],
    ['player', 'the operator key', ({ room }) => ({ token: room.operatorKey }), 'unauthorised'],
  ])('as %s with %s is refused', async (role, _, change, code) => {
    const setting = await proofs();
    const socket = dial(setting.room.server, { ...setting.valid[role], ...change(setting) });
    expect((await next(socket, 'connect_error')).data).toMatchObject(reason(code));
    expect(await setting.room.view()).toMatchObject({ displays: 0, players: [{ connected: false }] });
  });

  test('may name protocol 1, and is told of a later one whatever its shape', async () => {
    const { room, valid } = await proofs();
    expect(await next(dial(room.server, { ...valid.display, protocol: 1 }), 'update')).toHaveProperty('display');
    expect((await next(dial(room.server, { protocol: 2, as: 'judge' }), 'connect_error')).data).toEqual({
      code: 'unknown-protocol',
      message: expect.stringContaining('speaks protocol 1, not 2'),
    });
  });

  test('from one of our pages names its protocol', () => {
    const dialled = vi.fn((options) => io('http://127.0.0.1', options));
    new Link({ role: 'display', code: 'BCDF' }, dialled);
    expect(dialled.mock.calls[0][0].auth).toEqual({ role: 'display', code: 'BCDF', protocol: 1 });
  });

  test.each(['websocket', 'polling'])('over %s takes our own Origin and no other', async (transport) => {
    const room = await createRoom();
    const from = (origin) => openDisplay(room, { transports: [transport], extraHeaders: { origin } });
    await expect(from('http://other.test')).rejects.toThrow(/error/);
    expect((await from(room.server.local)).view).toHaveProperty('display');
  });
});

describe('a command', () => {
  const valid = { id: 'one', action: 'room.lock', params: { on: true }, moment: 0, pressedAt: 1.5 };

  test('is shown, then acknowledged with its revision, and counts once if resent on a new connection', async () => {
    const room = await createRoom();
    const { socket, view } = await openConsole(room);
    expect(await socket.emitWithAck('command', valid)).toEqual({ ok: true, revision: 1 });
    expect(view.operator).toMatchObject({ revision: 1, locked: true });
    expect(await (await openConsole(room)).socket.emitWithAck('command', valid)).toEqual({ ok: true, revision: 1 });
  });

  test.each([
    ['nothing', [], 'bad-command'],
    ['null', [null], 'bad-command'],
    ['text', ['room.lock'], 'bad-command'],
    ['bytes', [Buffer.from('room.lock')], 'bad-command'],
    ['an extra argument', [valid, 'more'], 'bad-command'],
    ['no id', [{ ...valid, id: undefined }], 'bad-command'],
    ['an overlong id', [{ ...valid, id: 'i'.repeat(101) }], 'bad-command'],
    ['a numeric action', [{ ...valid, action: 7 }], 'bad-command'],
    ['a fractional moment', [{ ...valid, moment: 0.5 }], 'bad-command'],
    ['a time in words', [{ ...valid, pressedAt: 'now' }], 'bad-command'],
    ['an extra field', [{ ...valid, role: 'host' }], 'bad-command'],
    ['an unknown action', [{ ...valid, action: '__proto__' }], 'unknown-action'],
    ['params of a wrong type', [{ ...valid, params: { on: 'yes' } }], 'bad-params'],
  ])('of %s is refused and changes nothing', async (_, sent, code) => {
    const room = await createRoom();
    const { socket } = await openConsole(room);
    expect(await socket.timeout(5000).emitWithAck('command', ...sent)).toMatchObject(refused(code));
    expect(await room.view()).toMatchObject({ revision: 0, locked: false });
  });

  test.each([
    ['a display', openDisplay],
    ['a phone', async (room) => openPhone(room, await room.join('Jo'))],
  ])('of the operator’s is refused from %s', async (_, open) => {
    const room = await createRoom();
    expect(await (await open(room)).socket.emitWithAck('command', valid)).toEqual(refused('forbidden'));
    expect((await room.view()).locked).toBe(false);
  });

  test('without an ack is obeyed all the same', async () => {
    const screen = await openConsole(await createRoom());
    screen.socket.emit('command', valid);
    expect((await screen.until(({ operator }) => operator.revision === 1)).operator.locked).toBe(true);
  });

  test('too large to read ends that connection alone', async () => {
    const room = await createRoom();
    const [{ socket }, other] = [await openConsole(room), await openConsole(room)];
    socket.emit('command', { ...valid, id: 'i'.repeat(MAX_MESSAGE_BYTES) });
    await next(socket, 'disconnect');
    expect(await other.send('room.mute')).toEqual({ ok: true, revision: 1 });
  });
});

test.each([
  ['command'],
  ['command', null, 'not an ack'],
  ['time'],
  ['time', 'not an ack'],
  ['error', 'made up'],
  ['update', { display: {} }],
  [7],
])('the stray message %j %j changes nothing, and the connection lives', async (...message) => {
  const screen = await openConsole(await createRoom());
  screen.socket.emit(...message);
  expect(await screen.send('room.mute')).toEqual({ ok: true, revision: 1 });
});

test.each([[[]], [['extra']]])(
  'the time is told, on the clock that deadlines use, when asked with %j',
  async (sent) => {
    const room = await createRoom();
    const { socket } = await openDisplay(room);
    const ask = () => socket.timeout(5000).emitWithAck('time', ...sent);
    for (const name of ['Jo', 'Al']) await room.join(name);
    await room.act('room.startGame', { game: 'chase' });
    const before = await ask();
    const { endsAt, length } = (await room.act('chase.toggleClock')).game.round.clock;
    expect(endsAt - length).toBeGreaterThan(before);
    expect(endsAt - length).toBeLessThan(await ask());
  },
);
