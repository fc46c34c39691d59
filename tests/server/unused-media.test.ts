import { expect, test } from 'vitest';
import { DAY } from '@/lib/timing/time';
import { MediaLibrary } from '@/server/library/media';
import { MediaSweeper } from '@/server/library/media-sweeper';
import { clip, picture } from '../support/media';
import { newRoomOn } from './client';
import { fakeStore } from './fakes';
import { createRoom, startServer, tempFile } from './support';
import { hasMedia, holdRetention, tracesOf } from './traces';

const host = async (server, ...call) => (await server.asHost(...call)).body;
const remove = ({ server, code }) => host(server, 'DELETE', `/rooms/${code}`);

async function withLogo(room) {
  const { id } = await host(room.server, 'POST', `/rooms/${room.code}/media?kind=picture`, picture());
  await room.act('room.setBrand', { logo: id });
  return id;
}

async function inPack(server, id) {
  const pack = await host(server, 'POST', '/packs', { name: 'Faces' });
  const question = { text: 'Who?', answer: 'Jo', media: { kind: 'picture', id } };
  await host(server, 'POST', `/packs/${pack.id}/questions`, question);
  return pack.id;
}

test('E19: a room’s logo, and whatever else was uploaded to it, go with it, to the last byte', async () => {
  const room = await createRoom({});
  const logo = await withLogo(room);
  const spare = await host(room.server, 'POST', `/rooms/${room.code}/media?kind=sound`, clip(900));
  const stored = picture().toString('base64');
  expect(await tracesOf(room.server, stored)).not.toEqual([]);
  await remove(room);
  expect([await hasMedia(room.server, logo), await hasMedia(room.server, spare.id)]).toEqual([false, false]);
  expect(await tracesOf(room.server, stored)).toEqual([]);
});

test.each([
  ['another room', async ({ server }, logo) => (await newRoomOn(server)).act('room.setBrand', { logo })],
  ['the default brand', ({ server, code }) => host(server, 'POST', `/rooms/${code}/default-brand`)],
  [
    'the host’s sounds',
    (room, id) => room.act('room.replaceSound', { sound: 'room.effects.joined', file: { id, name: 'x' } }),
  ],
  ['a pack', ({ server }, id) => inPack(server, id)],
])('E19: what %s also uses stays', async (_, use) => {
  const later = holdRetention();
  const room = await createRoom({});
  const id = await withLogo(room);
  await use(room, id);
  await remove(room);
  for (let look = 0; look < 2; look++) await later(2 * DAY);
  expect(await hasMedia(room.server, id)).toBe(true);
});

test('E19: what a question file names stays', async () => {
  const first = await startServer();
  const { id } = await host(first, 'POST', '/media', picture());
  const csv = (await first.asHost('GET', `/packs/${await inPack(first, id)}/csv`)).raw;
  const room = await createRoom({ questions: tempFile('faces.csv', csv) });
  await withLogo(room);
  await remove(room);
  expect(await hasMedia(room.server, id)).toBe(true);
});

test('a room keeps the logo that it started with, when the default has moved on', async () => {
  const first = await createRoom({});
  const { server } = first;
  const logo = await withLogo(first);
  await host(server, 'POST', `/rooms/${first.code}/default-brand`);
  const second = await newRoomOn(server);
  await first.act('room.setBrand', { logo: null });
  await host(server, 'POST', `/rooms/${first.code}/default-brand`);
  await remove(first);
  expect(await hasMedia(server, logo)).toBe(true);
  await remove(second);
  expect(await hasMedia(server, logo)).toBe(false);
});

test('an upload has a day to be attached, even if a deleted room had the same file', async () => {
  const later = holdRetention();
  const room = await createRoom({});
  const id = await withLogo(room);
  await host(room.server, 'POST', '/media', picture());
  await remove(room);
  await later(DAY / 2);
  expect(await hasMedia(room.server, id)).toBe(true);
  await later(DAY / 2);
  expect(await hasMedia(room.server, id)).toBe(false);
});

test('a deleted pack’s pictures stay for a day, so that its export can be imported again', async () => {
  const later = holdRetention();
  const server = await startServer();
  const { id } = await host(server, 'POST', '/media', picture());
  await later(0);
  const pack = await inPack(server, id);
  await later(10 * DAY);
  await host(server, 'DELETE', `/packs/${pack}`);
  await later(10 * DAY);
  expect(await hasMedia(server, id)).toBe(true);
  await later(DAY);
  expect(await hasMedia(server, id)).toBe(false);
});

test('an entry of any kind keeps what it names, and an upload during a sweep is not lost', async () => {
  const store = fakeStore();
  const media = new MediaLibrary(store);
  const [shown, again, unused] = await Promise.all([1, 2, 3].map((width) => media.add(picture(width), 0)));
  await store.putEntry({ kind: 'show', id: 'one', json: JSON.stringify({ brand: { logo: shown.id } }) });
  const sweeper = new MediaSweeper(store, []);
  await sweeper.sweep(0);
  store.ownedMedia = () => media.add(picture(2), DAY).then(() => []);
  await sweeper.sweep(DAY);
  const served = await Promise.all([shown, again, unused].map(({ id }) => media.serve(id)));
  expect([served.map((one) => one instanceof Response), (await store.blobIds()).length]).toEqual([
    [true, true, false],
    2,
  ]);
});
