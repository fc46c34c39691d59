import { readFile } from 'node:fs/promises';
import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';

export interface Pages {
  /** Names this build of them. Empty in development, where pages reload by themselves. */
  build: string;
  handle(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

export async function startNext(dir: string, dev: boolean): Promise<Pages> {
  // Next reads these as it loads.
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production', NEXT_TELEMETRY_DISABLED: '1' });
  const { default: next } = await import('next');
  // Next listens for upgrades on whatever server it is given, and would end Socket.IO's. This one never listens.
  const decoy = createServer();
  const app = next({ dir, dev, httpServer: decoy, quiet: !dev });
  await app.prepare();
  const handle = app.getRequestHandler();
  if (dev) {
    // Next starts listening at its first request. Pages left open over a restart make none, and would stop reloading.
    const first = Object.assign(new IncomingMessage(new Socket()), { method: 'HEAD', url: '/icon.svg' });
    void handle(first, new ServerResponse(first));
  }
  return {
    build: dev ? '' : await readFile(join(dir, '.next/BUILD_ID'), 'utf8'),
    handle: (request, response) => void handle(request, response),
    upgrade(request, socket, head) {
      if (!dev || !decoy.emit('upgrade', request, socket, head)) socket.destroy();
    },
  };
}
