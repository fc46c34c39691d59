import { io, type Socket } from 'socket.io-client';
import { createStore } from 'zustand/vanilla';
import type { Ack, ClientEvents, Command, Handshake, ServerEvents, Update } from '@/lib/protocol';
import type { Reason } from '@/lib/refusal';
import { newId } from './ids';
import { ServerClock } from './server-clock';

/** What the server last said. Only the link writes it. */
export interface Mirror extends Omit<Update, 'cues'> {
  /** True once this connection has brought a view, so a stale screen never passes for a live one. */
  connected: boolean;
  /** Why reconnecting would not help. */
  dismissed: Reason | null;
}

const RESEND_AFTER = 1500;
/** A press older than this is better reported lost than landed by surprise. */
const GIVE_UP_AFTER = 6000;
const PROBE_PATIENCE = 1200;
const FIRST_TRIPS = 8;
const TRIP_EVERY = 5000;
const RETRY_FAULT = 2000;

const NO_ANSWER: Ack = {
  ok: false,
  error: { code: 'no-answer', message: 'No answer from the server. Check whether that counted.' },
};

/** One screen's connection to its room. */
export class Link {
  readonly mirror = createStore<Mirror>(() => ({ connected: false, dismissed: null }));
  readonly code: string;
  readonly clock = new ServerClock();
  private readonly socket: Socket<ServerEvents, ClientEvents>;
  private readonly cueListeners = new Set<(cue: string) => void>();
  private retry?: ReturnType<typeof setTimeout>;

  constructor(auth: Handshake) {
    this.code = auth.code;
    this.socket = io({
      auth,
      autoConnect: false,
      forceNew: true,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      reconnectionDelay: 250,
      reconnectionDelayMax: 1500,
      timeout: 5000,
    });
    this.socket.on('connect', () => void this.synchronise(FIRST_TRIPS));
    this.socket.on('disconnect', () => this.mirror.setState({ connected: false }));
    this.socket.on('dismissed', (dismissed) => this.mirror.setState({ dismissed }));
    this.socket.on('connect_error', ({ data: reason }: Error & { data?: Reason }) => {
      if (!reason) return;
      this.mirror.setState({ dismissed: reason });
      // Socket.IO never retries a refused handshake, but a fault may pass.
      if (reason.code === 'fault') this.retry = setTimeout(() => this.socket.connect(), RETRY_FAULT);
    });
    this.socket.on('update', ({ cues = [], ...views }) => {
      this.mirror.setState({ ...views, connected: true, dismissed: null });
      for (const cue of cues) for (const listener of this.cueListeners) listener(cue);
    });
  }

  /** Returns the function that closes it. */
  open(): () => void {
    this.socket.connect();
    const trips = setInterval(() => void this.synchronise(1), TRIP_EVERY);
    return () => {
      clearInterval(trips);
      clearTimeout(this.retry);
      this.socket.disconnect();
    };
  }

  onCue(listener: (cue: string) => void): () => void {
    this.cueListeners.add(listener);
    return () => this.cueListeners.delete(listener);
  }

  /** Resends under one id until it is answered. The mirror holds the outcome by the time this resolves. */
  async send(command: Omit<Command, 'id'>): Promise<Ack> {
    const id = newId();
    const until = Date.now() + GIVE_UP_AFTER;
    while (this.socket.active && Date.now() < until) {
      // Socket.IO's types lose the answer's type after `timeout`.
      const ack = (await this.socket
        .timeout(RESEND_AFTER)
        .emitWithAck('command', { ...command, id })
        .catch(() => null)) as Ack | null;
      if (ack) return ack;
    }
    return NO_ANSWER;
  }

  /** After a sleep, a dead socket still looks open. This finds out, and skips the wait before reconnecting. */
  async wake(): Promise<void> {
    if (this.mirror.getState().dismissed) return;
    this.clock.forget();
    if (await this.synchronise(1)) await this.synchronise(FIRST_TRIPS);
    else if (this.socket.active) this.socket.disconnect().connect();
  }

  private async synchronise(trips: number): Promise<boolean> {
    try {
      for (let trip = 0; trip < trips && this.socket.connected; trip++) {
        await this.clock.measure(() => this.socket.timeout(PROBE_PATIENCE).emitWithAck('time'));
      }
      return this.socket.connected;
    } catch {
      return false;
    }
  }
}
