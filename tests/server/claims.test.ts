import { expect, test } from 'vitest';
import { CLAIMS } from '@/lib/limits';
import { afterCrash, createRoom, dial, next, openPhone } from './support';

const ask = (room, name, headers?) => room.server.post(`${room.path}/claims`, { name }, headers);
const statusOf = async (room, { ticket }) => (await room.server.get(`${room.path}/claims/${ticket}`)).body.status;
const withdraw = async (room, { ticket }) =>
  (await fetch(`${room.server.local}${room.path}/claims/${ticket}`, { method: 'DELETE' })).json();

/** Ann is in, and a new phone has asked for her seat. */
async function asked(headers?) {
  const room = await createRoom({});
  const ann = await room.join('Ann');
  return { room, ann, claim: (await ask(room, 'ann', headers)).body };
}

const refusalFor = async ({ server, code }, token) =>
  (await next(dial(server, { role: 'player', code, token }), 'connect_error'))['data'].code;

test('a claim’s token opens nothing until it is approved, and then the old phone is dismissed', async () => {
  const { room, ann, claim } = await asked();
  const old = await openPhone(room, ann);
  expect((await room.view()).claims.waiting).toEqual([{ number: claim.number, player: ann.id }]);
  expect([await statusOf(room, claim), await refusalFor(room, claim.token)]).toEqual(['waiting', 'unauthorised']);

  const dismissed = next(old.socket, 'disconnect');
  await room.act('room.approveClaim', { number: claim.number });
  await dismissed;
  expect(await statusOf(room, claim)).toBe('approved');
  expect(JSON.stringify((await openPhone(room, claim)).view)).toContain('"name":"Ann"');
  for (const token of [ann.token, claim.ticket]) expect(await refusalFor(room, token)).toBe('unauthorised');
});

test('a claim that is sent again is the same one, even after a crash', async () => {
  const attempt = { 'idempotency-key': 'an-unguessable-attempt' };
  const { room, claim } = await asked(attempt);
  expect((await ask(await afterCrash(room), 'Ann', attempt)).body).toEqual(claim);
  expect((await room.join('Ann B', attempt)).token).not.toBe(claim.token);
});

test('a claim can be refused or withdrawn, unless the host has approved it first', async () => {
  const { room, claim } = await asked();
  const [second, third] = [(await ask(room, 'Ann')).body, (await ask(room, 'Ann')).body];
  await room.act('room.refuseClaim', { number: claim.number });
  expect([await statusOf(room, claim), await withdraw(room, second)]).toEqual(['refused', { status: 'refused' }]);
  expect((await room.view()).claims.waiting).toMatchObject([{ number: third.number }]);
  await room.act('room.approveClaim', { number: third.number });
  expect(await withdraw(room, third)).toEqual({ status: 'approved' });
});

test('an address that keeps asking is told to wait, and can still join', async () => {
  const room = await createRoom({});
  for (let sent = 0; sent < CLAIMS.burst; sent++)
    expect((await ask(room, 'Jo')).body.error.code).toBe('unknown-player');
  expect((await ask(room, 'Jo')).status).toBe(429);
  expect(await room.join('Jo')).toMatchObject({ id: 'p1' });
});

test('a phone can ask whether there is a room to join', async () => {
  const room = await createRoom();
  await room.act('room.lock');
  expect((await room.server.get(`${room.path}/joining`)).body).toEqual({ language: 'en', locked: true });
  expect((await room.server.get('/api/rooms/AAAA/joining')).body.error.code).toBe('unknown-room');
});
