import { describe, expect, test } from 'vitest';
import { FULL_LOAD, MANY_SHOWS } from '@/server/guard/capacity';
import { Load } from '@/server/monitor/load';
import { metricsOf, newRoomOn } from '../server/client';
import { fakeClock } from '../server/fakes';
import { openConsole, openDisplay, openPhone, startServer } from '../server/support';
import { codeOf, many } from './support';

/** A server with this many shows under way, and as many rooms that nobody is in. The test sets its load. */
async function serverWith(shows) {
  const load = { sustained: 0 };
  const server = await startServer({ load });
  const rooms = await many(2 * shows, () => newRoomOn(server));
  await Promise.all(rooms.map((room, place) => (place < shows ? openDisplay(room) : room.view())));
  const [room] = rooms;
  const knock = (name) => Promise.all([server.asHost('POST', '/rooms'), server.post(`${room.path}/players`, { name })]);
  return { load, server, room, knock };
}

test('a full server turns away new rooms and joins, counts them, and takes them again once it has time', async () => {
  const { load, server, room, knock } = await serverWith(MANY_SHOWS);
  load.sustained = FULL_LOAD.join;
  const answers = await knock('Ann');
  expect(answers.map(({ status, headers, body }) => [status, headers['retry-after'], body.error])).toEqual([
    [503, '10', { code: 'server-busy', message: expect.stringContaining('too busy to start another room') }],
    [503, '10', { code: 'server-busy', message: expect.stringContaining('too busy to let anyone else join') }],
  ]);
  expect((await room.view()).players).toEqual([]);
  expect(await metricsOf(server)).toMatchObject({
    'showcaller_turned_away_total{newcomer="room"}': 1,
    'showcaller_turned_away_total{newcomer="join"}': 1,
  });
  load.sustained = FULL_LOAD.join - 0.01;
  expect((await knock('Ann')).map(codeOf)).toEqual(['server-busy', 'accepted']);
  load.sustained = FULL_LOAD.room - 0.01;
  expect((await knock('Bo')).map(codeOf)).toEqual(['accepted', 'accepted']);
});

test('whoever is already in a show gets into a full server, and plays on', async () => {
  const { load, room, knock } = await serverWith(MANY_SHOWS);
  const attempt = { 'idempotency-key': 'an attempt whose answer was lost' };
  const ann = await room.join('Ann', attempt);
  load.sustained = 1;
  expect((await knock('Bo')).map(codeOf)).toEqual(['server-busy', 'server-busy']);
  expect(await room.join('Ann', attempt)).toEqual(ann);
  // This is what offers a phone that has lost its token the way back to its seat.
  expect((await knock('Ann')).map(codeOf)).toEqual(['server-busy', 'name-taken']);
  const [desk] = await Promise.all([openConsole(room), openPhone(room, ann), openDisplay(room)]);
  expect(await desk.send('room.addPlayer', { name: 'Cy' })).toMatchObject({ ok: true });
});

test.each([1, MANY_SHOWS - 1])('with %i shows, no load turns anyone away', async (shows) => {
  const { load, knock } = await serverWith(shows);
  load.sustained = 1;
  expect((await knock('Ann')).map(codeOf)).toEqual(['accepted', 'accepted']);
});

describe('the load', () => {
  const times = (count, share) => Array(count).fill(share);

  test.each([
    ['a busy start', times(5, 1), 0],
    ['a burst', [...times(10, 0.2), ...times(5, 1)], 0.2],
    ['six busy seconds', [...times(10, 0.2), ...times(6, 0.95)], 0.95],
    ['one quiet second among busy ones', [...times(10, 0.95), 0], 0.95],
    ['five quiet seconds after busy ones', [...times(10, 1), ...times(5, 0.3)], 0.3],
  ])('after %s', async (_, readings, sustained) => {
    const [clock, left] = [fakeClock(), [...readings]];
    const load = new Load(clock, () => left.shift());
    await clock.advance(1000 * readings.length);
    expect(load.sustained).toBe(sustained);
  });

  test('an hour’s stall or sleep is one reading', async () => {
    const clock = fakeClock();
    const load = new Load(clock, () => 1);
    clock.skip(3_600_000);
    await clock.advance(0);
    expect(load.sustained).toBe(0);
  });

  test('is read from the event loop, which a test that never waits keeps busy', async () => {
    const clock = fakeClock();
    const load = new Load(clock);
    await clock.advance(10_000);
    expect(load.sustained).toBe(1);
  });
});
