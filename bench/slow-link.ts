import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { Random } from '@/lib/random';

export interface Delays {
  /** One way, in milliseconds. */
  base: number;
  /** The mean of the exponential delay that is added to each message. */
  jitter: number;
}

/** A loopback proxy that delays each direction, and keeps the order of its bytes as TCP does. */
export async function slowLink(origin: string, { base, jitter }: Delays, random: Random) {
  const sockets = new Set<Socket>();
  const dead = new WeakSet<Socket>();

  function carry(from: Socket, to: Socket, delivered?: (bytes: Buffer) => void) {
    const queue: { due: number; bytes: Buffer | null }[] = [];
    function deliver() {
      while (queue[0] && queue[0].due <= performance.now()) {
        const { bytes } = queue.shift()!;
        if (dead.has(from)) continue;
        if (bytes) delivered?.(bytes);
        void (bytes ? to.write(bytes) : to.end());
      }
      if (queue[0]) setTimeout(deliver, queue[0].due - performance.now());
    }
    function take(bytes: Buffer | null) {
      const delay = base - jitter * Math.log(1 - random());
      if (queue.push({ due: performance.now() + delay, bytes }) === 1) setTimeout(deliver, delay);
    }
    sockets.add(from.setNoDelay());
    from.on('data', take).on('end', () => take(null));
    from.on('error', () => to.destroy());
  }

  const proxy = createServer({ allowHalfOpen: true }, (phone) => {
    const server = connect({ port: Number(new URL(origin).port), host: '127.0.0.1', allowHalfOpen: true });
    carry(phone, server, (bytes) => link.onArrival(bytes));
    carry(server, phone);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  const link = {
    origin: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    /** Hears what reaches the server. */
    onArrival: (_: Buffer): void => {},
    /** The open connections go silent, with no word to either end. New ones work. */
    goDead: () => sockets.forEach((socket) => dead.add(socket)),
    close() {
      proxy.close();
      sockets.forEach((socket) => socket.destroy());
    },
  };
  return link;
}
