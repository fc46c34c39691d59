import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { RefusalCode } from '@/lib/refusal';
import type { Viewer } from '../broadcast/viewer';

/** What is counted when it is asked for, and so costs nothing in between. */
export interface Census {
  rooms: number;
  screens: Viewer['role'][];
}

/** In seconds: from a fast disk's commit to the time for which a lost database is tried. */
const BUCKETS = [0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

const ROLES: Viewer['role'][] = ['operator', 'quizmaster', 'display', 'player'];

const NEWCOMERS = ['room', 'join'] as const;
export type Newcomer = (typeof NEWCOMERS)[number];

/** One server's figures. Every label comes from a fixed list, so none holds a room's code or a name. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly rooms = new Gauge(this.named('rooms_open', 'Rooms in this server’s memory.'));
  private readonly screens = new Gauge(this.named('screens_connected', 'Sockets on this server.', 'role'));
  readonly commands = new Counter(this.named('commands_total', 'Commands and joins: ok, or the refusal.', 'outcome'));
  readonly answerTime = new Histogram({
    ...this.named('command_seconds', 'From the arrival of a command to its answer.'),
    buckets: BUCKETS,
  });
  readonly commitTime = new Histogram({
    ...this.named('commit_seconds', 'Saving one batch of commands.'),
    buckets: BUCKETS,
  });
  readonly failedSaves = new Counter(this.named('failed_saves_total', 'Batches and new rooms that were not saved.'));
  readonly faults = new Counter(this.named('faults_total', 'Faults, each of which is logged as an error.'));
  readonly turnedAway = new Counter(
    this.named('turned_away_total', 'Refused because the server was full.', 'newcomer'),
  );
  private watchingProcess = false;

  constructor() {
    // A rate over a series that first appears at 1 misses that one.
    for (const outcome of ['ok', 'not-saved', 'fault'] satisfies ('ok' | RefusalCode)[])
      this.commands.inc({ outcome }, 0);
    for (const newcomer of NEWCOMERS) this.turnedAway.inc({ newcomer }, 0);
  }

  async scrape({ rooms, screens }: Census): Promise<Response> {
    // These wake the process every 10 ms for good, which a laptop that nobody scrapes is spared.
    if (!this.watchingProcess) collectDefaultMetrics({ register: this.registry });
    this.watchingProcess = true;
    this.rooms.set(rooms);
    for (const role of ROLES) this.screens.set({ role }, screens.filter((one) => one === role).length);
    const headers = { 'Content-Type': this.registry.contentType, 'Cache-Control': 'no-store' };
    return new Response(await this.registry.metrics(), { headers });
  }

  private named(name: string, help: string, ...labelNames: string[]) {
    return { name: `showcaller_${name}`, help, labelNames, registers: [this.registry] };
  }
}
