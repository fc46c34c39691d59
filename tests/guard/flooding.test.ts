import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Link } from '@/app/_client/link';
import * as limits from '@/lib/limits';
import { LiveRoom } from '@/server/rooms/live-room';
import { createRoom, dial, next, openConsole, openDisplay, openPhone } from '../server/support';
import { from, many, PROXIED, shake, stopTime, tally } from './support';

const { COMMANDS, MESSAGES, HANDSHAKE_COST, MAX_MESSAGE_BYTES } = limits;
const outcomes = async (count, send) => tally((await many(count, send)).map((ack) => ack.error?.code ?? 'accepted'));
const once = { reconnection: false };

async function withAnn(options?) {
  const pass = stopTime();
  const room = await createRoom(options);
  const ann = await room.join('Ann');
  return { room, ann, pass, proof: { role: 'player', code: room.code, token: ann.token } };
}

async function connected(room, proof, options = {}) {
  const socket = dial(room.server, proof, { ...once, ...options });
  await next(socket, 'update');
  return socket;
}

/** Sends more than any allowance, and resolves with how many were answered before the link was cut. */
async function flood(socket, ...message) {
  let answered = 0;
  const cut = next(socket, 'disconnect');
  for (let sent = 0; sent < MESSAGES.burst * 1.5; sent++) socket.emit(...message, () => answered++);
  await cut;
  return answered;
}

function linkOf(room, proof) {
  const link = new Link(proof, (options) => io(room.server.local, options));
  onTestFinished(link.open());
  const until = (holds) =>
    new Promise((resolve) => link.mirror.subscribe((mirror) => holds(mirror) && resolve(mirror)));
  return { link, until };
}

test('a flood is refused before the room’s queue and then cut off, while the show goes on', async () => {
  const { room, proof } = await withAnn();
  const [console, display] = [await openConsole(room), await openDisplay(room)];
  const flooder = await connected(room, proof);
  const queued = vi.spyOn(LiveRoom.prototype, 'submit');
  onTestFinished(() => queued.mockRestore());
  const press = (n) => flooder.emitWithAck('command', { id: `${n}`, action: 'room.tryBuzzer' });
  expect((await outcomes(COMMANDS.burst + 50, press))['too-fast']).toBe(50);
  const flooded = flood(flooder, 'command', { id: 'again', action: 'room.tryBuzzer' });
  expect(await console.send('room.mute', { on: true })).toMatchObject({ ok: true });
  expect(await flooded).toBeLessThanOrEqual(MESSAGES.burst);
  expect((await display.settled()).display.muted).toBe(true);
  expect(queued).toHaveBeenCalledTimes(COMMANDS.burst + 1);
});

test('many sockets on one token share one allowance, which is judged before the params and is nobody else’s', async () => {
  const { room, ann, pass } = await withAnn();
  const phones = await many(4, () => openPhone(room, ann));
  const press = (n) => phones[n % 4].socket.emitWithAck('command', 'malformed');
  expect(await outcomes(COMMANDS.burst + 40, press)).toEqual({ 'bad-command': COMMANDS.burst, 'too-fast': 40 });
  const bo = await openPhone(room, await room.join('Bo'));
  expect((await bo.send('room.tryBuzzer')).error.code).not.toBe('too-fast');
  pass(1000);
  expect(await outcomes(COMMANDS.perSecond + 1, press)).toEqual({ 'bad-command': COMMANDS.perSecond, 'too-fast': 1 });
});

test('a minute of hammering with both thumbs, waking the phone every second, is never refused', async () => {
  const { room, ann, pass } = await withAnn();
  await room.act('room.checkBuzzers', { on: true });
  const phone = await openPhone(room, ann);
  const { moment } = phone.view.audience;
  for (let second = 0; second < 60; second++, pass(1000)) {
    await many(33, () => phone.settled().then(() => phone.socket.emit('heard')));
    expect(await outcomes(24, () => phone.send('room.tryBuzzer', {}, { moment }))).not.toHaveProperty('too-fast');
  }
  expect(phone.socket.connected).toBe(true);
});

test('an operator has no allowance to run out of', async () => {
  const { room } = await withAnn();
  const console = await openConsole(room);
  const count = MESSAGES.burst + 500;
  expect(await outcomes(count, (n) => console.send('room.mute', { on: n % 2 === 0 }))).toEqual({ accepted: count });
});

test('large messages count for more, and so do events that nobody listens for', async () => {
  const { room, proof } = await withAnn();
  const socket = await connected(room, proof);
  const size = MAX_MESSAGE_BYTES / 2;
  for (let sent = 0; sent < MESSAGES.burst; sent += size / limits.BYTES_A_MESSAGE)
    socket.emit('junk', 'x'.repeat(size));
  expect(await next(socket, 'disconnect')).toMatch(/transport/);
});

test('a connection that has proved nothing may say very little, and has one handshake', async () => {
  const { room } = await withAnn();
  const { engine } = dial(room.server, () => {}, once).io;
  await next(engine, 'open');
  const answers = [];
  // Socket.IO's client would hang up at the first refusal.
  engine.off('data').on('data', (text) => answers.push(text));
  for (const key of ['wrong', room.operatorKey]) {
    engine.write(`0${JSON.stringify({ role: 'operator', code: room.code, key })}`);
    await next(engine, 'data');
  }
  expect(answers).toEqual([expect.stringContaining('unauthorised'), expect.stringContaining('one handshake')]);
  for (let sent = 0; sent < 100; sent++) engine.write('0/none,');
  await next(engine, 'close');
  expect(answers.length).toBeLessThanOrEqual(limits.MESSAGES_UNPROVEN.burst);
});

test('a page whose token was cut off keeps trying, and is let back in as the same player', async () => {
  const { room, proof, pass } = await withAnn();
  await flood(await connected(room, proof), 'time');
  const { until } = linkOf(room, proof);
  expect(await until(({ dismissed }) => dismissed)).toMatchObject({ dismissed: { code: 'too-fast' } });
  pass((1000 * HANDSHAKE_COST * 10) / MESSAGES.perSecond);
  expect(await until(({ connected }) => connected)).toMatchObject({ dismissed: null, player: { name: 'Ann' } });
});

test('a page refuses a command that is too large by name, and keeps its link', async () => {
  const room = await createRoom();
  const { link, until } = linkOf(room, { role: 'operator', code: room.code, key: room.operatorKey });
  await until(({ connected }) => connected);
  const add = async (name) => (await link.send({ action: 'room.addPlayer', params: { name } })).error?.code;
  expect(await add('é'.repeat(MAX_MESSAGE_BYTES / 2))).toBe('too-large');
  expect(await add('x'.repeat(MAX_MESSAGE_BYTES - 200))).toBe('bad-params');
  expect(await add('Jo')).toBeUndefined();
});

test('a token’s oldest socket makes way for its newest', async () => {
  const { room, ann } = await withAnn();
  const oldest = await openPhone(room, ann);
  const dismissed = next(oldest.socket, 'dismissed');
  const others = await many(limits.MAX_SOCKETS_A_TOKEN - 1, () => openPhone(room, ann));
  await oldest.settled();
  others.push(await openPhone(room, ann));
  expect(await dismissed).toMatchObject({ code: 'too-many-screens' });
  await Promise.all(others.map((phone) => phone.settled()));
});

test('displays are limited by address and by room, and a closed one frees its place', async () => {
  const { room } = await withAnn(PROXIED);
  const { MAX_DISPLAYS, MAX_DISPLAYS_AN_ADDRESS: each } = limits;
  const proof = { role: 'display', code: room.code };
  const open = async (count, place) =>
    tally(await many(count, () => shake(room.server, proof, from(`10.0.0.${place}`))));
  const first = await connected(room, proof, { extraHeaders: from('10.0.0.0') });
  expect(await open(each + 5, 0)).toEqual({ accepted: each - 1, 'room-full': 6 });
  for (let place = 1; place < MAX_DISPLAYS / each; place++) expect(await open(each, place)).toEqual({ accepted: each });
  expect(await open(1, 99)).toEqual({ 'room-full': 1 });
  first.close();
  await vi.waitFor(async () => expect(await open(1, 0)).toEqual({ accepted: 1 }), 60_000);
});

test('an address whose displays keep flooding cannot open more for a while, and its others stay', async () => {
  const { room, pass } = await withAnn();
  const proof = { role: 'display', code: room.code };
  const projector = await openDisplay(room);
  for (let cut = 0; cut < limits.CUT_DISPLAYS.burst; cut++) await flood(await connected(room, proof), 'junk');
  expect(await shake(room.server, proof)).toBe('too-fast');
  await projector.settled();
  pass(1000 / limits.CUT_DISPLAYS.perSecond);
  expect(await shake(room.server, proof)).toBe('accepted');
});
