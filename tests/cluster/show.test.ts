import { expect, test } from 'vitest';
import { bearer, newRoomOn, roomOn } from '../server/client';
import { openConsole } from '../server/support';
import { picture } from '../support/media';
import { query } from './postgres';
import { openScreen, spawnServer, usePostgres } from './support';

const postgres = usePostgres();

const HOUR = 3_600_000;

/** One room on two servers whose own clocks are two hours apart. North is on the first, and South on the second. */
async function twoServers() {
  const url = await postgres.database();
  const servers = await Promise.all([-HOUR, HOUR].map((skew) => spawnServer(url, { skew })));
  const orders = [servers, servers.toReversed()];
  const here = await newRoomOn(servers[0]);
  const there = roomOn(servers[1], here);
  const { code, operatorKey: key } = here;
  // Each joins through the server that it then does not connect to.
  const tokens = [await there.join('North'), await here.join('South')];
  const screens = (auth) => Promise.all(orders.map((order, side) => openScreen(order, { code, ...auth(side) })));
  return {
    ...{ url, servers, here, there },
    phones: await screens((side) => ({ role: 'player', token: tokens[side].token })),
    desks: await screens(() => ({ role: 'operator', key })),
    displays: await screens(() => ({ role: 'display' })),
  };
}

async function building(options = {}) {
  const show = await twoServers();
  await show.here.act('room.startGame', { game: 'chase', options: { cashBuilderSeconds: 600, ...options } });
  return show;
}

const round = ({ display }) => display.game?.round ?? {};
const addCash = ({ link }) => link.send({ action: 'chase.addCash' });
const everywhere = (screens, holds) => Promise.all(screens.map(({ until }) => until(holds)));

test('presses through both servers all count once, and a read from either finds the last write', async () => {
  const { here, there, desks, displays, phones } = await building();
  await Promise.all(Array.from({ length: 30 }, (_, press) => addCash(desks[press % 2])));
  for (const room of [here, there]) await room.act('chase.addCash', {}, { 'Idempotency-Key': 'once' });
  await there.act('chase.addCash');
  expect((await here.view()).game.round.answers).toBe(32);
  await everywhere(displays, (view) => round(view).answers === 32);
  await everywhere(phones, ({ audience }) => audience.game?.round.answers === 32);
  expect(displays[1].view().display.game).toEqual(displays[0].view().display.game);

  await here.act('room.undo');
  expect((await there.act('room.undo')).game.round.answers).toBe(30);
});

test('a press that one server refused is refused by the other, even once it would be allowed', async () => {
  const { here, there } = await building();
  const desks = await Promise.all([here, there].map((room) => openConsole(room)));
  const redo = (side, id) => desks[side].send('room.redo', undefined, { id });
  await here.act('chase.addCash');
  expect(await redo(0, 'held up')).toMatchObject({ ok: false });
  await here.act('room.undo');
  expect(await redo(1, 'held up')).toMatchObject({ ok: false, error: { code: 'not-now' } });
  expect((await there.view()).game.round.answers).toBe(0);
  expect(await redo(1, 'pressed again')).toMatchObject({ ok: true });
});

test('a deadline fires once, on time by both servers’ clocks, and so does each move of a bot', async () => {
  const { here, there, displays } = await building({ cashBuilderSeconds: 1 });
  const { revision, game } = await here.act('chase.toggleClock');
  for (const { link } of displays) expect(Math.abs(game.round.clock.endsAt - link.clock.now())).toBeLessThan(60_000);
  await everywhere(displays, (view) => round(view).clock?.left === 0);
  expect((await there.act('room.endGame')).revision).toBe(revision + 2);
  await everywhere(displays, ({ display }) => !display.game);
  for (const { cues } of displays) expect(cues.filter((cue) => cue === 'timeUp')).toHaveLength(1);

  for (const player of ['p1', 'p2']) await here.act('room.setBot', { player, bot: 'easy' });
  await here.act('room.setPreferences', { botPace: 'instant' });
  await there.act('room.startGame', { game: 'pig', options: { goal: 30, dice: 2 } });
  const [first, second] = await everywhere(displays, ({ display }) => display.game?.finished);
  expect(second.display.game).toEqual(first.display.game);
  for (const { cues } of displays) expect(cues.filter((cue) => cue === 'win')).toHaveLength(1);
});

test('each server sees the other’s screens, waits for its phones, and ranks them by the touch', async () => {
  const { here, phones, desks, displays } = await twoServers();
  await everywhere(desks, ({ operator }) => operator.displays === 2 && operator.players.every(({ link }) => link));
  await here.act('room.addPlayer', { name: 'West' });
  await here.act('room.startGame', { game: 'chase', options: { finalSeconds: 600, startAt: { round: 'finalChase' } } });
  await here.act('chase.pickSet', { set: 'A' });
  await here.act('chase.toggleClock');

  // Lateness cannot be ruled out on a busy machine, so one of a few races has to go to the later arrival.
  for (const first of [0, 1]) {
    const winners = [];
    while (winners.length < 20 && !winners.includes(`p${first + 1}`)) {
      const { moment } = await here.act('chase.teamPass');
      await everywhere(displays, (view) => round(view).buzzed === null);
      const buzz = (side, ago) =>
        phones[side].link.send({ action: 'chase.buzz', moment, pressedAt: phones[side].link.clock.now() - ago });
      const later = buzz(1 - first, 0);
      await new Promise(setImmediate);
      await Promise.all([later, buzz(first, 15)]);
      const shown = (await everywhere(displays, (view) => round(view).buzzed)).map((view) => round(view).buzzed);
      expect(shown[1]).toBe(shown[0]);
      winners.push(shown[0]);
    }
    expect(winners.at(-1)).toBe(`p${first + 1}`);
  }

  phones[1].close();
  await desks[0].until(({ operator }) => !operator.players[1].connected);
  await here.act('room.removePlayer', { player: 'p1' });
  await phones[0].until(({ dismissed }) => dismissed);
});

test('a seat that is asked for through one server is given through the other, and the old phone is dismissed', async () => {
  const { servers, here, there, desks, phones } = await twoServers();
  const { body: claim } = await servers[1].post(`${there.path}/claims`, { name: 'north' });
  await everywhere(desks, ({ operator }) => operator.claims.waiting[0]?.number === claim.number);
  await there.act('room.approveClaim', { number: claim.number });
  await phones[0].until(({ dismissed }) => dismissed);
  expect((await servers[0].get(`${here.path}/claims/${claim.ticket}`)).body).toEqual({ status: 'approved' });
  await openScreen(servers, { code: here.code, role: 'player', token: claim.token });
  await everywhere(desks, ({ operator }) => operator.claims.waiting.length === 0 && operator.players[0].connected);
});

test('packs and pictures that are added through one server are there on the other', async () => {
  const { servers, there, desks } = await twoServers();
  const [one, other] = servers;
  const bytes = picture();
  const { body: media } = await one.asHost('POST', '/media', bytes);
  const { body: pack } = await one.asHost('POST', '/packs', { name: 'Shared' });
  const question = (text) => ({ text, answer: 'Yes', media });
  const added = await Promise.all(
    servers.map((server, side) => server.asHost('POST', `/packs/${pack.id}/questions`, question(`Side ${side}?`))),
  );
  // Two edits at the same instant may clash, and then one is refused: neither is lost in silence.
  const kept = added.filter(({ status }) => status === 200).length;
  expect(kept).toBeGreaterThan(0);
  for (const server of servers)
    expect((await server.asHost('GET', '/packs')).body.packs.at(-1)).toMatchObject({ name: 'Shared', quickFire: kept });
  expect((await other.get(`${there.path}/media/${media.id}`, bearer(there.operatorKey))).body).toEqual(bytes);

  await other.asHost('PATCH', `/packs/${pack.id}`, { name: 'Renamed' });
  await desks[0].until(({ operator }) => operator.questions.setup.packs.at(-1).name === 'Renamed');
  await one.asHost('DELETE', `/packs/${pack.id}`);
  await desks[1].until(({ operator }) => operator.questions.setup.packs.every(({ id }) => id !== pack.id));
});

test('a server is killed in mid-round: play goes on within 5 s, the clock runs on, and nothing is lost', async () => {
  const { servers, there, desks, displays, phones } = await building();
  const { clock } = (await there.act('chase.toggleClock')).game.round;
  const presses = Array.from({ length: 20 }, (_, press) => addCash(desks[press % 2]));
  await presses[0];
  await servers[0].kill();
  const killed = performance.now();
  presses.push(addCash(desks[0]));
  expect((await Promise.all(presses)).filter(({ ok }) => !ok)).toEqual([]);
  await everywhere(displays, (view) => view.connected && round(view).answers === 21);
  await everywhere(phones, ({ connected, audience }) => connected && audience.game.round.answers === 21);
  expect(performance.now() - killed).toBeLessThan(5000);
  expect((await there.view()).game.round).toMatchObject({ answers: 21, clock });
  await desks[0].until(({ operator }) => operator.displays === 2 && operator.players.every((one) => one.connected));
});

test('a clock runs on when its room moves to a server that never had it, and stops if all were down', async () => {
  const url = await postgres.database();
  const [one, other] = await Promise.all([spawnServer(url), spawnServer(url)]);
  const room = await newRoomOn(one);
  for (const name of ['North', 'South']) await room.join(name);
  await room.act('room.startGame', { game: 'chase', options: { cashBuilderSeconds: 600 } });
  const { clock } = (await room.act('chase.toggleClock')).game.round;
  await one.kill();
  expect((await roomOn(other, room).view()).game.round.clock).toEqual(clock);
  await other.kill();
  const [{ aliveAt }] = await query(url, 'select "aliveAt" from rooms');
  const { game } = await roomOn(await spawnServer(url), room).view();
  expect(game.round.clock).toEqual({ running: false, left: clock.endsAt - aliveAt, length: 600_000 });
});

test('a server that stalls while it holds the room is cut off, and catches up when it comes round', async () => {
  const { url, servers, here, there, desks, displays } = await building();
  const holding = "select 1 from pg_stat_activity where state = 'idle in transaction' and backend_xid is not null";
  // A pause in the database's write gives time to stop the server with the lock in its hand.
  await query(
    url,
    `create function slow() returns trigger language plpgsql as 'begin perform pg_sleep(1); return new; end';
     create trigger slow before update of head on rooms for each row execute function slow()`,
  );
  const stalled = here.send('chase.addCash');
  const writing = "select 1 from pg_stat_activity where wait_event = 'PgSleep'";
  await expect.poll(() => query(url, writing), { timeout: 20_000 }).toHaveLength(1);
  servers[0].child.kill('SIGSTOP');
  await expect.poll(() => query(url, holding), { timeout: 20_000 }).toHaveLength(1);
  await query(url, "create or replace function slow() returns trigger language plpgsql as 'begin return new; end'");

  expect(await addCash(desks[1])).toMatchObject({ ok: true });
  servers[0].child.kill('SIGCONT');
  const answers = (await stalled).status === 200 ? 2 : 1;
  expect((await there.view()).game.round.answers).toBe(answers);
  await everywhere(displays, (view) => round(view).answers === answers);
});

test('a lost hint is made up for, even when the journal has gone', async () => {
  const { url, servers, there, displays } = await building();
  await displays[0].until((view) => round(view).answers === 0);
  servers[0].child.kill('SIGSTOP');
  await query(
    url,
    "select pg_terminate_backend(pid, 20000) from pg_stat_activity where application_name = 'showcaller'",
  );
  for (let press = 0; press < 3; press++)
    await expect.poll(() => there.send('chase.addCash'), { timeout: 20_000 }).toHaveProperty('status', 200);
  await query(url, 'truncate journal');
  servers[0].child.kill('SIGCONT');
  await displays[0].until((view) => round(view).answers === 3);
});

test('the database crashes and comes back: what was answered stands, and play goes on', async () => {
  const { here, there, desks, displays } = await building();
  expect(await addCash(desks[0])).toMatchObject({ ok: true });
  await postgres.crash();
  const refused = await addCash(desks[1]);
  await postgres.start();
  expect(refused).toMatchObject({ ok: false, error: { code: 'no-answer' } });
  await desks[1].until(({ operator }) => operator.notSaving);

  for (const desk of desks) expect(await addCash(desk)).toMatchObject({ ok: true });
  await everywhere(displays, (view) => round(view).answers === 3);
  await everywhere(desks, ({ operator }) => !operator.notSaving && operator.displays === 2);
  for (const room of [here, there]) expect((await room.view()).game.round.answers).toBe(3);
});
