import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import { games } from '@/lib/games';
import { localAddress, phoneAddresses, type Listening } from './addresses';
import { createApi } from './api';
import { openDataFolder } from './data-folder';
import { loadLibrary } from './library';
import type { Pages } from './pages';
import { Rooms } from './rooms/rooms';
import { causeOf, systemClock, type Services } from './rooms/services';
import { secureRandom } from './secrets';
import { createSockets, outletOf, serveSockets } from './sockets';

export interface ServeOptions extends Listening {
  data: string;
  questions: string;
}

/** How often to look whether the laptop has joined another network. */
const NETWORK_CHECK = 5000;

async function listen(http: Server, { port, host }: Listening): Promise<number> {
  try {
    await once(http.listen({ port, host }), 'listening');
    return (http.address() as AddressInfo).port;
  } catch (fault) {
    const explanations: Record<string, string> = {
      EADDRINUSE: `Port ${port} is taken, perhaps by another Showcaller. Stop that, or choose another with --port.`,
      EACCES: `This user may not listen on port ${port}. Choose another with --port.`,
      EADDRNOTAVAIL: `${host} is not an address of this machine. Check --host.`,
    };
    const explanation = explanations[(fault as NodeJS.ErrnoException).code ?? ''];
    throw new Error(explanation ?? `Cannot listen on port ${port}: ${causeOf(fault)}`, { cause: fault });
  }
}

/** Puts the server together and starts it. A start that fails leaves nothing open, and says why in one line. */
export async function serve(options: ServeOptions, startPages: () => Promise<Pages>) {
  const library = await loadLibrary(options.questions);
  const { store, hostKey } = await openDataFolder(options.data);
  const site = { games, library, addresses: [] as string[] };
  const report = (what: string, fault: unknown) => console.error(`${what}:`, fault);
  const services: Services = { store, site, report, clock: systemClock, random: secureRandom };

  let pages: Pages;
  const http = createServer((request, response) => {
    if (request.url?.startsWith('/api/')) void api(request, response);
    else pages.handle(request, response);
  });
  http.on(
    'upgrade',
    (request, socket, head) => request.url?.startsWith('/socket.io/') || pages.upgrade(request, socket, head),
  );
  const io = createSockets(http, options.publicUrl);
  const rooms = new Rooms(services, outletOf(io));
  const api = getRequestListener(createApi({ rooms, services, hostKey, publicUrl: options.publicUrl }).fetch, {
    overrideGlobalObjects: false,
  });
  serveSockets(io, rooms, systemClock);

  let networkCheck: NodeJS.Timeout | undefined;
  async function close() {
    clearInterval(networkCheck);
    const closed = io.close();
    http.closeAllConnections();
    await closed;
    await rooms.close();
    await store.close();
  }

  try {
    pages = await startPages();
    const listening = { ...options, port: await listen(http, options) };
    site.addresses = phoneAddresses(listening, networkInterfaces());
    networkCheck = setInterval(() => {
      const addresses = phoneAddresses(listening, networkInterfaces());
      if (addresses.join() === site.addresses.join()) return;
      site.addresses = addresses;
      rooms.redraw();
    }, NETWORK_CHECK);
    return { local: localAddress(listening), addresses: site.addresses, hostKey, library, close };
  } catch (fault) {
    await close();
    throw fault;
  }
}
