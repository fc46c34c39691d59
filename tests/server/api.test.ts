import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { MAX_MESSAGE_BYTES } from '@/lib/limits';
import { bearer, newRoomOn, playOn, roomOn } from './client';
import { afterCrash, createRoom, startServer } from './support';

const refusal = (status, code) => ({ status, body: { error: { code, message: expect.stringMatching(/\w/) } } });
const names = ({ players }) => players.map(({ name }) => name);
const attempt = { 'idempotency-key': 'an-attempt-to-join' };

test('health answers, the API is never cached, and everything else goes to the pages', async () => {
  const server = await startServer();
  expect(await server.get('/api/health')).toMatchObject({ status: 200, headers: { 'cache-control': 'no-store' } });
  expect(await server.get('/api/nothing')).toMatchObject(refusal(404, 'unknown-action'));
  expect((await server.get('/play/BCDF')).body).toEqual({ page: '/play/BCDF' });
});

describe('creating a room', () => {
  test('needs no key from the machine itself', async () => {
    const { body } = await (await startServer()).post('/api/rooms');
    expect(body).toEqual({ code: expect.stringMatching(/^[A-Z]{4}$/), operatorKey: expect.stringMatching(/^.{24}$/) });
  });

  test('needs no body, nor a length for one, as with curl -X POST', async () => {
    const socket = connect((await startServer()).port, '127.0.0.1');
    socket.write('POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n');
    expect(await text(socket)).toMatch(/^HTTP\/1.1 200 .*operatorKey/s);
  });

  test('is refused with an oversize body', async () => {
    const answer = await (await createRoom()).server.post('/api/rooms', ' '.repeat(MAX_MESSAGE_BYTES + 1));
    expect(answer).toMatchObject(refusal(413, 'too-large'));
  });

  // A peer that is not loopback cannot be had here: see the tests of isLocal.
  test.each([
    ['another Host', {}, { host: 'quiz.test' }],
    ['a forwarding header', {}, { 'x-forwarded-for': '127.0.0.1' }],
    ['a public URL', { publicUrl: 'https://quiz.test' }, {}],
  ])('needs the host key with %s', async (_, options, headers) => {
    const server = await startServer(options);
    const create = (proof) => server.post('/api/rooms', undefined, { ...headers, ...proof });
    expect(await create()).toMatchObject(refusal(401, 'unauthorised'));
    expect(await create(bearer('wrong'))).toMatchObject(refusal(401, 'unauthorised'));
    expect((await server.get('/api/host', headers)).body).toEqual({ mayCreate: false, rooms: null });
    expect((await server.get('/api/host', bearer(server.hostKey))).body.rooms).toEqual([]);
    expect((await create(bearer(server.hostKey))).status).toBe(200);
  });

  test('starts with each setting as it was last changed, in whichever room', async () => {
    const first = await createRoom({});
    const second = await newRoomOn(first.server);
    await second.act('room.setPreferences', { music: false });
    await first.act('room.setPreferences', { help: false });
    expect((await (await newRoomOn(first.server)).view()).preferences).toMatchObject({ help: false, music: false });
  });
});

test('only the host key lists rooms, the last used first', async () => {
  const used = await createRoom({});
  const { server } = used;
  const idle = await newRoomOn(server);
  await used.join('Jo');
  await used.join('Al');
  await used.act('room.startGame', { game: 'chase' });
  expect((await server.get('/api/host')).body).toEqual({ mayCreate: true, rooms: null });
  expect((await server.get('/api/host', bearer(used.operatorKey))).body.rooms).toBeNull();
  expect((await server.get('/api/host', bearer(server.hostKey))).body.rooms).toMatchObject([
    { code: used.code, operatorKey: used.operatorKey, people: 2, game: 'The Chase' },
    { code: idle.code, operatorKey: idle.operatorKey, people: 0, game: null },
  ]);
});

describe('reading a room', () => {
  test('gives the display’s view without a key, however the code is typed', async () => {
    const { server, code } = await createRoom();
    const { body } = await server.get(`/api/rooms/%20${code.toLowerCase()}`);
    expect(body).toMatchObject({ revision: 0, invitation: { code, address: server.local }, players: [], game: null });
    expect(body).not.toHaveProperty('actions');
  });

  test('gives the operator’s view with the key', async () => {
    const view = await (await createRoom()).view();
    expect(view).toMatchObject({ revision: 0, players: [], game: null, hint: expect.stringContaining('The Chase') });
    expect(view.actions[0]).toMatchObject({ id: 'room.addPlayer', keys: [], suggested: true, params: {} });
  });

  test('refuses another room’s key', async () => {
    const { server, path } = await createRoom();
    const other = await newRoomOn(server);
    expect(await server.get(path, bearer(other.operatorKey))).toMatchObject(refusal(401, 'unauthorised'));
  });

  test.each(['AAAA', 'B', '%00%00%00%00', '%E0%A4%A', '%F0%9F%8E%B2%F0%9F%8E%B2'])('knows no room %s', async (code) => {
    expect(await (await createRoom()).server.get(`/api/rooms/${code}`)).toMatchObject(refusal(404, 'unknown-room'));
  });
});

const chunked = { 'transfer-encoding': 'chunked' };
const padded = (bytes) => '{"name":"Jo"}'.padEnd(bytes);

describe.each([
  ['an action', (room, body, headers) => room.send('room.addPlayer', body, headers)],
  ['a join', (room, body, headers) => room.server.post(`${room.path}/players`, body, headers)],
])('%s', (_, send) => {
  test.each([
    ['as it is', {}],
    ['in chunks', { headers: chunked }],
    ['at the largest size', { body: padded(MAX_MESSAGE_BYTES) }],
    ['from our own page', { headers: { host: 'quiz.test:3000', origin: 'http://quiz.test:3000' } }],
  ])('is accepted %s', async (_, { body = { name: 'Jo' }, headers }) => {
    const room = await createRoom();
    expect((await send(room, body, headers)).status).toBe(200);
    expect(names(await room.view())).toEqual(['Jo']);
  });

  test.each([
    ['broken JSON', { body: '{"name":"Jo"' }, 400, 'bad-command'],
    ['no body', { body: '' }, 400, 'bad-params'],
    ['null', { body: 'null' }, 400, 'bad-params'],
    ['a list', { body: ['Jo'] }, 400, 'bad-params'],
    ['a wrong type', { body: { name: 7 } }, 400, 'bad-params'],
    ['an extra field', { body: { name: 'Jo', admin: true } }, 400, 'bad-params'],
    ['a blank name', { body: { name: ' ' } }, 400, 'bad-name'],
    ['a taken name', { body: { name: 'al' } }, 409, 'name-taken'],
    ['a byte too many', { body: padded(MAX_MESSAGE_BYTES + 1) }, 413, 'too-large'],
    ['a byte too many, in chunks', { body: padded(MAX_MESSAGE_BYTES + 1), headers: chunked }, 413, 'too-large'],
    ['a foreign Origin', { headers: { origin: 'http://other.test' } }, 403, 'forbidden'],
    ['an empty Idempotency-Key', { headers: { 'idempotency-key': '' } }, 400, 'bad-command'],
    ['an overlong Idempotency-Key', { headers: { 'idempotency-key': 'k'.repeat(101) } }, 400, 'bad-command'],
  ])('with %s is refused and changes nothing', async (_, { body = { name: 'Jo' }, headers }, status, code) => {
    const room = await createRoom();
    const before = await room.act('room.addPlayer', { name: 'Al' });
    expect(await send(room, body, headers)).toMatchObject(refusal(status, code));
    expect(await room.view()).toEqual(before);
  });
});

describe('an action', () => {
  test.each([
    ['no key', async () => ({})],
    ['another room’s key', async ({ server }) => bearer((await newRoomOn(server)).operatorKey)],
    ['a player’s token', async (room) => bearer((await room.join('Jo')).token)],
  ])('is refused with %s', async (_, proof) => {
    const room = await createRoom();
    const answer = await room.server.post(`${room.path}/actions/room.lock`, {}, await proof(room));
    expect(answer).toMatchObject(refusal(401, 'unauthorised'));
    expect((await room.view()).locked).toBe(false);
  });

  test.each([
    ['room.explode', {}, 404, 'unknown-action'],
    ['constructor', {}, 404, 'unknown-action'],
    ['room.undo', {}, 409, 'not-now'],
    ['chase.buzz', {}, 403, 'forbidden'],
    ['room.removePlayer', { player: 'p9' }, 404, 'unknown-player'],
  ])('%s %j is refused with %i %s', async (action, params, status, code) => {
    const room = await createRoom();
    expect(await room.send(action, params)).toMatchObject(refusal(status, code));
    expect((await room.view()).revision).toBe(0);
  });

  test('counts once for each Idempotency-Key, even after a crash, and every time without one', async () => {
    const room = await createRoom();
    const flip = async (on, key) => (await on.act('room.lock', {}, key && { 'idempotency-key': key })).locked;
    expect(await Promise.all([flip(room, 'a'), flip(room, 'a')])).toEqual([true, true]);
    const again = await afterCrash(room);
    expect([await flip(again, 'a'), await flip(again, 'b'), await flip(again), await flip(again)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });
});

describe('a join', () => {
  test('sent twice gives one player and one token, even once the room is locked', async () => {
    const room = await createRoom();
    const [first, second] = await Promise.all([room.join('Jo', attempt), room.join('Jo', attempt)]);
    expect(second).toEqual(first);
    const locked = await room.act('room.lock');
    expect(await room.join('Jo', attempt)).toEqual(first);
    expect(await room.view()).toEqual(locked);
    expect(names(locked)).toEqual(['Jo']);
    await expect(room.join('Al')).rejects.toThrow('room-locked');
  });

  test('gives each room a token of its own', async () => {
    const room = await createRoom();
    const other = await newRoomOn(room.server);
    expect((await room.join('Jo', attempt)).token).not.toBe((await other.join('Jo', attempt)).token);
  });

  test('refuses an Idempotency-Key short enough to guess', async () => {
    await expect((await createRoom()).join('Jo', { 'idempotency-key': 'k'.repeat(15) })).rejects.toThrow('bad-command');
  });
});

test('another site’s page cannot create a room, even from the machine itself', async () => {
  const answer = await (await startServer()).post('/api/rooms', undefined, { origin: 'http://other.test' });
  expect(answer).toMatchObject(refusal(403, 'forbidden'));
});

test('the first suggestion, again and again, plays a whole Chase from an empty room', async () => {
  const room = await createRoom({ questions: join(import.meta.dirname, '../../questions') });
  await room.act('room.setUpGame', { game: 'chase', options: { cashBuilderSeconds: 20, finalSeconds: 20 } });
  const { view, scenes } = await playOn(room);
  const rounds = ['cashBuilder', 'offers', 'headToHead', 'finalSetup', 'finalTeam', 'finalChaser', 'result'];
  expect(scenes).toEqual(['lobby', ...rounds.map((round) => `chase.${round}`)]);
  expect(view.game).toMatchObject({ id: 'chase', finished: true });
  expect((await (await afterCrash(room)).view()).game).toEqual(view.game);
});

test('a restart keeps the host key and the rooms', async () => {
  const room = await createRoom({});
  await room.join('李 🎲');
  await room.server.close();
  const server = await startServer({ data: room.server.data });
  expect(server.hostKey).toBe(room.server.hostKey);
  expect(names(await roomOn(server, room).view())).toEqual(['李 🎲']);
});
