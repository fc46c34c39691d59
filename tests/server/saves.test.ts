import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { games } from '@/lib/games';
import { MAX_MESSAGE_BYTES, MAX_SAVE_BYTES } from '@/lib/limits';
import { bearer } from './client';
import { afterCrash, createRoom } from './support';

const NAMES = ['Zoë', '美咲 🎉'];

const refusal = (status, code, cause = '') => ({
  status,
  body: { error: { code, message: expect.stringContaining(cause) } },
});

const download = (room, headers = bearer(room.operatorKey)) => room.server.get(`${room.path}/save`, headers);

const check = (room, bytes, headers = bearer(room.operatorKey)) =>
  room.server.post(`${room.path}/save/check`, bytes, headers);

const scores = ({ game }) => game.table.players.map(({ name, total }) => `${name} ${total}`);

/** Two dice need no solving, so nothing but the test changes this room. */
async function duel(names = NAMES) {
  const room = await createRoom();
  for (const name of names) await room.join(name);
  await room.act('room.startGame', { game: 'pig', options: { dice: 2 } });
  for (const face of [6, 5]) await room.act('pig.enterDie', { face });
  await room.act('pig.hold');
  return room;
}

test('saving, checking and loading each need this room’s operator key', async () => {
  const [room, other] = [await duel(), await createRoom()];
  const { token } = await room.join('Al');
  const { body: file } = await download(room);
  const before = await room.view();
  for (const proof of [{}, bearer(token), bearer(other.operatorKey)]) {
    const answers = [
      await download(room, proof),
      await check(room, file, proof),
      await room.server.post(`${room.path}/actions/room.loadGame`, { file }, proof),
    ];
    expect(answers).toMatchObject(answers.map(() => refusal(401, 'unauthorised')));
  }
  expect(await room.view()).toEqual(before);
});

test('the lobby has nothing to save', async () => {
  expect(await download(await createRoom())).toMatchObject(refusal(409, 'not-now', 'No game'));
});

test.each(games)('a file of $title is plain ASCII, and holds no key or token', async ({ id }) => {
  const room = await createRoom();
  const secrets = [room.operatorKey, room.server.hostKey];
  for (const name of [...NAMES, 'Al']) secrets.push((await room.join(name)).token);
  await room.act('room.startGame', { game: id });
  const { headers, raw, body } = await download(room);
  expect(headers).toMatchObject({ 'content-type': 'application/json', 'cache-control': 'no-store' });
  expect(raw).toMatch(/^[ -~]+\n$/);
  expect(secrets.filter((secret) => raw.includes(secret))).toEqual([]);
  // A token's digest is not known here, so nothing may stand where one could.
  expect(body.people).toEqual([...NAMES, 'Al'].map((name) => ({ id: expect.any(String), name, bot: null })));
});

test('checking proposes seats and changes nothing, and loading resumes the game for good', async () => {
  const { raw } = await download(await duel());
  const room = await createRoom({});
  const { id } = await room.act('room.addPlayer', { name: 'Cy' }).then(({ players }) => players[0]);
  const before = await room.view();
  const { body: preview } = await check(room, raw);
  expect(preview).toMatchObject({
    title: 'Pig',
    seats: [
      { name: NAMES[0], taker: id },
      { name: NAMES[1], taker: null },
    ],
  });
  expect(await room.view()).toEqual(before);

  const seats = { [preview.seats[1].id]: id };
  expect(scores(await room.act('room.loadGame', { file: preview.file, seats }))).toEqual(['Zoë 11', 'Cy 0']);
  expect(scores(await (await afterCrash(room)).view())).toEqual(['Zoë 11', 'Cy 0']);
});

test('a load may be larger than other commands, and counts once when it is resent', async () => {
  const { body: file } = await download(await duel());
  const room = await createRoom();
  const padded = JSON.stringify({ file }) + ' '.repeat(MAX_MESSAGE_BYTES);
  const send = () => room.act('room.loadGame', padded, { 'idempotency-key': 'one' });
  const first = await send();
  expect(scores(first)).toEqual(['Zoë 11', '美咲 🎉 0']);
  expect(await send()).toEqual(first);
});

describe.each([[NAMES], [['Zoë', 'Al']]])('a file naming %j reads the same', (names) => {
  // Unlike ours, these write names as they are, without escapes.
  const pretty = (file) => JSON.stringify(file, null, 2);
  const windows = (file) => pretty(file).replaceAll('\n', '\r\n');

  test.each([
    ['pretty-printed', pretty],
    ['on one line', JSON.stringify],
    ['with CRLF', windows],
    ['with a BOM', (file) => `\uFEFF${windows(file)}`],
    ['as UTF-16LE', (file) => iconv.encode(windows(file), 'utf-16le', { addBOM: true })],
    ['as UTF-16BE', (file) => iconv.encode(windows(file), 'utf-16be', { addBOM: true })],
  ])('%s', async (_, saveAgain) => {
    const { body: file } = await download(await duel(names));
    const room = await createRoom();
    const { body: preview } = await check(room, saveAgain(file));
    expect(preview.file).toEqual(file);
    expect(scores(await room.act('room.loadGame', { file: preview.file }))).toEqual([
      `${names[0]} 11`,
      `${names[1]} 0`,
    ]);
  });
});

describe('the game in hand is untouched, and the cause is given', () => {
  test.each([
    ['empty', () => '', 'not a Showcaller saved game'],
    ['a question pack', () => 'Question,Answer\nOne?,1\n', 'not a Showcaller saved game'],
    ['a picture', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'not a Showcaller saved game'],
    ['JSON of nothing', () => 'null', 'not a Showcaller saved game'],
    ['cut short', (raw) => raw.slice(0, -40), 'damaged or cut short'],
  ])('when the file is %s', async (_, spoil, cause) => {
    const room = await duel();
    const before = await room.view();
    expect(await check(room, spoil((await download(room)).raw))).toMatchObject(refusal(400, 'bad-file', cause));
    expect(await room.view()).toEqual(before);
  });

  test.each([
    [{ format: 'another-program' }, 'not a Showcaller saved game'],
    [{ version: 2 }, 'newer Showcaller'],
    [{ gameVersion: 99 }, 'newer Showcaller'],
    [{ game: 'chess' }, 'a game called "chess"'],
    [{ people: null }, 'people: This saved game is damaged. “People” has to be a list.'],
    [{ state: {} }, 'cannot be played'],
  ])('when the file has %j, whether it is checked first or not', async (change, cause) => {
    const room = await duel();
    const before = await room.view();
    const file = { ...(await download(room)).body, ...change };
    expect(await check(room, file)).toMatchObject(refusal(400, 'bad-file', cause));
    expect(await room.send('room.loadGame', { file })).toMatchObject(refusal(400, 'bad-file', cause));
    expect(await room.view()).toEqual(before);
  });

  test('when the file is one byte too large', async () => {
    const room = await duel();
    const before = await room.view();
    const { raw } = await download(room);
    const tooLarge = refusal(413, 'too-large', String(MAX_SAVE_BYTES));
    expect((await check(room, raw.padEnd(MAX_SAVE_BYTES))).status).toBe(200);
    expect(await check(room, raw.padEnd(MAX_SAVE_BYTES + 1))).toMatchObject(tooLarge);
    expect(await room.send('room.loadGame', `{"file":${raw}}`.padEnd(MAX_SAVE_BYTES + 1))).toMatchObject(tooLarge);
    expect(await room.view()).toEqual(before);
  });
});
