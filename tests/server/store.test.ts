import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openSqlite } from '@/server/store/sqlite/sqlite';
import { playOn, roomOn, travelled } from './client';
import { fakeStore } from './fakes';
import { storeContract } from './store-contract';
import { createRoom, openPhone, startServer, tempFolder } from './support';
import { restore } from '@/server/store/backup/backup';

describe('SQLite', () => {
  storeContract(() => {
    const file = join(tempFolder(), 'rooms.db');
    return () => openSqlite(file);
  });
});

describe('the fake store', () => {
  storeContract(() => {
    const rooms = new Map();
    return () => fakeStore(rooms);
  });
});

function folderWith(database) {
  const data = tempFolder();
  copyFileSync(database, join(data, 'showcaller.db'));
  return data;
}

test('after a clean stop, the database file alone is a whole backup', async () => {
  const room = await createRoom({});
  await room.join('Jo');
  await room.server.close();
  const server = await startServer({ data: folderWith(join(room.server.data, 'showcaller.db')) });
  expect((await roomOn(server, room).view()).players).toMatchObject([{ name: 'Jo' }]);
});

// Written by write-fixture.ts. Once a format is released its fixture never changes: add a migration instead.
describe.each([1, 2, 3])('a database of format %i', (format) => {
  const fixture = join(import.meta.dirname, `../fixtures/database/format-${format}`);
  const known = () => JSON.parse(readFileSync(`${fixture}.json`, 'utf8'));
  // With no questions on this server, any that are asked come from the room's own copy.
  const open = async () =>
    roomOn(await startServer({ data: folderWith(`${fixture}.db`), questions: tempFolder() }), known());

  test('opens whole, with its clock stopped', async () => {
    const view = await (await open()).view();
    expect(view).toMatchObject({
      ...known().view,
      scene: 'chase.cashBuilder',
      locked: true,
      players: [
        { name: 'Jo', hasPhone: true, seat: { id: 'contestant' } },
        { name: '李 🎲', hasPhone: true, seat: { id: 'chaser' } },
        { name: 'Typed', hasPhone: false, seat: null },
      ],
      game: { settings: { currency: 'EUR' }, round: { answers: 2, clock: { running: false, length: 20_000 } } },
      preferences: { music: false, bindings: { chains: [{ key: 'F2', controls: ['chase.addCash', 'chase.pass'] }] } },
    });
    expect(view.actions.find(({ id }) => id === 'chase.addCash').keys).toEqual(['Enter']);
  });

  test('knows its phones, and not the one that was removed', async () => {
    const room = await open();
    const [jo, , gone] = known().phones;
    expect((await openPhone(room, jo)).view.player.name).toBe('Jo');
    await expect(openPhone(room, gone)).rejects.toMatchObject({ data: { code: 'unauthorised' } });
  });

  test('has its pack, its picture, and the room’s choice of it', async () => {
    const room = await open();
    const { question } = known();
    expect((await room.server.asHost('GET', '/packs/search')).body.found).toMatchObject([{ question }]);
    expect((await room.server.asHost('GET', `/media/${question.media.id}`)).raw.slice(1, 4)).toBe('PNG');
    expect((await room.act('room.endGame')).questions).toMatchObject({
      threeOption: 1,
      setup: { choice: { order: 'file' } },
    });
  });

  test('knows which commands it has had', async () => {
    const view = await (await open()).act('chase.addCash', {}, { 'idempotency-key': 'first answer' });
    expect(view.revision).toBe(known().view.revision);
  });

  test('redoes, and undoes all the way to the lobby', async () => {
    const room = await open();
    const answers = [];
    for (const way of ['redo', 'undo', 'undo', 'undo', 'undo', 'undo'])
      answers.push((await room.act(`room.${way}`)).game?.round.answers);
    expect(answers).toEqual([3, 2, 1, 0, 0, undefined]);
  });

  test('plays on to the end', async () => {
    const { view } = await playOn(await open(), { brief: true });
    expect(view.game.finished).toBe(true);
    expect(view.questions.threeOption).toBeLessThan(known().view.questions.threeOption);
  });
});

test.each(
  [2, 3].flatMap((format) => [
    ['db', format],
    ['backup', format],
  ]),
)('an evening in a %s of format %i opens with its teams, jokers and undo', async (kind, format) => {
  const fixture = join(import.meta.dirname, `../fixtures/database/format-${format}`);
  const { evening } = JSON.parse(readFileSync(`${fixture}.json`, 'utf8'));
  const data = kind === 'db' ? folderWith(`${fixture}.db`) : tempFolder();
  if (kind === 'backup') await restore({ data }, `${fixture}.backup`);
  const room = roomOn(await startServer({ data }), evening);
  expect((await room.view()).evening).toMatchObject({
    standings: [{ name: 'Owls', points: 20 }, { name: 'Team 1' }],
    upcoming: [{ game: 'buzzer' }],
  });
  expect(await travelled(room)).toMatchObject(evening.steps);
});
