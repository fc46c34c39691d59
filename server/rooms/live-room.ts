import { randomUUID } from 'node:crypto';

import { msg, type Words } from '@/lib/language/words';
import type { Instant } from '@/lib/timing/time';
import type { Say } from '@/lib/language/translator';
import type { Refusal } from '@/lib/refusal';
import type { Change } from '@/lib/engine/apply';
import type { Reach } from '@/lib/engine/reach';
import { sayIn, type Room } from '@/lib/room/room';
import { recoverRoom, wakeTime } from '@/lib/engine/deadlines';
import { Batch, type Job, type Rule } from './batch';
import type { RoomWriter, Written } from './writer';
import { notSaved } from '../faults';
import type { Services } from '../services';
import type { Watchdog } from './watchdog';

type Waiting = Job & { answer: (outcome: Room | Refusal) => void };

/** Whoever has to see the room once it is saved. */
export interface Audience {
  reach: Reach;
  show(change: Change): void;
  /** Why saves are failing, or null while they work. */
  warn(cause: Words | null): void;
}

/** How long to wait before a deadline that could not be met is tried again. */
const RETRY = 1000;

/** A game whose deadlines follow closer than this has them met together. */
const BETWEEN_WAKES = 5;

/** A room's queue. Whatever is waiting is applied as one batch, saved, shown and only then answered. */
export class LiveRoom {
  private waiting: Waiting[] = [];
  private draining: Promise<void> | null = null;
  private cancelAlarm = () => {};
  private closed = false;
  /** When the game next needs waking. */
  private due: Instant | null = null;

  /** When the latest batch began, until the sockets have been read again. */
  private busySince: Instant | null = null;

  constructor(
    private readonly writer: RoomWriter,
    private readonly audience: Audience,
    private readonly services: Services,
    private readonly watchdog: Watchdog | null,
  ) {
    this.setAlarm([]);
  }

  get room(): Room {
    return this.writer.room;
  }

  get say(): Say {
    return sayIn(this.room, this.services.site);
  }

  /** Resolves with the room as saved, or with the reason why nothing changed. */
  submit(given: string | null, rule: Job['rule'], shared = false): Promise<Room | Refusal> {
    this.watchdog?.check();
    const { clock, cluster } = this.services;
    // With several servers a batch may be tried twice, and only its receipts tell whether the first try counted.
    const id = given ?? (cluster && typeof rule === 'function' ? randomUUID() : null);
    const arrived = clock.now();
    return this.enqueue({ id, rule, shared, arrived, unread: arrived - (this.busySince ?? arrived) });
  }

  /** As after a crash. It counts as having arrived back then, so no later deadline is met before it. */
  recover(aliveAt: Instant): void {
    const rule: Rule = (room, { site }) => ({ room: recoverRoom(room, aliveAt, site), cues: [] });
    void this.enqueue({ id: null, rule, arrived: aliveAt, unread: 0 });
  }

  get ticking(): boolean {
    return this.due !== null;
  }

  get busy(): boolean {
    return this.draining !== null;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.cancelAlarm();
    await this.draining;
  }

  private enqueue(job: Job): Promise<Room | Refusal> {
    if (this.closed) return Promise.resolve(notSaved(msg('cause|the room was closing')));
    return new Promise((answer) => {
      this.waiting.push({ answer, ...job });
      this.draining ??= this.drain();
    });
  }

  private async drain(): Promise<void> {
    // Presses that arrived together are read from their sockets first, and so share one commit.
    await new Promise((resolve) => setImmediate(resolve));
    while (this.waiting.length > 0) {
      const jobs = this.waiting.splice(0);
      const began = this.services.clock.now();
      await (jobs.every(({ rule }) => rule === 'read') ? this.catchUp(jobs) : this.runBatch(jobs));
      this.noteBusy(began);
    }
    this.draining = null;
  }

  /** Showing the first press of a race must not make its rivals late. */
  private noteBusy(since: Instant): void {
    this.busySince = since;
    // A save ends while the event loop polls, so the first of these can come before the sockets are read again.
    setImmediate(() => setImmediate(() => this.busySince === since && (this.busySince = null)));
  }

  private async runBatch(jobs: Waiting[]): Promise<void> {
    const { writer, audience, services } = this;
    const written = await writer.write((room) => new Batch(room, jobs, writer.receipts, audience.reach, services));
    this.show(written);
    const { batch, failure } = written;
    this.setAlarm(jobs, batch?.overrun);
    jobs.forEach(({ id, answer }, place) => {
      // If the database could not be reached, no rule has run.
      const { refusal, provisional } = batch?.outcomes[place] ?? { provisional: !writer.receipts.has(id) };
      answer((provisional && failure) || refusal || this.room);
    });
  }

  private async catchUp(jobs: Waiting[]): Promise<void> {
    const read = await this.writer.read();
    this.show(read);
    this.setAlarm([]);
    for (const { answer } of jobs) answer(read.failure ?? this.room);
  }

  private show({ change }: Written): void {
    this.audience.warn(this.writer.trouble);
    if (change) this.audience.show(change);
  }

  private nextWake(): Instant | null {
    try {
      return wakeTime(this.room, { site: this.services.site, reach: this.audience.reach });
    } catch (fault) {
      this.services.report(`Room ${this.room.code} could not find its next deadline`, fault);
      return null;
    }
  }

  /** It is worked out after every batch, since the wait for presses follows the links. */
  private setAlarm(jobs: Job[], overrun = false): void {
    const { clock } = this.services;
    const before = this.due;
    const due = (this.due = this.nextWake());
    this.cancelAlarm();
    if (due === null || this.closed) return;
    // Trying a missed deadline again at once would spin.
    const missed = overrun || (due === before && jobs.some(({ arrived, unread }) => arrived - unread >= due));
    const soonest = jobs.length > 0 && jobs.every(({ rule }) => rule === null) ? BETWEEN_WAKES : 0;
    this.cancelAlarm = clock.after(
      missed ? RETRY : Math.max(soonest, due - clock.now()),
      () => void this.submit(null, null),
    );
  }
}
