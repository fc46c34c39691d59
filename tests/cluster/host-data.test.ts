import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FORGET } from '@/lib/room/people/actions';
import { DAY } from '@/lib/timing/time';
import { restore } from '@/server/store/backup/backup';
import { newRoomOn, roomOn } from '../server/client';
import { next, openConsole, openDisplay, startServer } from '../server/support';
import { hasMedia, holdRetention } from '../server/traces';
import { query } from './postgres';
import { usePostgres } from './support';

const postgres = usePostgres();
const PATIENT = { timeout: 20_000 };

/** One room, as each of two servers has it. */
async function shared() {
  const databaseUrl = await postgres.database();
  const here = await newRoomOn(await startServer({ databaseUrl }));
  const there = roomOn(await startServer({ databaseUrl }), here);
  async function tablesWith(text) {
    const found = [];
    for (const { tablename } of await query(databaseUrl, `select tablename from pg_tables where schemaname = 'public'`))
      if ((await query(databaseUrl, `select from ${tablename} t where t::text like '%${text}%'`)).length > 0)
        found.push(tablename);
    return found.sort();
  }
  return { here, there, tablesWith };
}

test('E19: a room that one server deletes is gone from the others, and from every table', async () => {
  const { here, there, tablesWith } = await shared();
  await here.join('Wilhelmina');
  const dismissed = next((await openDisplay(there)).socket, 'dismissed');
  await expect.poll(() => tablesWith(`(${here.code},`), PATIENT).toEqual(['journal', 'parts', 'presence', 'rooms']);
  expect((await here.server.asHost('DELETE', `/rooms/${here.code}`)).status).toBe(200);
  expect((await there.server.get(there.path)).body.error.code).toBe('unknown-room');
  expect(await dismissed).toEqual({ code: 'unknown-room', message: 'The host has deleted this room.' });
  expect([await tablesWith('Wilhelmina'), await tablesWith(`(${here.code},`)]).toEqual([[], []]);
  expect([...here.server.logged, ...there.server.logged]).toEqual([]);
});

test('E19: a forgotten name leaves the journal too, and the other server follows', async () => {
  const { here, there, tablesWith } = await shared();
  const { id } = await here.join('Wilhelmina');
  const desk = await openConsole(there);
  expect(await tablesWith('Wilhelmina')).toEqual(['journal', 'parts']);
  await here.act(FORGET, { player: id });
  expect(await tablesWith('Wilhelmina')).toEqual([]);
  await desk.until((view) => !JSON.stringify(view).includes('Wilhelmina'));
});

test('E17: settings changed on two servers add up, and each hears what the other asked', async () => {
  const { here, there } = await shared();
  const other = await newRoomOn(there.server);
  await Promise.all([here.act('room.music'), other.act('room.setVolumes', { clips: 50 })]);
  const { preferences } = await (await newRoomOn(there.server)).view();
  expect(preferences).toMatchObject({ music: false, volumes: { clips: 50 } });
  for (const name of ['Jo', 'Al']) await here.join(name);
  await here.act('room.startGame', { game: 'chase' });
  const askedOn = ({ server }) => [...server.library.lastAsked.keys()].sort();
  expect(askedOn(here)).not.toEqual([]);
  await expect.poll(() => askedOn(there), PATIENT).toEqual(askedOn(here));
});

test('E19: an old room stays while another server has a screen on it', async () => {
  const later = holdRetention();
  const databaseUrl = await postgres.database();
  const watched = await newRoomOn(await startServer({ databaseUrl }));
  await newRoomOn(watched.server);
  await openDisplay(watched);
  await query(databaseUrl, `update rooms set "updatedAt" = "updatedAt" - ${2 * DAY}`);
  await expect.poll(() => query(databaseUrl, 'select from presence'), PATIENT).toHaveLength(1);
  // It is the server that was started last that looks.
  const server = await startServer({ databaseUrl });
  await server.asHost('PATCH', '/host', { keepDays: 1 });
  await later(0);
  expect(await query(databaseUrl, 'select code from rooms')).toEqual([{ code: watched.code }]);
});

test.each([
  ['a backup', ''],
  [
    'a database',
    `drop table asked, owners; delete from entries where kind = 'preference';
     delete from kysely_migration where name = '003-host'`,
  ],
])('E17: %s from before the host had tables gives them their data', async (_, goBack) => {
  const fixtures = join(import.meta.dirname, '../fixtures');
  const known = JSON.parse(readFileSync(join(fixtures, 'database/three-rooms.json'), 'utf8'));
  const databaseUrl = await postgres.database();
  await restore({ databaseUrl }, join(fixtures, 'backups/three-rooms.db'));
  await query(databaseUrl, goBack);
  const server = await startServer({ databaseUrl });
  expect((await (await newRoomOn(server)).view()).preferences).toMatchObject(known.preferences);
  expect([...server.library.lastAsked.keys()].sort()).toEqual(known.lastAsked);
  await server.asHost('DELETE', `/rooms/${known.first.code}`);
  expect([await hasMedia(server, known.media.oldLogo), await hasMedia(server, known.media.logo)]).toEqual([
    false,
    true,
  ]);
});
