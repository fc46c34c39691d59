import { io, type ManagerOptions, type Socket, type SocketOptions } from 'socket.io-client';
import { createStore } from 'zustand/vanilla';
import { TRIPS_KEPT } from '@/lib/timing/sync';
import { MAX_MESSAGE_BYTES } from '@/lib/message-limit';
import { changedBy } from '@/lib/patch';
import type { Ack, ClientEvents, Command, Handshake, ServerEvents, Views } from '@/lib/protocol';
import { PROTOCOL } from '@/lib/protocol-version';
import { plainly, type Reason, type RefusalCode } from '@/lib/refusal';
import type { SpeakerReport } from '@/lib/room/stage/speakers';
import { t } from '../_language/say';
import { newId } from './ids';
import { ServerClock } from './server-clock';
import { avoidSilentTransports, TRANSPORTS } from './transports';

/** What the server last said. Only the link writes it. */
export interface Mirror extends Views {
  /** True once this connection has brought a view, so a stale screen never passes for a live one. */
  connected: boolean;
  /** Why the server turned this screen away. The link tries again only if that may pass. */
  dismissed: Reason | null;
  /** The build that the server's pages come from. */
  build: string | null;
}

/** Makes the socket. Outside a browser it has to name the server. */
export type Dial = (options: Partial<ManagerOptions & SocketOptions>) => Socket<ServerEvents, ClientEvents>;

const RESEND_AFTER = 1500;
/** A press older than this is better reported lost than landed by surprise. */
const GIVE_UP_AFTER = 6000;
/** Longer than the round trip of any link that can be played on, and short enough to be back within 2 s of waking. */
const PROBE_PATIENCE = 700;
/** Between a new connection's trips. It spreads the load when a whole room reconnects. */
const FIRST_TRIPS_EVERY = 30;
const TRIP_PATIENCE = 2000;
const RETRY_REFUSED = 2000;
/** Refusals of a handshake that time may cure. */
const PASSING: RefusalCode[] = ['fault', 'too-fast', 'room-full'];
/** What Socket.IO and the command's id add to a message, at most. */
const ENVELOPE_BYTES = 100;

const utf8 = new TextEncoder();

export const mayPass = ({ code }: Reason): boolean => PASSING.includes(code);

const LIVE = { connected: true, dismissed: null };

const failed = (code: RefusalCode, message: string): Ack => ({ ok: false, error: { code, message } });

/** One screen's connection to its room. */
export class Link {
  readonly mirror = createStore<Mirror>(() => ({ connected: false, dismissed: null, build: null }));
  readonly code: string;
  readonly clock = new ServerClock();
  private readonly socket: Socket<ServerEvents, ClientEvents>;
  private readonly cueListeners = new Set<(cue: string) => void>();
  private retry?: ReturnType<typeof setTimeout>;
  private nextTrip?: ReturnType<typeof setTimeout>;
  /** Changes when timing starts afresh or stops, which ends the run of trips before. */
  private run = 0;

  constructor(auth: Handshake, dial: Dial = io) {
    this.code = auth.code;
    this.socket = dial({
      auth: { ...auth, protocol: PROTOCOL },
      autoConnect: false,
      forceNew: true,
      ...TRANSPORTS,
      reconnectionDelay: 250,
      reconnectionDelayMax: 1500,
    });
    avoidSilentTransports(this.socket.io);
    this.socket.on('connect', () => {
      this.socket.io.engine.on('packet', ({ type, data }) => type === 'ping' && this.clock.pinged(data as string));
      this.socket.emit('stampPings');
      void this.getInStep(this.stopTrips());
    });
    this.socket.on('disconnect', () => {
      this.stopTrips();
      this.mirror.setState({ connected: false, sounding: false });
    });
    this.socket.on('hello', (build) => this.mirror.setState({ build }));
    this.socket.on('dismissed', (dismissed) => this.mirror.setState({ dismissed }));
    this.socket.on('connect_error', ({ data: reason }: Error & { data?: Reason }) => {
      if (!reason) return;
      this.mirror.setState({ dismissed: plainly(reason) });
      // Socket.IO never retries a refused handshake, so this does.
      if (mayPass(reason)) this.retry = setTimeout(() => this.socket.connect(), RETRY_REFUSED);
    });
    this.socket.on('update', (sent) => {
      this.mirror.setState(Object.assign(changedBy(this.mirror.getState(), sent), LIVE));
      for (const cue of sent.cues ?? []) for (const listener of this.cueListeners) listener(cue);
    });
  }

  /** Returns the function that closes it. */
  open(): () => void {
    this.socket.connect();
    return () => {
      clearTimeout(this.retry);
      this.socket.disconnect();
    };
  }

  offerSpeaker(report: SpeakerReport): void {
    this.socket.emit('speaker', report);
  }

  onCue(listener: (cue: string) => void): () => void {
    this.cueListeners.add(listener);
    return () => this.cueListeners.delete(listener);
  }

  /** Resends under one id until it is answered. The mirror holds the outcome by the time this resolves. */
  async send(command: Omit<Command, 'id'>): Promise<Ack> {
    // The server would cut the link without a word, and again at each resend.
    if (utf8.encode(JSON.stringify(command)).length + ENVELOPE_BYTES > MAX_MESSAGE_BYTES)
      return failed(
        'too-large',
        t('That is too much to send at once: the limit is {most} bytes.', { most: MAX_MESSAGE_BYTES }),
      );
    const id = newId();
    const until = Date.now() + GIVE_UP_AFTER;
    while (this.socket.active && Date.now() < until) {
      // Socket.IO's types lose the answer's type after `timeout`.
      const ack = (await this.socket
        .timeout(RESEND_AFTER)
        .emitWithAck('command', { ...command, id })
        .catch(() => null)) as Ack | null;
      if (ack) return ack.ok ? ack : { ok: false, error: plainly(ack.error) };
    }
    return failed('no-answer', t('No answer from the server. Check whether that counted.'));
  }

  /** After a sleep, a dead socket still looks open. This finds out, and skips the wait before reconnecting. */
  async wake(): Promise<void> {
    if (this.mirror.getState().dismissed) return;
    this.clock.doubt();
    const run = this.stopTrips();
    const alive = this.socket.connected && (await this.trip(PROBE_PATIENCE));
    if (run !== this.run) return;
    if (alive) void this.getInStep(run);
    else if (this.socket.active) this.socket.disconnect().connect();
  }

  private stopTrips(): number {
    clearTimeout(this.nextTrip);
    this.clock.forgetPing();
    return ++this.run;
  }

  /** One trip at a time, since the server times each until it hears back. After these, its pings are enough. */
  private async getInStep(run: number, made = 0): Promise<void> {
    await this.trip(TRIP_PATIENCE);
    if (run === this.run && made < TRIPS_KEPT)
      this.nextTrip = setTimeout(() => void this.getInStep(run, made + 1), FIRST_TRIPS_EVERY);
  }

  private async trip(patience: number): Promise<boolean> {
    try {
      await this.clock.measure(() => this.socket.timeout(patience).emitWithAck('time'));
      this.socket.emit('heard');
      return true;
    } catch {
      return false;
    }
  }
}
