import { expect, test } from 'vitest';
import { picture } from '../support/media';
import { bearer, newRoomOn } from './client';
import { afterCrash, createRoom, dial, next, openConsole, openDisplay, openTablet } from './support';

const keyOf = async (room) => (await room.server.get(`${room.path}/quizmaster`, bearer(room.operatorKey))).body.key;

const refusalOf = async (room, role, key) =>
  (await next(dial(room.server, { role, code: room.code, key, token: key }), 'connect_error')).data.code;

async function playing() {
  const room = await createRoom();
  for (const name of ['Ann', 'Zed']) await room.join(name);
  await room.act('room.startGame', { game: 'chase' });
  return room;
}

test('a tablet gets its own view alone, may judge, and may do nothing else', async () => {
  const room = await playing();
  const tablet = await openTablet(room, await keyOf(room));
  const { moment, prompt } = tablet.view.quizmaster;
  expect(prompt.question).toMatchObject({ answer: (await room.view()).game.secrets.questions.current.answer });
  expect(await tablet.send('chase.addCash', {}, { moment })).toMatchObject({ error: { code: 'forbidden' } });
  expect(await tablet.send('room.judge', { verdict: 'right' })).toMatchObject({ error: { code: 'too-late' } });
  expect(await tablet.send('room.judge', { verdict: 'right' }, { moment })).toMatchObject({ ok: true });
  expect(await room.view()).toMatchObject({ game: { round: { answers: 1 } }, quizmaster: { tablets: 1 } });
  expect([...new Set(tablet.updates.flatMap(Object.keys))]).toEqual(['quizmaster']);
});

test('its key opens nothing else, and no other key opens a tablet', async () => {
  const room = await playing();
  const key = await keyOf(room);
  const answers = [
    ...['', '/save', '/results', '/quizmaster'].map((path) => room.server.get(room.path + path, bearer(key))),
    room.send('room.undo', {}, bearer(key)),
    room.server.get(`${room.path}/quizmaster`),
  ];
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual(answers.map(() => 401));
  expect([
    await refusalOf(room, 'operator', key),
    await refusalOf(room, 'quizmaster', room.operatorKey),
    await refusalOf(room, 'quizmaster', await keyOf(await newRoomOn(room.server))),
  ]).toEqual(Array(3).fill('unauthorised'));
});

test('its key fetches the picture that is to be read, before the room sees it, and no other', async () => {
  const room = await createRoom();
  const host = async (path, body) => (await room.server.asHost('POST', path, body)).body;
  const pack = await host('/packs', { name: 'Pictures' });
  const media = [await host('/media', picture(4)), await host('/media', picture(5))];
  for (const [n, one] of media.entries())
    await host(`/packs/${pack.id}/questions`, { text: `Who is ${n}?`, answer: 'Jo', media: one });
  await room.act('room.chooseQuestions', { packs: [pack.id], order: 'file' });
  for (const name of ['Ann', 'Zed']) await room.join(name);
  await room.act('room.startGame', { game: 'chase' });
  const status = async ({ id }, headers) => (await room.server.get(`${room.path}/media/${id}`, headers)).status;
  const key = bearer(await keyOf(room));
  expect([await status(media[0], key), await status(media[1], key), await status(media[0])]).toEqual([200, 404, 404]);
});

test('its key is in no view and no saved game', async () => {
  const room = await playing();
  const key = await keyOf(room);
  const screens = await Promise.all([openTablet(room, key), openConsole(room), openDisplay(room)]);
  const save = await room.server.get(`${room.path}/save`, bearer(room.operatorKey));
  expect(JSON.stringify(screens.map(({ updates }) => updates)) + save.raw).not.toContain(key);
});

test('revoking dismisses open tablets, and the old key stays dead through undo and a crash', async () => {
  const room = await playing();
  const old = await keyOf(room);
  const tablet = await openTablet(room, old);
  const dismissed = next(tablet.socket, 'dismissed');
  await room.act('room.revokeQuizmaster');
  expect(await dismissed).toMatchObject({ code: 'unauthorised' });
  expect(tablet.updates).toHaveLength(1);
  await room.act('room.undo');
  const key = await keyOf(room);
  const restarted = await afterCrash(room);
  expect(await refusalOf(restarted, 'quizmaster', old)).toBe('unauthorised');
  expect((await openTablet(restarted, key)).view.quizmaster).toMatchObject({ title: null, prompt: null });
});
