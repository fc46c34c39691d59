import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { dirname } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { games } from '@/lib/games';
import { localAddress, phoneAddresses, type Listening } from './addresses';
import { createApi } from '../http/api';
import { Peers } from '../rooms/peers';
import { Connections } from '../sockets/connections';
import { Capacity } from '../guard/capacity';
import { Door } from '../guard/door';
import { createListener } from '../guard/listener';
import { Traffic } from '../guard/traffic';
import { Eraser } from '../host/eraser';
import { Retention } from '../host/retention';
import { MediaSweeper } from '../library/media-sweeper';
import { asUtf8, loadLibrary } from '../library/files';
import { Health } from '../monitor/health';
import { Load } from '../monitor/load';
import { createLog, type LogOptions } from '../monitor/log';
import { Monitor } from '../monitor/monitor';
import { socketTransport } from '../broadcast/socket-transport';
import { openLibrary } from '../library/library';
import type { Pages } from '../http/pages';
import { Rooms } from '../rooms/rooms';
import { causeOf } from '../faults';
import type { Services } from '../services';
import { secureRandom } from '../secrets';
import { createSockets, serveSockets } from '../sockets/sockets';
import { translatorsIn } from '../translators';
import { stop } from './stop';
import { openStorage, type StorageOptions } from '../store/open';

export interface ServeOptions extends Listening, StorageOptions, LogOptions {
  questions: string;
  /** The folder of the bundled shows. */
  bundled: string;
  /** The folder of the catalogues. */
  languages: string;
  /** In MB, for all pictures and clips. */
  uploadQuota?: number;
  /** In place of the event loop's own. */
  load?: Pick<Load, 'sustained'>;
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

/** Some systems refuse to list their adapters, and the show can go on without. */
function adapters(): ReturnType<typeof networkInterfaces> {
  try {
    return networkInterfaces();
  } catch {
    return {};
  }
}

/** Puts the server together and starts it. A start that fails leaves nothing open, and says why in one line. */
export async function serve(options: ServeOptions, startPages: () => Promise<Pages>) {
  const files = await loadLibrary(
    options.questions,
    options.questions === dirname(options.bundled) ? asUtf8 : undefined,
  );
  const { store, cluster, clock, hostKey, place, notices = [], backUpDaily } = await openStorage(options);
  const hostLibrary = await openLibrary(store, files, options.uploadQuota).catch(async (fault: unknown) => {
    await store.close();
    throw new Error(`Cannot read what is stored in ${place}: ${causeOf(fault)}`, { cause: fault });
  });
  const library = hostLibrary.packs;
  const site = { games, library, translator: translatorsIn(options.languages), addresses: [] as string[] };
  const monitor = new Monitor(createLog(options), games);
  const { log } = monitor;
  for (const notice of notices) log.warn(notice);
  const report: Services['report'] = (...fault) => monitor.report(...fault);
  const services: Services = { store, cluster, site, report, monitor, clock, random: secureRandom };

  let pages: Pages;
  const http = createListener(
    (request, response) => void api(request, response),
    () => pages,
    options.publicUrl,
    site.translator,
  );
  http.on(
    'upgrade',
    (request, socket, head) => request.url?.startsWith('/socket.io/') || pages.upgrade(request, socket, head),
  );
  const io = createSockets(http, options.publicUrl);
  const connections = new Connections(http, io);
  const rooms = new Rooms(services, socketTransport(io), (keys) => library.noteAsked(keys, clock.now()));
  library.onChange = () => rooms.redraw();
  const peers = cluster && new Peers(cluster, services, rooms, library);
  const eraser = new Eraser(services, rooms, new MediaSweeper(store, files.packs));
  const retention = new Retention(services, rooms, eraser, backUpDaily);
  const door = new Door(rooms, clock, options.publicUrl, hostKey);
  const load = new Load(clock);
  const capacity = new Capacity(options.load ?? load, rooms, monitor.metrics);
  const health = new Health(clock, log);
  if (cluster) void health.watch(() => cluster.revisions([]));
  const scrape = () =>
    monitor.metrics.scrape({
      rooms: rooms.opened.length,
      screens: [...io.sockets.sockets.values()].map(({ data }) => data.viewer.role),
    });
  const { bundled, publicUrl } = options;
  const api = getRequestListener(
    createApi({ rooms, eraser, door, capacity, services, library: hostLibrary, health, scrape, bundled, publicUrl })
      .fetch,
    {
      overrideGlobalObjects: false,
    },
  );

  let networkCheck: NodeJS.Timeout | undefined;
  let closing: Promise<void> | undefined;
  async function shut() {
    log.info('Stopping');
    clearInterval(networkCheck);
    health.stop();
    load.stop();
    peers?.close();
    const cleared = retention.close();
    await stop({
      connections,
      rooms,
      monitor,
      closeStore: () => Promise.all([hostLibrary.importer.close(), cleared]).then(() => store.close()),
    });
    log.info('Stopped');
  }
  const close = () => (closing ??= shut());

  try {
    pages = await startPages();
    serveSockets(io, door, new Traffic(clock, options.publicUrl), services, pages.build, monitor);
    const listening = { ...options, port: await listen(http, options) };
    http.on('error', (fault) => report('A connection could not be accepted', fault));
    site.addresses = phoneAddresses(listening, adapters());
    networkCheck = setInterval(() => {
      const addresses = phoneAddresses(listening, adapters());
      if (addresses.join() === site.addresses.join()) return;
      site.addresses = addresses;
      rooms.redraw();
    }, NETWORK_CHECK);
    log.info({ port: listening.port, store: place }, 'Started');
    return { local: localAddress(listening), addresses: site.addresses, hostKey, place, notices, library, close };
  } catch (fault) {
    await close();
    throw fault;
  }
}
