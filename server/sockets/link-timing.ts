import type { Socket } from 'socket.io';
import { stampOf } from '@/lib/timing/sync';
import type { Duration, Instant } from '@/lib/timing/time';
import type { ClientEvents, ServerEvents } from '@/lib/protocol';
import type { Clock } from '../clock';

/**
 * Makes a trip of each of Engine.IO's own pings, which have to be sent anyway. Each tells the screen when the answer to
 * the one before arrived, and how long that had taken. Engine.IO lets a ping carry text, but has no option for it.
 */
function stampPings(connection: Socket['conn'], clock: Clock, timed: (trip: Duration) => void): void {
  let pinged: Instant | null = null;
  let stamp: string | undefined;
  connection.on('packetCreate', (packet: { type: string; data?: unknown }) => {
    if (packet.type !== 'ping') return;
    packet.data = stamp;
    pinged = clock.now();
  });
  connection.on('heartbeat', () => {
    if (pinged === null) return;
    const now = clock.now();
    stamp = stampOf(now, now - pinged);
    timed(now - pinged);
    pinged = null;
  });
}

/** Tells a screen the time, and times its link's round trips. */
export function timeLink(socket: Socket<ClientEvents, ServerEvents>, clock: Clock, timed: (trip: Duration) => void) {
  let told: Instant | null = null;
  socket.on('time', (...sent: unknown[]) => {
    // Whatever the types say, a client can send any arguments and no ack.
    const ack = sent.at(-1);
    told = clock.now();
    if (typeof ack === 'function') (ack as (now: Instant) => void)(told);
  });
  socket.on('heard', () => {
    if (told !== null) timed(clock.now() - told);
    told = null;
  });
  socket.once('stampPings', () => stampPings(socket.conn, clock, timed));
}
