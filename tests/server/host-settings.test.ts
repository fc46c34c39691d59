import { expect, test } from 'vitest';
import { MAX_CHAINS } from '@/lib/keys/bindings';
import { DEFAULT_PREFERENCES } from '@/lib/room/room';
import { withSettings } from '@/lib/room/settings/host-settings';
import { newRoomOn, roomOn } from './client';
import { afterCrash, createRoom } from './support';

const nextOn = async (server) => (await (await newRoomOn(server)).view()).preferences;
const bind = (room, keys, chains = []) => room.act('room.setPreferences', { bindings: { keys, chains } });
const chain = (key) => ({ key, controls: ['chase.addCash', 'chase.pass'] });
const sound = (name) => ({ sound: `room.effects.${name}`, file: { id: 'a'.repeat(32), name } });
const makeDefault = ({ server, code }) => server.asHost('POST', `/rooms/${code}/default-brand`);

test('E17: a switch pressed in last night’s room leaves the keys that were changed since', async () => {
  const lastNight = await createRoom({});
  await bind(await newRoomOn(lastNight.server), { 'chase.addCash': ['Enter'] });
  await lastNight.act('room.music');
  expect(await nextOn((await afterCrash(lastNight)).server)).toEqual({
    ...DEFAULT_PREFERENCES,
    music: false,
    bindings: { keys: { 'chase.addCash': ['Enter'] }, chains: [] },
  });
  expect((await lastNight.view()).preferences.bindings.keys).toEqual({});
});

test('E17: each key, chain, volume and sound is a setting of its own, and can be taken away', async () => {
  const one = await createRoom({});
  const other = await newRoomOn(one.server);
  await bind(one, { 'chase.addCash': ['Enter'], 'chase.pass': [] }, [chain('F4'), chain('F2')]);
  await bind(other, { 'room.mute': ['F9'] }, [chain('F3')]);
  await one.act('room.setVolumes', { music: 25 });
  await other.act('room.setVolumes', { clips: 50 });
  await one.act('room.replaceSound', sound('joined'));
  await other.act('room.replaceSound', sound('test'));
  expect(await nextOn(one.server)).toEqual({
    ...DEFAULT_PREFERENCES,
    volumes: { music: 25, effects: 100, clips: 50 },
    ownSounds: { 'room.effects.joined': sound('joined').file, 'room.effects.test': sound('test').file },
    bindings: {
      keys: { 'chase.addCash': ['Enter'], 'chase.pass': [], 'room.mute': ['F9'] },
      chains: ['F4', 'F2', 'F3'].map(chain),
    },
  });

  await bind(one, { 'chase.pass': [] }, [chain('F2')]);
  await other.act('room.replaceSound', { ...sound('test'), file: null });
  const { bindings, ownSounds } = await nextOn(one.server);
  expect(bindings).toEqual({ keys: { 'chase.pass': [], 'room.mute': ['F9'] }, chains: ['F2', 'F3'].map(chain) });
  expect(Object.keys(ownSounds)).toEqual(['room.effects.joined']);
});

test('E17: a rehearsal starts with the host’s settings, and changes none of them', async () => {
  const show = await createRoom({});
  await show.act('room.setPreferences', { botPace: 'quick' });
  const { server } = show;
  const rehearsal = roomOn(server, (await server.asHost('POST', '/rooms', { rehearsal: true })).body);
  await rehearsal.act('room.setBrand', { title: 'Only trying' });
  await bind(rehearsal, { 'room.mute': ['F9'] });
  expect((await rehearsal.act('room.music')).preferences).toMatchObject({ botPace: 'quick', music: false });
  expect((await makeDefault(rehearsal)).body.error.code).toBe('not-allowed');
  expect(await nextOn(server)).toEqual({ ...DEFAULT_PREFERENCES, botPace: 'quick' });
});

test('E17: a room’s brand becomes the default only when the host says so, and as it was then', async () => {
  const room = await createRoom({});
  await room.act('room.setBrand', { title: 'Pub night', theme: 'theatre' });
  expect((await nextOn(room.server)).brand).toEqual(DEFAULT_PREFERENCES.brand);
  expect((await room.server.post(`${room.path}/default-brand`)).status).toBe(401);
  await makeDefault(room);
  await room.act('room.setBrand', { title: 'Sam’s birthday' });
  expect((await nextOn(room.server)).brand).toEqual({ title: 'Pub night', logo: null, theme: 'theatre' });
});

test('E17: settings and the memory of asked questions outlive their room', async () => {
  const room = await createRoom({});
  for (const name of ['Ann', 'Zed']) await room.join(name);
  await room.act('room.music');
  await room.act('room.startGame', { game: 'chase' });
  const asked = [...room.server.library.lastAsked.keys()].sort();
  await room.act('room.undo');
  expect((await room.server.asHost('DELETE', `/rooms/${room.code}`)).status).toBe(200);
  const { server } = await afterCrash(room);
  expect(asked).not.toEqual([]);
  expect([[...server.library.lastAsked.keys()].sort(), (await nextOn(server)).music]).toEqual([asked, false]);
});

test('a damaged setting is passed over, and the latest chains are kept when there are too many', () => {
  const chains = Array.from({ length: MAX_CHAINS + 1 }, (_, n) => chain(`key ${n}`));
  const settings = [
    { path: ['botPace'], value: 'warp' },
    { path: ['brand'], value: 7 },
    { path: ['keys', 'room.mute'], value: 'm' },
    ...chains.map((one) => ({ path: ['chains', one.key], value: [one] })),
  ];
  expect(withSettings(DEFAULT_PREFERENCES, settings)).toEqual({
    ...DEFAULT_PREFERENCES,
    bindings: { keys: {}, chains: chains.slice(1) },
  });
});
