import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { clockOffset, tripOf } from '@/lib/timing/sync';
import { timeLink } from '@/server/sockets/link-timing';
import { fakeClock } from './fakes';

function linked() {
  const [clock, conn, trips] = [fakeClock(1000), new EventEmitter(), []];
  const socket = Object.assign(new EventEmitter(), { conn });
  timeLink(socket, clock, (trip) => trips.push(trip));
  async function ping(roundTrip) {
    const packet = { type: 'ping' };
    conn.emit('packetCreate', packet);
    await clock.advance(roundTrip);
    conn.emit('heartbeat');
    return packet.data;
  }
  return { socket, conn, trips, ping };
}

test('a program that does not ask for stamps gets the bare pings that it expects', async () => {
  const { ping, trips } = linked();
  expect([await ping(10), await ping(10), trips]).toEqual([undefined, undefined, []]);
});

test('a stamp gives a screen its offset, and the server the round trip', async () => {
  const { socket, ping, trips } = linked();
  socket.emit('stampPings');
  expect(await ping(30)).toBeUndefined();
  // It left at 1000 and took 15 ms, to a screen whose own clock then read 215.
  expect(clockOffset([tripOf(215, await ping(8))])).toBe(800);
  expect(trips).toEqual([30, 8]);
});

test('asking twice, or answering a ping twice, times nothing more', async () => {
  const { socket, conn, ping, trips } = linked();
  socket.emit('stampPings');
  socket.emit('stampPings');
  await ping(30);
  conn.emit('heartbeat');
  expect(trips).toEqual([30]);
});
