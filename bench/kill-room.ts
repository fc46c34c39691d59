import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';
import { received } from '@/lib/patch';
import type { OperatorView, Sent as Update, Views } from '@/lib/protocol';
import type { Reason } from '@/lib/refusal';
import type { startServer } from './server';

export type Server = Awaited<ReturnType<typeof startServer>>;

/** How it is sent: by a script, as a join, or over the console's socket or that of the phone with this number. */
export type Route = 'http' | 'join' | 'console' | number;

export interface Sent {
  id: string;
  route: Route;
  action: string;
  params?: unknown;
  moment?: number;
  /** Left out until it is answered. */
  answer?: { error?: Reason; revision?: number; token?: string };
}

export const accepted = ({ answer }: Sent) => answer !== undefined && !answer.error;

/** A room as its console, its phones and a script see it, through one server's life after another. */
export class KillRoom {
  readonly sent: Sent[] = [];
  /** The latest that the console was shown. */
  view!: OperatorView;
  private server!: Server;
  private sockets = new Map<Route, Socket>();

  private constructor(
    readonly code: string,
    private readonly key: string,
  ) {}

  static async create(server: Server, game: string, phones: number, options = {}): Promise<KillRoom> {
    const made = await server.call('POST', '/rooms', {});
    const { code, operatorKey } = (await made.json()) as { code: string; operatorKey: string };
    const room = Object.assign(new KillRoom(code, operatorKey), { server });
    for (let phone = 0; phone < phones; phone++) await room.join();
    await room.send('http', 'room.setUpGame', { game, options });
    await room.send('http', 'room.startGame', { game });
    for (const { answer } of room.sent) assert.equal(answer?.error, undefined);
    await room.connect(server, phones);
    return room;
  }

  async connect(server: Server, phones = this.sockets.size - 1): Promise<void> {
    this.disconnect();
    this.server = server;
    const dial = (proof: object) =>
      io(server.origin, {
        auth: { code: this.code, ...proof },
        transports: ['websocket'],
        forceNew: true,
        reconnection: false,
      });
    const desk = dial({ role: 'operator', key: this.key });
    const held: Views = {};
    desk.on('update', (update: Update) => {
      this.view = Object.assign(held, received(held, update)).operator ?? this.view;
    });
    this.sockets = new Map([['console', desk]]);
    for (let phone = 0; phone < phones; phone++)
      this.sockets.set(phone, dial({ role: 'player', token: this.sent[phone]?.answer?.token }));
    const shown = (socket: Socket) =>
      new Promise((resolve, reject) => socket.once('update', resolve).once('connect_error', reject));
    await Promise.all([...this.sockets.values()].map(shown));
  }

  disconnect(): void {
    for (const socket of this.sockets.values()) socket.close();
  }

  async read(): Promise<OperatorView> {
    return (await (await this.server.call('GET', `/rooms/${this.code}`, undefined, this.key)).json()) as OperatorView;
  }

  join(): Promise<void> {
    return this.send('join', 'join', { name: `Guest ${this.sent.length}` });
  }

  async send(route: Route, action: string, params?: unknown): Promise<void> {
    const moment = this.sockets.has(route) ? this.view.moment : undefined;
    const sent: Sent = { id: randomUUID(), route, action, params, moment };
    this.sent.push(sent);
    sent.answer = await this.deliver(sent).catch(() => undefined);
  }

  /** Sends it under its own id, and rejects if the server dies first. */
  async deliver({ id, route, action, params, moment }: Sent): Promise<NonNullable<Sent['answer']>> {
    const socket = this.sockets.get(route);
    if (socket) {
      assert(socket.connected);
      return (await socket.timeout(60_000).emitWithAck('command', { id, action, params, moment })) as object;
    }
    const path = `/rooms/${this.code}/${route === 'join' ? 'players' : `actions/${action}`}`;
    const response = await this.server.call('POST', path, params ?? {}, this.key, { 'Idempotency-Key': id });
    const { error, revision, token } = (await response.json()) as NonNullable<Sent['answer']>;
    return { error, revision, token };
  }
}
