import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { clip, picture, video } from '../support/media';
import { MAX_MEDIA_BYTES } from '@/lib/limits';
import { roomOn } from './client';
import { startServer } from './support';

const FIXTURE = new URL('../fixtures/shows/file-1.showcaller', import.meta.url);
const [LOGO, PICTURE, CLIP] = [picture(6, 3), picture(), clip(4000)];

const host = async (server, ...call) => (await server.asHost(...call)).body;
const open = (server, file) => host(server, 'POST', '/shows/file', Buffer.from(file));

/** A quiz on a pack of its own, a buzzer round on the server's usual packs, and Pig. */
async function monday() {
  const server = await startServer();
  const [logo, ...media] = await Promise.all(
    [LOGO, PICTURE, CLIP].map((bytes) => host(server, 'POST', '/media', bytes)),
  );
  const { id: pack } = await host(server, 'POST', '/packs', { name: 'Sights and sounds' });
  for (const [at, one] of media.entries())
    await host(server, 'POST', `/packs/${pack}/questions`, { text: `What is ${at}?`, answer: 'Bands', media: one });
  const items = [
    {
      game: 'quiz',
      title: 'Look',
      options: { questions: 2, pace: 'pub' },
      questions: { packs: [pack], order: 'file' },
    },
    { game: 'buzzer', options: { questions: 1 } },
    { game: 'pig' },
  ];
  const { id } = await host(server, 'POST', '/shows', {
    name: 'Gala',
    brand: { logo: logo.id },
    teams: ['Owls', null],
    items,
  });
  return { server, id, pack, file: await host(server, 'GET', `/shows/${id}/file`) };
}

async function expectGala(server, kept) {
  const room = roomOn(server, await host(server, 'POST', '/rooms', { show: kept.id }));
  const shown = async (id) => (await server.get(`${room.path}/media/${id}`)).body;
  const { brand } = (await server.get(room.path)).body;
  expect([brand.title, await shown(brand.logo)]).toEqual(['Gala', LOGO]);
  await room.act('room.nextItem');
  for (const bytes of [PICTURE, CLIP]) expect(await shown((await room.act('quiz.next')).game.media.id)).toEqual(bytes);
  const { rounds } = await host(server, 'POST', '/shows/stock', { items: kept.show.items });
  expect(Object.values(rounds).filter(({ shortage }) => shortage)).toEqual([]);
}

test('a show made on one laptop plays on another that has other questions, and holds no key', async () => {
  const { server, file } = await monday();
  const thursday = await startServer({ questions: new URL('../../questions', import.meta.url).pathname });
  const kept = await open(thursday, file);
  await expectGala(thursday, kept);
  const { packs } = await host(thursday, 'GET', '/packs');
  expect(packs.filter(({ id }) => kept.show.items[1].questions.packs.includes(id))).toMatchObject([
    { name: 'quick-fire.csv', quickFire: 12 },
    { name: 'three-option.csv', threeOption: 8 },
  ]);
  expect(strFromU8(unzipSync(file)['show.json'])).not.toContain(server.hostKey);
});

test('a file of version 1 opens, and opening it again adds nothing', async () => {
  const server = await startServer();
  const kept = await open(server, readFileSync(FIXTURE));
  await expectGala(server, kept);
  const packs = await host(server, 'GET', '/packs');
  expect((await open(server, readFileSync(FIXTURE))).id).toBe(kept.id);
  expect(await host(server, 'GET', '/packs')).toEqual(packs);
});

test('a video goes with its start and end', async () => {
  const { server, id, pack } = await monday();
  const bytes = video(MAX_MEDIA_BYTES + 1);
  const media = { ...(await host(server, 'POST', '/media', bytes)), start: 0.25, end: 0.75 };
  await host(server, 'POST', `/packs/${pack}/questions`, { text: 'Which film?', answer: 'Bars', media });
  const thursday = await startServer();
  await open(thursday, await host(server, 'GET', `/shows/${id}/file`));
  expect(JSON.stringify(await host(thursday, 'GET', '/packs/search?words=bars'))).toContain(JSON.stringify(media));
  expect((await host(thursday, 'GET', `/media/${media.id}`)).equals(bytes)).toBe(true);
});

test('a refused file takes away the media that it brought, and no other', async () => {
  const server = await startServer();
  const own = await host(server, 'POST', '/media', PICTURE);
  await open(server, flipped());
  const ids = Object.keys(entries()).flatMap((name) => name.split('media/')[1] ?? []);
  const statuses = await Promise.all(ids.map(async (id) => (await server.asHost('GET', `/media/${id}`)).status));
  expect([ids.length, ids.filter((_, at) => statuses[at] === 200)]).toEqual([3, [own.id]]);
});

test('a show whose picture is missing is not saved without it', async () => {
  const { server, id, pack } = await monday();
  await host(server, 'POST', `/packs/${pack}/questions`, {
    text: 'Who?',
    answer: 'Me',
    media: { kind: 'picture', id: 'gone' },
  });
  expect((await host(server, 'GET', `/shows/${id}/file`)).error.message).toContain('“Who?” is missing');
});

const entries = () => unzipSync(readFileSync(FIXTURE));
const withBundle = (change) =>
  zipSync({
    ...entries(),
    'show.json': strToU8(JSON.stringify(change(JSON.parse(strFromU8(entries()['show.json']))))),
  });
const firstMedia = () => Object.keys(entries()).find((name) => name.startsWith('media/'));

function flipped() {
  const file = readFileSync(FIXTURE);
  file[file.indexOf(CLIP) + 100] ^= 1;
  return file;
}

test.each([
  ['text', () => Buffer.from('Question,Answer'), 'not a show’s file'],
  ['one that is cut short', () => readFileSync(FIXTURE).subarray(0, 900), 'cut short'],
  ['another zip', () => zipSync({ 'a.txt': strToU8('a') }), 'not a show’s file'],
  ['a newer one', () => withBundle((bundle) => ({ ...bundle, version: 2, packs: 'elsewhere' })), 'newer Showcaller'],
  ['one with a changed bit', flipped, 'has been changed'],
  ['one with broken JSON', () => zipSync({ 'show.json': strToU8('{"format') }), 'damaged'],
  ['one with no pictures', () => zipSync({ 'show.json': entries()['show.json'] }), 'of the logo is missing'],
  [
    'one with a script for a picture',
    () => zipSync({ ...entries(), [firstMedia()]: strToU8('alert(1)') }),
    'not a picture',
  ],
  ['one with a path out', () => zipSync({ ...entries(), '../../out': strToU8('a') }), 'invalid relative path'],
  ['one that unpacks to too much', () => zipSync({ 'show.json': new Uint8Array(21 * 2 ** 20) }), 'more than 20 MB'],
  [
    'one with a question that has no answer',
    () => withBundle((bundle) => ({ ...bundle, packs: [{ id: 'a', name: 'A', questions: [{ text: 'Who?' }] }] })),
    'The answer is missing',
  ],
])('%s is refused with the reason, and adds no show or pack', async (_, file, reason) => {
  const server = await startServer();
  const listed = () => Promise.all([host(server, 'GET', '/shows'), host(server, 'GET', '/packs')]);
  const before = await listed();
  expect((await open(server, file())).error.message).toContain(reason);
  expect(await listed()).toEqual(before);
});
