import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { games } from '@/lib/games';
import { restore } from '@/server/store/backup/backup';
import { roomOn, travelled } from './client';
import { afterCrash, createRoom, startServer, tempFolder } from './support';

// Each folder was written by write-release-fixture.ts, running that release. They never change.
const RELEASES = join(import.meta.dirname, '../fixtures/releases');

describe.each(readdirSync(RELEASES))('what release %s stored', (release) => {
  const file = (name) => join(RELEASES, release, name);
  const { rooms } = JSON.parse(readFileSync(file('known.json'), 'utf8'));

  async function serverFrom(source) {
    const data = tempFolder();
    if (source === 'backup') await restore({ data }, file('backup.db'));
    else copyFileSync(file('showcaller.db'), join(data, 'showcaller.db'));
    return startServer({ data });
  }

  test.each(['data folder', 'backup'])('in a %s shows what it did, at every undo and redo', async (source) => {
    const server = await serverFrom(source);
    for (const known of Object.values(rooms)) expect(await travelled(roomOn(server, known))).toMatchObject(known.steps);
  });

  test.each(Object.keys(rooms))('in the room "%s" is all still there once it has been written anew', async (name) => {
    const room = roomOn(await serverFrom('data folder'), rooms[name]);
    const before = await room.act('room.lock');
    const again = await afterCrash(room);
    expect(await again.view()).toEqual({ ...before, address: expect.anything(), addresses: expect.anything() });
    expect(await travelled(again)).toMatchObject(rooms[name].steps);
  });

  test.each(Object.keys(rooms))('in the saved game "%s" loads as it was', async (name) => {
    const saved = JSON.parse(readFileSync(file(`${name}.save.json`), 'utf8'));
    const room = await createRoom();
    await room.act('room.loadGame', { file: saved });
    const { body } = await room.server.asHost('GET', `/rooms/${room.code}/save`);
    // A migration may add to the state, and nothing may be lost.
    const { migrations } = games.find(({ id }) => id === saved.game);
    const state = migrations.slice(saved.gameVersion - 1).reduce((older, migrate) => migrate(older), saved.state);
    expect(body).toEqual({ ...saved, gameVersion: migrations.length + 1, state });
    // Risk's news was stored as the English that its view still gives.
    const { news, ...rest } = saved.state;
    expect(body.state).toMatchObject(rest);
    if (news) expect((await room.view()).game.news).toMatchObject(news);
  });
});
