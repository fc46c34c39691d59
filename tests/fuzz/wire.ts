import { EventEmitter } from 'node:events';
import { WebSocket } from 'socket.io-client';

/** One direction of a connection. Like TCP it keeps order, and once it loses something it loses all that follows. */
export class Lane {
  /** Nothing arrives before this. */
  heldUntil = 0;
  dead = false;
  private readonly queue = [];
  private timer;

  constructor(
    private readonly delay: () => number,
    private readonly lost: (text: string) => void,
  ) {}

  get clear() {
    return !this.dead && this.queue.length === 0;
  }

  carry(text, arrive) {
    if (this.dead) return this.lost(text);
    this.queue.push({ text, arrive, at: Date.now() + this.delay() });
    this.pump();
  }

  cut() {
    this.dead = true;
    for (const { text } of this.queue.splice(0)) this.lost(text);
  }

  private pump() {
    const due = () => Math.max(this.queue[0].at, this.heldUntil) - Date.now();
    if (this.timer || this.queue.length === 0) return;
    this.timer = setTimeout(() => {
      this.timer = null;
      while (this.queue.length > 0 && due() <= 0) this.queue.shift().arrive();
      this.pump();
    }, due());
  }
}

/** A WebSocket in memory, between the real Socket.IO client and server. */
export class Wire {
  readonly up: Lane;
  readonly down: Lane;
  /** Each end finds out for itself that the connection is over. */
  readonly open = { client: true, server: false };
  /** As a browser's WebSocket. */
  readonly client;
  /** As the `ws` package's. */
  private readonly server;

  constructor({ delay, engine, onArrival, onLoss }) {
    this.up = new Lane(delay, () => {});
    this.down = new Lane(delay, onLoss);
    this.client = {
      send: (text) =>
        this.up.carry(text, () => {
          if (!this.open.server) return;
          onArrival(text);
          this.server.emit('message', text, false);
        }),
      close: () => {
        this.open.client = false;
        this.up.carry('', () => this.closeServer());
      },
    };
    this.server = Object.assign(new EventEmitter(), {
      send: (text, sent) => {
        this.down.carry(text, () => (this.open.client ? this.client.onmessage({ data: text }) : onLoss(text)));
        process.nextTick(sent);
      },
      close: () => {
        this.open.server = false;
        this.down.carry('', () => this.closeClient());
      },
    });
    this.up.carry('', () => {
      this.down.carry('', () => this.open.client && this.client.onopen());
      this.open.server = true;
      // As Engine.IO takes a connection once it has been upgraded.
      const socket = { remoteAddress: '127.0.0.1' };
      const request = { _query: { EIO: '4', transport: 'websocket' }, headers: {}, socket, connection: socket };
      engine().onWebSocket(request, socket, this.server);
    });
  }

  /** Both ends are there, and all that the server has sent has arrived. */
  get caughtUp() {
    return this.open.client && this.open.server && this.down.clear;
  }

  /** Goes silent both ways, and neither end is told. */
  cut() {
    this.up.cut();
    this.down.cut();
  }

  /** Tells the client that it could not connect. */
  refuse() {
    if (this.open.client) this.client.onerror(new Error('unreachable'));
  }

  closeClient() {
    if (!this.open.client) return;
    this.open.client = false;
    this.client.onclose({});
  }

  closeServer() {
    if (!this.open.server) return;
    this.open.server = false;
    this.server.emit('close');
  }

  /** Socket.IO's own WebSocket transport, over whatever wire `connect` gives. */
  static transport(connect: () => Wire) {
    return class extends WebSocket {
      createSocket() {
        return connect().client;
      }
    };
  }
}
