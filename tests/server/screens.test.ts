import { describe, expect, test } from 'vitest';
import { digest } from '@/server/secrets';
import { newRoomOn, playOn } from './client';
import { afterCrash, createRoom, next, openConsole, openDisplay, openPhone } from './support';

/** Jo against Al the Chaser, both on phones, with a console and a display open. */
async function show(options) {
  const room = await createRoom();
  const players = [await room.join('Jo'), await room.join('Al')];
  const [jo, al, desk, display] = await Promise.all([
    ...players.map((player) => openPhone(room, player)),
    openConsole(room),
    openDisplay(room),
  ]);
  if (options) await room.act('room.startGame', { game: 'chase', options });
  return { room, players, jo, al, desk, display };
}

/** The same, with a Head to Head's answers showing. */
async function lockingIn() {
  const all = await show({ startAt: { round: 'headToHead' }, lockInSeconds: 600 });
  let view = await all.room.view();
  while (view.game.round.turn?.stage !== 'locking')
    view = await all.room.act(view.actions[0].id, view.actions[0].params);
  return { ...all, moment: view.moment };
}

const connected = ({ operator }) => operator.players.filter((player) => player.connected).map(({ name }) => name);

describe('presence', () => {
  test('follows phones and displays, outside revisions', async () => {
    const { room, players, jo, desk, display } = await show();
    await desk.until((view) => connected(view).length === 2 && view.operator.displays === 1);
    jo.socket.close();
    display.socket.close();
    expect(connected(await desk.until((view) => connected(view).length === 1 && !view.operator.displays))).toEqual([
      'Al',
    ]);
    expect((await openPhone(room, players[0])).view.player).toMatchObject({ id: 'p1', name: 'Jo' });
    expect((await desk.until((view) => connected(view).length === 2)).operator.revision).toBe(2);
  });

  test('an old socket’s late close does not end its replacement', async () => {
    const { room, players, jo, desk } = await show();
    const replacement = await openPhone(room, players[0]);
    await desk.until((view) => connected(view).length === 2);
    // Only the old socket has been timed, so the link's figures go when it does.
    await jo.settled();
    jo.socket.emit('heard');
    await jo.settled();
    await desk.send('room.mute');
    expect(desk.view.operator.players[0].link).not.toBeNull();
    jo.socket.close();
    expect(connected(await desk.until(({ operator }) => !operator.players[0].link))).toEqual(['Jo', 'Al']);
    await room.act('room.renamePlayer', { player: 'p1', name: 'Joanna' });
    expect((await replacement.settled()).player.name).toBe('Joanna');
  });
});

test('several consoles and displays agree with each other, with a latecomer and with the API', async () => {
  const { room, desk, display } = await show({});
  const [otherDesk, otherDisplay] = await Promise.all([openConsole(room), openDisplay(room)]);
  await Promise.all([desk, otherDesk, desk, otherDesk].map((screen) => screen.send('chase.addCash')));
  const operator = await room.view();
  expect(operator.game.round.answers).toBe(4);
  for (const screen of [desk, otherDesk]) expect((await screen.settled()).operator).toEqual(operator);
  const { body } = await room.server.get(room.path);
  for (const screen of [desk, display, otherDisplay, await openDisplay(room)])
    expect((await screen.settled()).display).toEqual(body);
});

test('cues reach the displays that are open, and are not replayed', async () => {
  const { room, display } = await show({});
  await room.act('chase.chaserFanfare');
  expect((await display.settled()).cues).toEqual(['chaserReveal']);
  expect((await openDisplay(room)).view).not.toHaveProperty('cues');
});

test('one room’s updates stay out of another', async () => {
  const { room, jo, desk, display } = await show();
  const other = await newRoomOn(room.server);
  await other.join('Stranger');
  await other.act('room.addPlayer', { name: 'Stranger 2' });
  for (const screen of [jo, desk, display]) {
    await screen.settled();
    expect(JSON.stringify(screen.updates)).not.toContain('Stranger');
  }
});

test('a phone is sent only what has changed for it', async () => {
  const { room, jo } = await show({});
  await jo.settled();
  jo.updates.length = 0;
  await room.join('Latecomer');
  await room.act('chase.addCash');
  await room.act('room.renamePlayer', { player: 'p1', name: 'Joanna' });
  await jo.settled();
  expect(jo.updates.map(Object.keys)).toEqual([['audience'], ['audience', 'player']]);
});

test('a locked-in letter reaches its own phone and the console, and nobody else', async () => {
  const { jo, al, desk, display, moment } = await lockingIn();
  expect(await jo.send('chase.lockIn', { letter: 'B' }, { moment: moment - 1 })).toMatchObject({
    error: { code: 'too-late' },
  });
  expect(await jo.send('chase.lockIn', { letter: 'B' }, { moment })).toMatchObject({ ok: true });
  expect(jo.view.player.game.letter).toBe('B');
  expect((await desk.settled()).operator.game.secrets.turn.letters.contestant).toBe('B');
  for (const screen of [al, display]) expect(JSON.stringify(await screen.settled())).not.toContain('"B"');
});

test('two phones that pick the same command id both count', async () => {
  const { jo, al, display, moment } = await lockingIn();
  for (const phone of [jo, al]) await phone.send('chase.lockIn', { letter: 'A' }, { moment, id: 'same' });
  expect((await display.settled()).display.game.round.turn.locks).toEqual({ contestant: 'locked', chaser: 'locked' });
});

test('a removed player is told, cut off and not let back in', async () => {
  const { room, players, jo } = await show();
  const [dismissed, ended] = [next(jo.socket, 'dismissed'), next(jo.socket, 'disconnect')];
  await room.act('room.removePlayer', { player: 'p1' });
  expect(await dismissed).toMatchObject({ code: 'unauthorised' });
  expect(await ended).toBe('io server disconnect');
  await expect(openPhone(room, players[0])).rejects.toMatchObject({ data: { code: 'unauthorised' } });
});

test('a seat that is handed over moves to the new phone as it stands, and the old one is dismissed', async () => {
  const { room, players, jo, desk, moment } = await lockingIn();
  const spare = await room.join('Spare');
  const phone = await openPhone(room, spare);
  expect(await phone.send('chase.lockIn', { letter: 'C' }, { moment })).toMatchObject({ error: { code: 'forbidden' } });
  const dismissed = next(jo.socket, 'dismissed');
  await room.act('room.handOver', { player: 'p1', to: spare.id });
  expect(await dismissed).toMatchObject({ code: 'unauthorised' });
  expect(await phone.send('chase.lockIn', { letter: 'C' }, { moment })).toMatchObject({ ok: true });
  expect(phone.view.player).toMatchObject({ id: 'p1', name: 'Jo', game: { letter: 'C' } });
  expect(connected(await desk.settled())).toEqual(['Jo', 'Al']);

  const again = await afterCrash(room);
  expect((await openPhone(again, spare)).view.player).toEqual(phone.view.player);
  await expect(openPhone(again, players[0])).rejects.toMatchObject({ data: { code: 'unauthorised' } });
});

test('a deadline reaches the screens with nobody pressing anything', async () => {
  const { room, display } = await show({ cashBuilderSeconds: 1 });
  await room.act('chase.toggleClock');
  const view = await display.until(({ cues }) => cues?.includes('timeUp'));
  expect(view.display.game.round.clock).toMatchObject({ running: false, left: 0 });
});

test('through a whole show, no screen is sent a key, a token or a digest of one', async () => {
  const { room, players, ...screens } = await show({ cashBuilderSeconds: 10, finalSeconds: 10 });
  await playOn(room, { brief: true });
  const keys = [room.server.hostKey, room.operatorKey, ...players.map(({ token }) => token)];
  const secrets = [...keys, ...keys.map(digest)].map((secret) => secret.slice(0, 12));
  for (const screen of Object.values(screens)) {
    await screen.settled();
    const sent = JSON.stringify([screen.updates, (await room.server.get(room.path)).body]);
    expect(JSON.stringify(screen.view)).toContain('"finished":true');
    expect(secrets.filter((secret) => sent.includes(secret))).toEqual([]);
    expect(sent.includes('"secrets"')).toBe(screen === screens.desk);
  }
});
