import { expect, test } from 'vitest';
import { WRONG_GUESSES } from '@/lib/limits';
import { codeOf, from, many, PROXIED, shake, stopTime, tally } from '../guard/support';
import { picture } from '../support/media';
import { bearer, roomOn } from './client';
import { createRoom, openConsole } from './support';

test('E18: the host key runs any room, over HTTP and from a console', async () => {
  const { server, code, operatorKey } = await createRoom();
  const room = roomOn(server, { code, operatorKey: server.hostKey });
  await room.act('room.addPlayer', { name: 'Ann' });
  const desk = await openConsole(room);
  expect(await desk.send('room.lock')).toMatchObject({ ok: true });
  expect(await room.view()).toMatchObject({ locked: true, players: [{ name: 'Ann' }] });

  const { id } = (await server.asHost('POST', `/rooms/${code}/media?kind=picture`, picture())).body;
  expect((await server.asHost('GET', `/rooms/${code}/media/${id}`)).body).toEqual(picture());
  expect((await server.asHost('GET', `/rooms/${code}/key`)).body).toEqual({ operatorKey });
});

test('the host key is never counted as a guess, and gets in from a network that has been slowed', async () => {
  stopTime();
  const { server, code, path } = await createRoom(PROXIED);
  const school = from('203.0.113.7');
  const host = { ...school, ...bearer(server.hostKey) };
  const tries = WRONG_GUESSES.burst + 1;
  const mistype = async (headers) =>
    tally(await many(tries, async (n) => codeOf(await server.get(`/api/rooms/A${n}`, headers))));
  expect(await mistype(host)).toEqual({ 'unknown-room': tries });
  expect(await mistype(school)).toEqual({ 'unknown-room': tries - 1, 'too-fast': 1 });
  expect(codeOf(await server.get(path, host))).toBe('accepted');
  expect(await shake(server, { role: 'operator', code, key: server.hostKey }, school)).toBe('accepted');
});
