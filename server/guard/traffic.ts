import type { Socket } from 'socket.io';
import { msg } from '@/lib/language/words';
import {
  BYTES_A_MESSAGE,
  COMMANDS,
  CUT_DISPLAYS,
  HANDSHAKE_COST,
  MAX_DISPLAYS,
  MAX_DISPLAYS_AN_ADDRESS,
  MAX_SOCKETS_A_TOKEN,
  MESSAGES,
  MESSAGES_UNPROVEN,
} from '@/lib/limits';
import { reasonOf, Refusal } from '@/lib/refusal';
import { isLocal } from './access';
import type { Viewer } from '../broadcast/viewer';
import type { Clock } from '../clock';
import { addressOf } from './address';
import { Allowance, Recent, TooFast } from './allowance';
import type { Say } from '@/lib/language/translator';

type Connection = Socket['conn'];

interface Wire {
  shaken: boolean;
  /** Null for an operator, who has no limits. */
  messages: Allowance | null;
  commands: Allowance | null;
  onCut?: () => void;
}

const CROWDED_OUT = new Refusal(
  'too-many-screens',
  msg('This player is open in too many other tabs. Reload to play here.'),
);

/** Cuts the transport, which a page takes for a dropped link: it comes back by itself, as the same player. */
function cut(connection: Connection): void {
  const { socket } = connection.transport as unknown as { socket?: { terminate(): void } };
  connection.close(true);
  // A WebSocket that is closed politely is read for another 30 s.
  socket?.terminate();
}

/** How much each socket may send, and how many there may be. */
export class Traffic {
  private readonly wires = new WeakMap<Connection, Wire>();
  private readonly senders = new Recent(() => this.allowances());
  private readonly cutDisplays = new Recent(() => new Allowance(CUT_DISPLAYS, this.clock));
  /** Open sockets by what they count against, the oldest first. */
  private readonly groups = new Map<string, Set<Socket>>();

  constructor(
    private readonly clock: Clock,
    private readonly publicUrl: string | undefined,
  ) {}

  /** Counts packets below Socket.IO, before they are parsed and whether or not they are events that we know. */
  watch(connection: Connection): void {
    const wire: Wire = { shaken: false, messages: new Allowance(MESSAGES_UNPROVEN, this.clock), commands: null };
    this.wires.set(connection, wire);
    connection.on('packet', ({ data }: { data?: { length?: number } }) => {
      if (!wire.messages?.spend(1 + Math.floor((data?.length ?? 0) / BYTES_A_MESSAGE))) return;
      wire.onCut?.();
      cut(connection);
    });
  }

  /** With one handshake each, a connection cannot change roles or renew its allowance. */
  greet(socket: Socket): Refusal | null {
    const wire = this.wireOf(socket);
    if (wire.shaken) return new Refusal('bad-command', msg('A connection has one handshake.'));
    wire.shaken = true;
    return null;
  }

  /** For a socket whose proof holds. */
  admit(socket: Socket, code: string, viewer: Viewer, say: Say): Refusal | null {
    const wire = this.wireOf(socket);
    if (viewer.role === 'display') return this.admitDisplay(socket, code);
    if (viewer.role === 'operator') return (wire.messages = null);
    const sender = `${code} ${JSON.stringify(viewer)}`;
    const shared = this.senders.use(sender);
    const wait = shared.messages.spend(HANDSHAKE_COST);
    if (wait > 0) return new TooFast(msg('This phone has been sending too fast.'), wait);
    Object.assign(wire, shared);
    // The oldest makes way, since it may be a dead link that nobody has noticed yet.
    const [oldest] = this.groups.get(sender) ?? [];
    if (oldest && this.count(sender) >= MAX_SOCKETS_A_TOKEN) {
      this.groups.get(sender)?.delete(oldest);
      oldest.emit('dismissed', reasonOf(CROWDED_OUT, say));
      oldest.conn.close();
    }
    this.enrol(sender, socket);
    return null;
  }

  command(socket: Socket): Refusal | null {
    const wait = this.wireOf(socket).commands?.spend();
    return wait ? new TooFast(msg('That is too many presses at once.'), wait) : null;
  }

  private admitDisplay(socket: Socket, code: string): Refusal | null {
    const address = addressOf(socket.request, this.publicUrl);
    // A display proves nothing, so only its address can answer for it.
    const cuts = this.cutDisplays.use(address);
    const wait = cuts.wait();
    if (wait > 0) return new TooFast(msg('Displays on this network have been sending too fast.'), wait);
    const nearby = `${code} ${address}`;
    // Whoever fills the room with displays must not keep the laptop's own off the projector.
    const full = this.count(code) >= MAX_DISPLAYS && !isLocal(socket.request, this.publicUrl);
    if (full || this.count(nearby) >= MAX_DISPLAYS_AN_ADDRESS)
      return new Refusal(
        'room-full',
        msg('This room has too many displays open. This one will start when another closes.'),
      );
    Object.assign(this.wireOf(socket), this.allowances(), { onCut: () => cuts.spend() });
    this.enrol(code, socket);
    this.enrol(nearby, socket);
    return null;
  }

  private allowances() {
    return { messages: new Allowance(MESSAGES, this.clock), commands: new Allowance(COMMANDS, this.clock) };
  }

  private wireOf({ conn }: Socket): Wire {
    return this.wires.get(conn) as Wire;
  }

  private count(group: string): number {
    return this.groups.get(group)?.size ?? 0;
  }

  private enrol(group: string, socket: Socket): void {
    // It may have gone while its room was being opened.
    if (socket.conn.readyState === 'closed') return;
    this.groups.set(group, (this.groups.get(group) ?? new Set<Socket>()).add(socket));
    socket.conn.once('close', () => {
      this.groups.get(group)?.delete(socket);
      if (this.count(group) === 0) this.groups.delete(group);
    });
  }
}
