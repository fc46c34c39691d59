import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '@/server/store/postgres/postgres';
import { newRoomOn, roomOn } from '../server/client';
import { startPgBouncer } from './pgbouncer';
import { openScreen, spawnServer, usePostgres } from './support';

const postgres = usePostgres();

async function pooled() {
  const { url, remove } = await startPgBouncer(await postgres.database());
  onTestFinished(remove);
  return url;
}

test('two servers share a room through PgBouncer in session mode', async () => {
  const url = await pooled();
  const servers = await Promise.all([spawnServer(url), spawnServer(url)]);
  const here = await newRoomOn(servers[0]);
  const display = await openScreen([servers[1]], { role: 'display', code: here.code });
  await here.join('North');
  await roomOn(servers[1], here).join('South');
  await here.act('room.startGame', { game: 'pig' });
  const { display: view } = await display.until(({ display }) => display.game);
  expect(view.players.map(({ name }) => name)).toEqual(['North', 'South']);
});

test('through it, a server still gives up on a room that stays locked', async () => {
  const url = await pooled();
  const { store } = await openPostgres(url);
  onTestFinished(store.close);
  const commit = (revision) => ({ revision, at: 1, head: '{}', put: [], remove: [] });
  await store.create('BCDF', 'key', commit(0));
  const holder = new pg.Client(url);
  await holder.connect();
  onTestFinished(() => holder.end());
  await holder.query('begin; select from rooms for update');
  await expect(store.commit('BCDF', commit(1))).rejects.toThrow('lock timeout');
});
