import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { MAX_MEDIA_BYTES } from '@/lib/limits';
import { MEDIA, MediaLibrary } from '@/server/library/media';
import { clip, picture, recorded, video } from '../support/media';
import { bearer } from './client';
import { english } from '../support/language';
import { fakeStore } from './fakes';
import { createRoom, startServer } from './support';

const cut = (name, length) => recorded(name).subarray(0, length);

function claiming(width, height) {
  const png = picture();
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return png;
}

describe('an upload', () => {
  test.each([
    ['video.mp4', 'video', 'video/mp4'],
    ['video.webm', 'video', 'video/webm'],
    ['voice-mp42.m4a', 'sound', 'audio/mp4'],
    ['voice-3gp4.m4a', 'sound', 'audio/mp4'],
    ['tone.webm', 'sound', 'audio/webm'],
    ['tone.mp3', 'sound', 'audio/mpeg'],
    ['tone.aac', 'sound', 'audio/aac'],
    ['tone.flac', 'sound', 'audio/flac'],
    ['tone.ogg', 'sound', 'audio/ogg'],
    ['tone.oga', 'sound', 'audio/ogg'],
    ['tone.opus', 'sound', 'audio/ogg; codecs=opus'],
    ['still.jpg', 'picture', 'image/jpeg'],
    ['still.gif', 'picture', 'image/gif'],
    ['still.webp', 'picture', 'image/webp'],
    ['still.avif', 'picture', 'image/avif'],
  ])('of %s is a %s', async (name, kind, type) => {
    const library = new MediaLibrary(fakeStore());
    const media = await library.add(recorded(name), 0);
    expect(media).toMatchObject({ kind });
    expect((await library.serve(media.id)).headers.get('content-type')).toBe(type);
  });

  test.each([
    ['HEVC', () => recorded('hevc.mp4'), 'video, which is HEVC. Save it as MP4, with H.264'],
    ['an old video', () => recorded('old-codec.mp4'), 'video, which is MP4V'],
    ['a video with AC-3 sound', () => recorded('ac3.mp4'), 'sound, which is AC3'],
    ['Apple Lossless', () => recorded('lossless.m4a'), 'which is ALAC. Save it as MP3'],
    ['a compressed WAV', () => recorded('adpcm.wav'), 'browsers cannot play'],
    ['half an MP4', () => cut('video.mp4', 3500), 'cut short'],
    ['half a WebM', () => cut('video.webm', 15_000), 'cut short'],
    ['half a recording', () => cut('voice-mp42.m4a', 1500), 'damaged'],
    ['an MP3’s tag and no sound', () => Buffer.concat([cut('tone.mp3', 24), Buffer.alloc(4000)]), 'damaged'],
    ['the start of a JPEG', () => cut('still.jpg', 30), 'damaged'],
    ['a huge picture', () => claiming(10_000, 5001), '10000 by 5001 pixels, and the limit is 50 million'],
    ['a long sound', () => clip(MAX_MEDIA_BYTES + 1), 'up to 10 MB'],
  ])('of %s is refused, and nothing is kept', async (_, bytes, why) => {
    const store = fakeStore();
    expect(english((await new MediaLibrary(store).add(bytes(), 0)).message)).toContain(why);
    expect(await store.blobIds()).toEqual([]);
  });

  test('of a picture at the limit of pixels is kept', async () => {
    expect((await new MediaLibrary(fakeStore()).add(claiming(10_000, 5000), 0)).kind).toBe('picture');
  });

  test('for a room’s own sound can be a voice recording, and not a video', async () => {
    const { server, path, operatorKey } = await createRoom();
    const send = async (name) =>
      (await server.post(`${path}/media?kind=sound`, recorded(name), bearer(operatorKey))).body;
    expect((await send('voice-3gp4.m4a')).kind).toBe('sound');
    expect((await send('video.mp4')).error.message).toContain('That is a video. Use an MP3');
  });
});

describe('a video', () => {
  test('can be larger than a sound, and a screen gets a range of it only while it is shown', async () => {
    const room = await createRoom({});
    const host = async (...call) => (await room.server.asHost(...call)).body;
    const bytes = video(MAX_MEDIA_BYTES + 1);
    const media = await host('POST', '/media', bytes);
    const { id } = await host('POST', '/packs', { name: 'Films' });
    await host('POST', `/packs/${id}/questions`, { text: 'Which film?', answer: 'Bars', media });
    await room.act('room.chooseQuestions', { packs: [id] });
    await room.act('room.addPlayer', { name: 'Ann' });
    await room.act('room.startGame', { game: 'quiz', options: { questions: 1 } });
    const tail = () => room.server.get(`${room.path}/media/${media.id}`, { range: 'bytes=-2' });
    expect((await tail()).status).toBe(404);
    await room.act('quiz.next');
    expect(await tail()).toMatchObject({ status: 206, body: bytes.subarray(-2) });
  });

  const SIZE = 600_000;

  test.each([
    ['bytes=0-1', 206, 0, 1],
    ['bytes=262143-524288', 206, 262_143, 524_288],
    ['bytes=262144-', 206, 262_144, SIZE - 1],
    ['bytes=590000-9999999', 206, 590_000, SIZE - 1],
    ['bytes=0-1,5-6', 200, 0, SIZE - 1],
    ['lines=1-2', 200, 0, SIZE - 1],
  ])('answers %s with %i', async (range, status, first, last) => {
    const server = await startServer();
    const bytes = video(SIZE);
    const { id } = (await server.asHost('POST', '/media', bytes)).body;
    const got = await server.get(`/api/media/${id}`, { ...bearer(server.hostKey), range });
    expect([got.status, got.body.equals(bytes.subarray(first, last + 1))]).toEqual([status, true]);
    expect(got.headers).toMatchObject({ 'accept-ranges': 'bytes', 'content-length': String(last + 1 - first) });
    expect(got.headers['content-range']).toBe(status === 206 ? `bytes ${first}-${last}/${SIZE}` : undefined);
  });
});

test('an entry that does not say its size is measured, and a range past its end is refused', async () => {
  const store = fakeStore();
  const library = new MediaLibrary(store);
  const { id } = await library.add(clip(300_000), 0);
  const entry = await store.entry(MEDIA, id);
  await store.putEntry({ ...entry, json: JSON.stringify({ ...JSON.parse(entry.json), size: undefined }) });
  const { status, headers } = await library.serve(id, 'bytes=300000-');
  expect([status, headers.get('content-range')]).toEqual([416, 'bytes */300000']);
});

test('a piece that goes missing cuts that download short, and the server carries on', async () => {
  const server = await startServer();
  const { id } = (await server.asHost('POST', '/media', video(2_000_000))).body;
  const database = new Database(join(server.data, 'showcaller.db'));
  database.exec('delete from blobs where rowid = (select max(rowid) from blobs)');
  database.close();
  const download = fetch(`${server.local}/api/media/${id}`, { headers: bearer(server.hostKey) });
  await expect(download.then((file) => file.arrayBuffer())).rejects.toThrow();
  expect((await server.get('/api/health')).body).toEqual({ ok: true });
});
