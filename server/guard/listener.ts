import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import { HEADERS_WITHIN, MAX_CONNECTIONS_AN_ADDRESS, REQUEST_WITHIN } from '@/lib/limits';
import type { Pages } from '../http/pages';
import { addressOf, isProxy, networkOf } from './address';
import type { TooFast } from './allowance';
import { secureAnswer, securePage } from './headers';
import { Turnstile } from './turnstile';
import { preferredLanguage } from '@/lib/language/languages';
import type { Say } from '@/lib/language/translator';
import type { Site } from '@/lib/room/room';
import { turnAwayOldBrowser } from '../http/old-browsers';

const FILES_A_TURN = 8;
const STATIC_FILE = /^\/(_next\/static\/|phrases\/|faces\.svg$)/;

function refuse(response: ServerResponse, { seconds, message }: TooFast, say: Say): void {
  response.writeHead(429, { 'Retry-After': seconds, 'Content-Type': 'text/plain; charset=utf-8' }).end(say(message));
}

/** One machine must not use up the process's open files. A proxy's connections are everybody's. */
export function limitConnections(http: Server, publicUrl: string | undefined, most = MAX_CONNECTIONS_AN_ADDRESS): void {
  const open = new Map<string, number>();
  http.on('connection', (socket) => {
    const peer = socket.remoteAddress ?? '';
    if (isProxy(peer, publicUrl)) return;
    const address = networkOf(peer);
    const count = open.get(address) ?? 0;
    if (count >= most) return void socket.destroy();
    open.set(address, count + 1);
    socket.once('close', () => {
      const left = (open.get(address) ?? 0) - 1;
      if (left > 0) open.set(address, left);
      else open.delete(address);
    });
  });
}

/** The HTTP server, with its headers, deadlines and queues. `pages` is not asked for until a request comes. */
export function createListener(
  api: RequestListener,
  pages: () => Pages,
  publicUrl: string | undefined,
  translator: Site['translator'],
): Server {
  // Drawing a page is the dearest thing that a stranger can ask for.
  const [drawn, files] = [new Turnstile(1), new Turnstile(FILES_A_TURN)];
  const deadlines = {
    headersTimeout: HEADERS_WITHIN,
    requestTimeout: REQUEST_WITHIN,
    connectionsCheckingInterval: 1000,
  };
  const http = createServer(deadlines, (request, response) => {
    secureAnswer(response);
    if (request.url?.startsWith('/api/')) return api(request, response);
    const turnstile = STATIC_FILE.test(request.url ?? '') ? files : drawn;
    void turnstile.pass(addressOf(request, publicUrl)).then((crowded) => {
      const spoken = translator(preferredLanguage(request.headers['accept-language']));
      if (crowded) return refuse(response, crowded, spoken.say);
      if (request.socket.destroyed) return;
      securePage(request, response, publicUrl, pages().build === '');
      if (!turnAwayOldBrowser(request, response, spoken)) pages().handle(request, response);
    });
  });
  limitConnections(http, publicUrl);
  return http;
}
