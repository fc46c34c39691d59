import { expect, test } from 'vitest';
import { MAX_ROOMS, NEW_ROOMS, WRONG_GUESSES } from '@/lib/limits';
import { MAX_PEOPLE } from '@/lib/room/people/roster';
import { bearer, newRoomOn } from '../server/client';
import { boot } from '../server/rig';
import { createRoom } from '../server/support';
import { codeOf, from, many, PROXIED, shake, stopTime, tally } from './support';
import { said } from '../support/language';

const [SCHOOL, HOME] = [from('203.0.113.7'), from('203.0.113.8')];
const { burst, perSecond } = WRONG_GUESSES;

const guesses = {
  'a code over HTTP': async ({ server }, n) => codeOf(await server.get(`/api/rooms/A${n}`, SCHOOL)),
  'a code by joining': async ({ server }, n) =>
    codeOf(await server.post(`/api/rooms/A${n}/players`, { name: 'Jo' }, SCHOOL)),
  'a code in a handshake': ({ server }, n) => shake(server, { role: 'display', code: `A${n}` }, SCHOOL),
  'a key over HTTP': async ({ server, path }, n) => codeOf(await server.get(path, { ...SCHOOL, ...bearer(n) })),
  'a key by deleting': async ({ server, path }, n) => {
    const response = await fetch(server.local + path, { method: 'DELETE', headers: { ...SCHOOL, ...bearer(n) } });
    return codeOf({ body: await response.json() });
  },
  'a key in a handshake': ({ server, code }, n) => shake(server, { role: 'operator', code, key: `${n}` }, SCHOOL),
  'a token': ({ server, code }, n) => shake(server, { role: 'player', code, token: `${n}` }, SCHOOL),
  'the host key': async ({ server }, n) => codeOf(await server.get('/api/host', { ...SCHOOL, ...bearer(n) })),
};

const useUpGuesses = (room) => many(burst, (n) => guesses['a code over HTTP'](room, n));

test.each(Object.entries(guesses))('guessing %s is slowed, even all at once, until time passes', async (_, guess) => {
  const pass = stopTime();
  const room = await createRoom(PROXIED);
  expect(tally(await many(burst + 10, (n) => guess(room, n)))['too-fast']).toBe(10);
  pass(3000 / perSecond);
  expect(tally(await many(5, (n) => guess(room, n)))['too-fast']).toBe(2);
});

test('a slowed address gets one answer for a right code and a wrong one, whatever key it makes up', async () => {
  stopTime();
  const room = await createRoom(PROXIED);
  await useUpGuesses(room);
  const asked = [room.code, 'AAAA'].flatMap((code) =>
    [SCHOOL, { ...SCHOOL, ...bearer('made-up') }].flatMap((headers) => [
      room.server.get(`/api/rooms/${code}`, headers),
      room.server.get(`/api/rooms/${code}/media/none`, headers),
      room.server.post(`/api/rooms/${code}/players`, { name: 'Jo' }, headers),
    ]),
  );
  const answers = (await Promise.all(asked)).map(({ status, headers, raw }) => [status, headers['retry-after'], raw]);
  expect(answers[0]).toEqual([429, `${1 / perSecond}`, expect.stringContaining('too-fast')]);
  expect(new Set(answers.map(String)).size).toBe(1);
  expect(await shake(room.server, { role: 'display', code: room.code }, SCHOOL)).toBe('too-fast');
  expect(codeOf(await room.server.get(room.path, HOME))).toBe('accepted');
});

test('a guesser locks out no key or token, and one of those lets the code in again for that room alone', async () => {
  stopTime();
  const room = await createRoom(PROXIED);
  const other = await newRoomOn(room.server);
  const { server, code, path } = room;
  const { token } = await room.join('Ann', HOME);
  await useUpGuesses(room);
  expect(await shake(server, { role: 'player', code, token }, SCHOOL)).toBe('accepted');
  expect(codeOf(await server.post(`${path}/players`, { name: 'Bo' }, SCHOOL))).toBe('accepted');
  expect(codeOf(await server.get(other.path, SCHOOL))).toBe('too-fast');
  expect(codeOf(await other.send('room.mute', {}, SCHOOL))).toBe('accepted');
  expect(await shake(server, { role: 'operator', code, key: room.operatorKey }, SCHOOL)).toBe('accepted');
  expect(codeOf(await server.get('/api/packs', { ...SCHOOL, ...bearer(server.hostKey) }))).toBe('accepted');
});

test('without a proxy, a forged address gains nothing', async () => {
  stopTime();
  const { server } = await createRoom({});
  const answers = await many(burst + 1, (n) => server.get('/api/rooms/AAAA', from(`203.0.113.${n}`)));
  expect(tally(answers.map(codeOf))).toEqual({ 'unknown-room': burst, 'too-fast': 1 });
});

test('a whole school joins from one address in no time at all, though one in five mistypes first', async () => {
  stopTime();
  const room = await createRoom(PROXIED);
  const arrive = async (n) => {
    // A mistake is not waited for, since a slowed answer takes a moment.
    const mistake = n % 5 === 4 && room.server.post(`/api/rooms/A${n}/players`, { name: 'Jo' }, SCHOOL);
    const { token } = await room.join(`Pupil ${n}`, SCHOOL);
    return { token, mistake };
  };
  const pupils = [];
  while (pupils.length < MAX_PEOPLE) pupils.push(...(await many(100, (n) => arrive(pupils.length + n))));
  const connected = [];
  const connect = ({ token }) => shake(room.server, { role: 'player', code: room.code, token }, SCHOOL);
  while (connected.length < MAX_PEOPLE)
    connected.push(...(await many(100, (n) => connect(pupils[connected.length + n]))));
  expect(tally(connected)).toEqual({ accepted: MAX_PEOPLE });
  const mistakes = await Promise.all(pupils.flatMap(({ mistake }) => mistake || []));
  expect(tally(mistakes.map(codeOf))).toEqual({ 'unknown-room': burst, 'too-fast': MAX_PEOPLE / 5 - burst });
  expect(codeOf(await room.server.post(`${room.path}/players`, { name: 'Late' }, SCHOOL))).toBe('room-full');
});

test('a runaway script cannot use up the room codes', async () => {
  const { rooms, clock } = await boot();
  const made = await many(NEW_ROOMS.burst, () => rooms.create());
  expect(tally(made.map((room) => (room.operatorKey ? 'made' : room.code)))).toEqual({
    made: NEW_ROOMS.burst - 1,
    'too-fast': 1,
  });
  await clock.advance(1000 / NEW_ROOMS.perSecond);
  expect(await rooms.create()).toHaveProperty('operatorKey');
});

test('a full server refuses a new room, and says what to do', async () => {
  const { rooms, store } = await boot();
  store.count = async () => MAX_ROOMS - 1;
  expect(await rooms.create()).toHaveProperty('operatorKey');
  store.count = async () => MAX_ROOMS;
  expect(said(await rooms.create())).toMatchObject({ code: 'room-full', message: expect.stringContaining('--data') });
});
