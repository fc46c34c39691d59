import { EventEmitter } from 'node:events';
import { Fetch } from 'socket.io-client';
import { Lane } from './wire';

/** A body holds several packets, with a record separator between them. */
const eachPacket = (hear) => (body) => body.split('\x1e').forEach((packet) => hear(packet));

/** One long-polling session in memory. Mishaps treat it as they do a `Wire`, and its requests share one lane. */
export class PollingWire {
  readonly up: Lane;
  readonly down: Lane;
  readonly open = { client: true, server: false };
  /** The client's transport. */
  client;
  /** The poll that the server is holding, as it does only while it has nothing to say. */
  private held = null;
  private engine;
  private severed = false;

  constructor(private readonly ends) {
    this.up = new Lane(ends.delay, () => {});
    this.down = new Lane(ends.delay, eachPacket(ends.onLoss));
  }

  get caughtUp() {
    return this.open.client && this.open.server && this.down.clear && this.held !== null;
  }

  /** With a body it is a POST, and otherwise a poll. */
  request(url, body, answered) {
    // After a failed request the client says goodbye, but over the link that has just failed.
    if (!this.open.client) return;
    this.up.carry('', () => {
      if (this.severed) return;
      const socket = { remoteAddress: '127.0.0.1' };
      const fields = { url, method: body ? 'POST' : 'GET', headers: {}, socket, connection: socket, destroy() {} };
      const request = Object.assign(new EventEmitter(), fields);
      if (!this.engine) this.begin();
      if (!body) this.held = request;
      this.engine.handleRequest(request, this.responseTo(request, answered));
      if (!body) return;
      if (this.open.server) eachPacket(this.ends.onArrival)(body);
      request.emit('data', Buffer.from(body));
      request.emit('end');
    });
  }

  cut() {
    this.up.cut();
    this.down.cut();
  }

  refuse() {
    this.closeClient();
  }

  closeClient() {
    if (!this.open.client) return;
    this.open.client = false;
    this.client.onError('The request failed');
  }

  /** A server that holds no poll finds out only when its ping goes unanswered. */
  closeServer() {
    this.severed = true;
    this.open.server = false;
    this.held?.emit('close');
  }

  private begin() {
    this.engine = this.ends.engine();
    this.engine.once('connection', (session) => {
      this.open.server = true;
      session.once('close', () => (this.open.server = false));
    });
  }

  private responseTo(request, answered) {
    let status;
    const response = {
      writeHead: (given) => ((status = given), response),
      end: (text = '') => {
        if (this.held === request) this.held = null;
        this.down.carry(text, () => {
          if (!this.open.client) eachPacket(this.ends.onLoss)(text);
          else if (status === 200) answered(text);
          else this.closeClient();
        });
      },
    };
    return response;
  }

  /** Socket.IO's own polling transport, over whatever wire `connect` gives. */
  static transport(connect: () => PollingWire) {
    return class extends Fetch {
      private readonly wire = Object.assign(connect(), { client: this });

      doPoll() {
        this.wire.request(this.uri(), null, (text) => this.onData(text));
      }

      doWrite(body, sent) {
        this.wire.request(this.uri(), body, sent);
      }

      onClose(details) {
        this.wire.open.client = false;
        super.onClose(details);
      }
    };
  }
}
