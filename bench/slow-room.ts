import { io } from 'socket.io-client';
import { Link, type Mirror } from '@/app/_client/link';
import type { Handshake } from '@/lib/protocol';
import type { Random } from '@/lib/random';
import type { startServer } from './server';
import { slowLink, type Delays } from './slow-link';

/** A new connection's run of trips, on the slowest link. */
export const SETTLING = 14_000;

export const share = (flags: boolean[]) => `${((100 * flags.filter(Boolean).length) / flags.length).toFixed(1)}%`;

export function until(link: Link, holds: (mirror: Mirror) => unknown): Promise<number> {
  return new Promise((resolve) => {
    const look = () => holds(link.mirror.getState()) && (stop(), resolve(performance.now()));
    const stop = link.mirror.subscribe(look);
    look();
  });
}

/** A room with a console, a display, and three phones that each have a slow link. All run the pages' own client. */
export async function slowRoom(server: Awaited<ReturnType<typeof startServer>>, delays: () => Delays, random: Random) {
  const { code, operatorKey: key } = await (await server.call('POST', '/rooms')).json();
  const closers: (() => void)[] = [];
  async function screen(auth: Handshake, origin = server.origin) {
    const link = new Link(auth, (options) => io(origin, options));
    closers.push(link.open());
    await until(link, ({ connected }) => connected);
    return link;
  }
  async function phone(name: string) {
    const { id, token } = await (await server.call('POST', `/rooms/${code}/players`, { name }, key)).json();
    const wire = await slowLink(server.origin, delays(), random);
    closers.push(wire.close);
    return { id: id as string, wire, link: await screen({ role: 'player', code, token }, wire.origin) };
  }
  const phones = [await phone('North'), await phone('South'), await phone('East')] as const;
  const [desk, display] = [await screen({ role: 'operator', code, key }), await screen({ role: 'display', code })];
  async function act(action: string, params = {}) {
    const ack = await desk.send({ action, params });
    if (!ack.ok) throw new Error(ack.error.message);
  }
  return { phones, desk, display, act, close: () => closers.reverse().forEach((close) => close()) };
}
