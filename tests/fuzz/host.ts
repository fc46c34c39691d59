import { createServer } from 'node:http';
import { games } from '@/lib/games';
import { Door } from '@/server/guard/door';
import { Traffic } from '@/server/guard/traffic';
import { createLog } from '@/server/monitor/log';
import { Monitor } from '@/server/monitor/monitor';
import { socketTransport } from '@/server/broadcast/socket-transport';
import { Rooms } from '@/server/rooms/rooms';
import { systemClock } from '@/server/clock';
import { createSockets, serveSockets } from '@/server/sockets/sockets';
import { finish } from '../support/show';

const solved = new Map();

/** Every restart would otherwise solve its game again. */
const quickGames = games.map((game) => {
  function* run(subject) {
    const key = `${game.id} ${subject}`;
    if (!solved.has(key)) solved.set(key, finish(game.precomputation.run(subject)));
    yield;
    return solved.get(key);
  }
  return game.precomputation ? { ...game, precomputation: { ...game.precomputation, run } } : game;
});

const never = new Promise(() => {});
const FULL = Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' });

/** The real server, less its HTTP, over a disk that can be slow or full. It can be killed and started again. */
export class Host {
  /** Null while it is down. */
  life = null;
  lives = 0;
  disk = { slowUntil: 0, fullUntil: 0 };
  /** Set to kill it at that point of the next commit. */
  trap: { point: 'before' | 'after'; spring: () => void } | null = null;
  readonly faults = [];

  constructor(
    private readonly store,
    private readonly site,
    private readonly random,
    private readonly onCommit,
  ) {}

  start() {
    const gated = (name) => (name === 'commit' ? (...given) => this.commit(life, ...given) : this.store[name]);
    const store = new Proxy(this.store, { get: (_, name) => (this.life === life ? gated(name) : () => never) });
    const site = { ...this.site, games: quickGames };
    const clock = { ...systemClock, now: () => Date.now() };
    const report = (what, fault) => fault === FULL || this.faults.push(`${what}: ${fault.stack}`);
    const monitor = new Monitor(createLog({}), quickGames);
    const io = createSockets(createServer(), undefined);
    const rooms = new Rooms({ store, site, clock, report, random: this.random }, socketTransport(io));
    serveSockets(
      io,
      new Door(rooms, clock, undefined, 'host key'),
      new Traffic(clock, undefined),
      { clock, site },
      'build',
      monitor,
    );
    const life = { io, rooms, site };
    this.life = life;
    this.lives++;
  }

  /** Nothing more of this life reaches the store. Closing its rooms only stops their timers. */
  kill() {
    void this.life.rooms.close();
    this.life = this.trap = null;
  }

  /** Takes a connection as Engine.IO does once it has been upgraded. */
  accept(websocket) {
    const socket = { remoteAddress: '127.0.0.1' };
    const request = { _query: { EIO: '4', transport: 'websocket' }, headers: {}, socket, connection: socket };
    this.life.io.engine.onWebSocket(request, socket, websocket);
  }

  private async commit(life, code, commit) {
    const killedAt = (point) => {
      if (this.life === life && this.trap?.point === point) this.trap.spring();
      return this.life !== life;
    };
    const wait = Math.max(1, this.disk.slowUntil - Date.now());
    await new Promise((resolve) => setTimeout(resolve, wait));
    if (killedAt('before')) return never;
    if (Date.now() < this.disk.fullUntil) throw FULL;
    await this.store.commit(code, commit);
    this.onCommit(commit);
    if (killedAt('after')) return never;
  }
}
