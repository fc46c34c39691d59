import { describe, expect, test } from 'vitest';
import { MAX_PHOTO_BYTES, PHOTOS } from '@/lib/limits';
import { bearer } from '../server/client';
import { afterCrash, createRoom, openDisplay, openPhone } from '../server/support';
import { tracesOf } from '../server/traces';
import { picture, recorded } from '../support/media';

const JPEG = recorded('still.jpg');

const segment = (marker: number, text: string) => Buffer.from([0xff, marker, 0, text.length + 2, ...Buffer.from(text)]);

function sized(width: number) {
  const bytes = Buffer.from(JPEG);
  bytes.writeUInt16BE(width, bytes.indexOf('ffc0', 'hex') + 7);
  return bytes;
}

async function withPhotos(options?: object) {
  const room = await createRoom(options);
  const [ann, bo] = [await room.join('Ann'), await room.join('Bo')];
  await room.act('room.setAdmission', { photos: true });
  const send = (bytes = JPEG, key = ann.token) => room.server.post(`${room.path}/photos`, bytes, bearer(key));
  const get = (id: string, key?: string) => room.server.get(`${room.path}/photos/${id}`, key && bearer(key));
  const approve = async () =>
    room.act('room.approveHeld', { serials: (await room.view()).admission.held.map(({ serial }) => serial) });
  return { room, ann, bo, send, get, approve };
}

test('a program that joins with an ordinary name sees what it always did, and one with a rude name is held', async () => {
  const room = await createRoom();
  const answers = [await room.join('Dickens'), await room.join('FUCK YOU')];
  expect(answers).toEqual(['p1', 'p2'].map((id) => ({ id, token: expect.any(String) })));
  expect((await room.server.get(`${room.path}/joining`)).body).toEqual({ language: 'en', locked: false });
  const { body } = await (await afterCrash(room)).server.get(room.path);
  expect(body.players).toEqual(
    ['Dickens', 'Player 2'].map((name, at) => ({ id: `p${at + 1}`, name, bot: null, seat: expect.anything() })),
  );
});

test('a phone that is kept out can neither join nor ask for a seat until it is let back in, and latecomers can', async () => {
  const room = await createRoom();
  await room.join('Bo');
  const { id: player, token: previous } = await room.join('Ann');
  await room.act('room.removePlayer', { player, keepOut: true });
  const ask = async (route, name) =>
    (await room.server.post(`${room.path}/${route}`, { name, previous })).body.error?.code;
  expect([await ask('players', 'Not Ann'), await ask('claims', 'Bo')]).toEqual(['kept-out', 'kept-out']);
  expect((await room.join('Cy')).id).toBe('p3');
  await room.act('room.letBackIn', { player });
  expect(await ask('players', 'Ann')).toBeUndefined();
});

describe('a photo', () => {
  test('is refused until the host allows photos, and from anyone but a phone in the room', async () => {
    const { room, send } = await withPhotos();
    expect([(await send(JPEG, 'guess')).status, (await send(JPEG, room.operatorKey)).status]).toEqual([401, 401]);
    const other = await createRoom();
    const { token } = await other.join('Ann');
    expect((await other.server.post(`${other.path}/photos`, JPEG, bearer(token))).body.error.code).toBe('not-allowed');
  });

  test('reaches only the console and its owner until it is approved', async () => {
    const { room, ann, bo, send, get, approve } = await withPhotos();
    const [display, other] = [await openDisplay(room), await openPhone(room, bo)];
    const { id } = (await send()).body;
    const { key } = (await room.server.asHost('GET', `/rooms/${room.code}/quizmaster`)).body;
    const statuses = () =>
      Promise.all(
        [room.operatorKey, ann.token, bo.token, key, undefined].map(async (one) => (await get(id, one)).status),
      );
    expect(await statuses()).toEqual([200, 200, 404, 404, 404]);
    expect(JSON.stringify([await display.settled(), await other.settled()])).not.toContain(id);
    await approve();
    expect(await statuses()).toEqual([200, 200, 200, 200, 200]);
    expect((await display.settled()).display.players[0].photo).toBe(id);
    expect((await (await afterCrash(room)).server.get(`${room.path}/photos/${id}`)).body).toEqual((await get(id)).body);
  });

  test('that replaces an approved one waits in its turn, while a resend changes nothing', async () => {
    const { room, send, get, approve } = await withPhotos();
    const first = (await send()).body.id;
    await approve();
    await send();
    expect((await room.view()).players[0].photo).toBe(first);
    const second = (await send(sized(100))).body.id;
    expect([(await get(first, room.operatorKey)).status, (await get(second)).status]).toEqual([404, 404]);
  });

  test('is kept without its metadata, or anything after its end', async () => {
    const { room, send, get } = await withPhotos();
    const extras = [segment(0xe1, 'Exif\0\0GPS 51.5N'), segment(0xfe, 'Taken at home')];
    const tagged = await send(
      Buffer.concat([JPEG.subarray(0, 2), ...extras, JPEG.subarray(2), Buffer.from('A trailer')]),
    );
    const { body } = await get(tagged.body.id, room.operatorKey);
    expect(String(body)).not.toMatch(/GPS|home|trailer/);
    expect(body.subarray(body.indexOf('ffda', 'hex'))).toEqual(JPEG.subarray(JPEG.indexOf('ffda', 'hex')));
  });

  test.each([
    ['a PNG', picture(), 'bad-file'],
    ['empty', Buffer.alloc(0), 'bad-file'],
    ['cut short', JPEG.subarray(0, -3), 'bad-file'],
    ['no pixels wide', sized(0), 'bad-file'],
    ['too wide', sized(513), 'too-large'],
    ['too many bytes', Buffer.alloc(MAX_PHOTO_BYTES + 1), 'too-large'],
  ])('that is %s is refused', async (_, bytes, code) => {
    expect((await (await withPhotos()).send(bytes)).body.error.code).toBe(code);
  });

  test('cannot be sent again and again', async () => {
    const { send } = await withPhotos();
    const answers = await Promise.all(Array.from({ length: PHOTOS.burst + 2 }, () => send()));
    expect(answers.map(({ status }) => status)).toContain(429);
  });

  test.each([
    ['room.refuseHeld', { serials: [1] }],
    ['room.clearFace', { player: 'p1' }],
    ['room.removePlayer', { player: 'p1' }],
    ['room.setAdmission', { photos: false }],
  ])('goes with %s', async (action, params) => {
    const { room, send, get } = await withPhotos();
    const { id } = (await send()).body;
    const { admission } = await room.act(action, params);
    expect([admission.held, (await get(id, room.operatorKey)).status]).toEqual([[], 404]);
  });

  test.each([
    ['its owner is forgotten', (room) => room.act('room.forgetPlayer', { player: 'p1' })],
    ['its room is deleted', (room) => room.server.asHost('DELETE', `/rooms/${room.code}`)],
  ])('is in no file once %s', async (_, wipe) => {
    const { room, send, get, approve } = await withPhotos({});
    const { id } = (await send()).body;
    await approve();
    const stored = (await get(id)).body.toString('base64').slice(-60);
    expect(await tracesOf(room.server, stored)).toContain('backup.db');
    await wipe(room);
    expect(await tracesOf(room.server, stored)).toEqual([]);
  });
});
