import { createServer } from 'node:http';
import { games } from '@/lib/games';
import { Door } from '@/server/guard/door';
import { Traffic } from '@/server/guard/traffic';
import { createLog } from '@/server/monitor/log';
import { Monitor } from '@/server/monitor/monitor';
import { socketTransport } from '@/server/broadcast/socket-transport';
import { Peers } from '@/server/rooms/peers';
import { Rooms } from '@/server/rooms/rooms';
import { systemClock } from '@/server/clock';
import { createSockets, serveSockets } from '@/server/sockets/sockets';
import { finish } from '../support/show';
import { FULL, type Database } from './database';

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
const NO_PACKS = { refresh: async () => {}, recall: async () => {} };

/** The real server, less its HTTP. It can be killed and started again. */
export class Host {
  /** Null while it is down. */
  life = null;
  private lives = 0;
  /** Set to kill it at that point of the next commit. */
  trap: { point: 'before' | 'after'; spring: () => void } | null = null;
  readonly faults = [];

  constructor(
    private readonly database: Database,
    private readonly site,
    private readonly random,
    /** Given when it is one of several. */
    private readonly name?: string,
  ) {}

  start() {
    const life = (this.life = { name: `${this.name} ${++this.lives}` });
    const ended = new Promise<void>((end) => Object.assign(life, { end }));
    const commit = (...given) => this.commit(life, ...given);
    const gated = (target) =>
      new Proxy(target, { get: (_, name) => (this.life === life ? target[name] : () => never) });
    const store = gated({ ...this.database.store, commit });
    const cluster = this.name && gated(this.database.connect(life.name, commit, ended));
    const site = { ...this.site, games: quickGames };
    const clock = { ...systemClock, now: () => Date.now() };
    const report = (what, fault) => fault === FULL || this.faults.push(`${what}: ${fault.stack}`);
    const monitor = new Monitor(createLog({}), quickGames);
    const io = createSockets(createServer(), undefined);
    const services = { store, cluster, site, clock, report, random: this.random };
    const rooms = new Rooms(services, socketTransport(io));
    const peers = cluster && new Peers(cluster, services, rooms, { ...NO_PACKS });
    serveSockets(
      io,
      new Door(rooms, clock, undefined, 'host key'),
      new Traffic(clock, undefined),
      { clock, site },
      'build',
      monitor,
    );
    Object.assign(life, { io, rooms, peers, site });
  }

  /** Nothing more of this life reaches the store. Closing its rooms only stops their timers. */
  kill() {
    void this.life.rooms.close();
    this.life.peers?.close();
    this.life.end();
    this.life = this.trap = null;
  }

  /** The one room, once it is open here. */
  get open() {
    return this.life?.rooms.opened[0];
  }

  private async commit(life, code, commit) {
    const killedAt = (point) => {
      if (this.life === life && this.trap?.point === point) this.trap.spring();
      return this.life !== life;
    };
    await this.database.wait();
    if (killedAt('before')) return never;
    await this.database.commit(code, commit);
    if (killedAt('after')) return never;
  }
}
