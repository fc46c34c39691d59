import type { Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { EventEmitter } from 'node:stream';
import type { Socket as Screen } from 'socket.io';
import type { Sockets } from './sockets';

type Wire = Screen['conn'];

/** Holds it in the set until it closes. */
function keep<T extends EventEmitter>(open: Set<T>, one: T): void {
  open.add(one);
  one.once('close', () => open.delete(one));
}

const allClosed = (open: Iterable<EventEmitter>) =>
  Promise.all([...open].map((one) => new Promise((closed) => one.once('close', closed))));

/** Everything that is connected to a server, and the steps by which it is let go. */
export class Connections {
  private readonly sockets = new Set<Socket>();
  private readonly wires = new Set<Wire>();
  private readonly answers = new Set<ServerResponse>();

  constructor(
    private readonly http: Server,
    private readonly io: Sockets,
  ) {
    http.on('connection', (socket) => {
      keep(this.sockets, socket);
      // Node stops listening for a socket's errors once it asks for an upgrade, and an unheard one ends the process.
      socket.on('error', () => socket.destroy());
    });
    http.on('request', ({ url }, response) => url?.startsWith('/api/') && keep(this.answers, response));
    io.engine.on('connection', (wire: Wire) => keep(this.wires, wire));
  }

  /** A screen takes a refusal as final. Met with silence, it repeats its handshake or press to the next server. */
  takeNoMore(): void {
    this.http.close();
    this.io.engine.on('connection', (wire: Wire) => setImmediate(() => wire.close()));
    const screens = [...this.io.sockets.sockets.values()];
    for (const screen of screens) screen.use(() => {});
    const admitted = new Set(screens.map(({ conn }) => conn));
    for (const wire of this.wires) if (!admitted.has(wire)) wire.close();
  }

  /** Closes each transport behind what it has still to send. After `disconnect()`, a screen would stay away. */
  sendScreensOn(): void {
    for (const wire of this.wires) wire.close();
  }

  /** Resolves once the API's requests under way have been answered. */
  answered(): Promise<unknown> {
    return allClosed(this.answers);
  }

  /** Resolves once every peer has read what it was sent, and hung up. A sleeping phone never does. */
  hangUp(): Promise<unknown> {
    for (const socket of this.sockets) socket.end();
    return allClosed(this.sockets);
  }

  /** Node's own way to do this skips WebSockets. */
  async cut(): Promise<void> {
    for (const socket of this.sockets) socket.destroy();
    await this.io.close();
  }
}
