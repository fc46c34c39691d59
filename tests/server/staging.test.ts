import { describe, expect, test } from 'vitest';
import { UPLOAD_LIMITS } from '@/lib/limits';
import { listSpeakers, NO_SPEAKERS, withoutSpeaker, withSpeaker } from '@/lib/room/stage/speakers';
import { clip, picture } from '../support/media';
import { bearer, newRoomOn } from './client';
import { afterCrash, createRoom, openConsole, openDisplay, openPhone } from './support';
import { english } from '../support/language';

const upload = (room, kind, bytes, key = room.operatorKey) =>
  room.server.post(`${room.path}/media?kind=${kind}`, bytes, bearer(key));

test('a logo and a sound are public only while in use, and pass to the next room', async () => {
  const room = await createRoom({});
  const [logo, sound] = [
    (await upload(room, 'picture', picture())).body,
    (await upload(room, 'sound', clip(900))).body,
  ];
  const fetched = (from, { id }) => from.server.get(`${from.path}/media/${id}`);
  expect((await fetched(room, logo)).status).toBe(404);
  await room.act('room.setBrand', { title: 'Quiz night', logo: logo.id, theme: 'theatre' });
  await room.act('room.setVolumes', { music: 25 });
  await room.act('room.replaceSound', { sound: 'room.effects.joined', file: { id: sound.id, name: 'private.wav' } });
  await room.act('room.blackout');
  await room.server.asHost('POST', `/rooms/${room.code}/default-brand`);

  const next = await newRoomOn((await afterCrash(room)).server);
  const { body: view, raw } = await next.server.get(next.path);
  expect(view).toMatchObject({
    brand: { title: 'Quiz night', logo: logo.id, theme: 'theatre' },
    volumes: { music: 25, effects: 100, clips: 100 },
    ownSounds: { 'room.effects.joined': sound.id },
    blackout: false,
  });
  expect(raw).not.toContain('private.wav');
  expect(await fetched(next, logo)).toMatchObject({
    body: picture(),
    headers: { 'cache-control': expect.stringContaining('immutable') },
  });
  expect((await fetched(next, sound)).status).toBe(200);
  await next.act('room.replaceSound', { sound: 'room.effects.joined', file: null });
  expect((await fetched(next, sound)).status).toBe(404);
});

test.each(
  [
    ['picture', clip(900), 400, 'WAV files cannot be used. Use a PNG'],
    ['sound', picture(), 400, 'PNG files cannot be used. Use an MP3'],
    ['picture', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 400, 'That is not a picture'],
    ['picture', Buffer.alloc(0), 400, 'That is not a picture'],
    ['film', picture(), 400, 'kind: '],
  ].map(([kind, bytes, status, message]) => ({ kind, bytes, status, message })),
)('an upload is refused: $message', async ({ kind, bytes, status, message }) => {
  const refused = { status, body: { error: { message: expect.stringContaining(message) } } };
  expect(await upload(await createRoom(), kind, bytes)).toMatchObject(refused);
});

test('an upload needs the operator key, and a logo has a limit', async () => {
  const room = await createRoom();
  expect((await upload(room, 'picture', picture(), 'another key')).status).toBe(401);
  const claimed = { ...bearer(room.operatorKey), 'content-length': UPLOAD_LIMITS.picture.bytes + 1 };
  expect(await room.server.post(`${room.path}/media?kind=picture`, picture(), claimed)).toMatchObject({
    status: 413,
    body: { error: { message: 'A logo can be up to 2 MB. Make it smaller.' } },
  });
});

describe('the speaker', () => {
  const report = (id, kind = 'display', unlocked = true) => ({ id, kind, unlocked, unplayable: [] });
  const rollOf = (...reports) => reports.reduce((roll, one, at) => withSpeaker(roll, `s${at}`, one), NO_SPEAKERS);
  const heard = (roll, chosen = null) =>
    listSpeakers(roll, chosen, english).flatMap((one) => (one.sounding ? [one.label] : []));

  test.each([
    ['the first of two displays', [report('a'), report('b')], null, ['Display 1']],
    ['a display that has been clicked', [report('a', 'display', false), report('b')], null, ['Display 2']],
    ['no console or overlay unasked', [report('a', 'console'), report('b', 'overlay')], null, []],
    ['the chosen one, even locked', [report('a'), report('b', 'overlay', false)], 'b', ['Overlay 1']],
    ['a display while the chosen one is away', [report('a', 'console'), report('b')], 'gone', ['Display 1']],
    ['one of two tabs that share an id', [report('a'), report('a')], 'a', ['Display 1']],
  ])('is %s', (_, reports, chosen, labels) => expect(heard(rollOf(...reports), chosen)).toEqual(labels));

  test('keeps its claim through a reload, and screens that have gone are not remembered for ever', () => {
    let roll = withSpeaker(withoutSpeaker(rollOf(report('a'), report('b')), 's0'), 'again', report('a'));
    expect(heard(roll)).toEqual(['Display 1']);
    for (let n = 0; n < 100; n++) roll = withSpeaker(roll, 'restless', report(`id ${n}`));
    expect([roll.known.length, heard(roll)]).toEqual([23, ['Display 1']]);
  });

  test('is told so by the server, which takes no offer from a phone or in another role’s name', async () => {
    const room = await createRoom();
    const phone = await openPhone(room, await room.join('Jo'));
    const [desk, wall, overlay] = await Promise.all([openConsole(room), openDisplay(room), openDisplay(room)]);
    phone.socket.emit('speaker', report('phone'));
    for (const bad of [report('false', 'console'), null, { id: 7 }]) wall.socket.emit('speaker', bad);
    await Promise.all([phone.settled(), wall.settled()]);
    expect((await room.view()).speakers).toEqual([]);

    wall.socket.emit('speaker', report('wall'));
    overlay.socket.emit('speaker', report('obs', 'overlay'));
    await wall.until((view) => view.sounding);
    expect((await desk.until((view) => view.operator.speakers.length === 2)).operator.displays).toBe(1);
    await room.act('room.chooseSpeaker', { screen: 'obs' });
    expect([(await wall.settled()).sounding, (await overlay.settled()).sounding]).toEqual([false, true]);
    overlay.socket.close();
    await wall.until((view) => view.sounding);
  });
});
