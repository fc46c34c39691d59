import { randomUUID } from 'node:crypto';
import { MAX_REACH } from '@/lib/timing/link';
import type { Duration, Instant } from '@/lib/timing/time';
import type { Say } from '@/lib/language/translator';
import { Refusal } from '@/lib/refusal';
import type { Change, World } from '@/lib/engine/apply';
import type { Reach } from '@/lib/engine/reach';
import { deadlineOf, sayIn, type Room } from '@/lib/room/room';
import { recoverRoom, wakeRoom, wakeTime } from '@/lib/engine/deadlines';
import type { Decision, RoomWriter } from './writer';
import { notSaved } from '../faults';
import type { Services } from '../services';
import type { Watchdog } from './watchdog';

type Rule = (room: Room, world: World) => Change | Refusal;

interface Job {
  /** Null when sending it twice would be harmless, or meant. */
  id: string | null;
  /** Null only wakes the game, and `read` only catches up with other servers. */
  rule: Rule | null | 'read';
  arrived: Instant;
  /** How long it may have lain unread while this room was busy. */
  unread: Duration;
  answer: (outcome: Room | Refusal) => void;
}

interface Batch extends Decision {
  dirty: boolean;
  wakes: number;
}

/** How long to wait before a deadline that could not be met is tried again. */
const RETRY = 1000;

/** A game whose deadlines follow closer than this has them met together. */
const BETWEEN_WAKES = 5;

/** Twice what a crowd's presses can leave due. */
export const WAKES_AT_ONCE = 1000;

/** A room's queue. Whatever is waiting is applied as one batch, saved, shown and only then answered. */
export class LiveRoom {
  private waiting: Job[] = [];
  private draining: Promise<void> | null = null;
  private cancelAlarm = () => {};
  private closed = false;
  /** When the game next needs waking. */
  private due: Instant | null = null;
  /** The latest batch gave up waking its game. */
  private overrun = false;
  /** When the latest batch began, until the sockets have been read again. */
  private busySince: Instant | null = null;

  constructor(
    private readonly writer: RoomWriter,
    private readonly services: Services,
    private readonly reach: Reach,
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
  submit(given: string | null, rule: Job['rule']): Promise<Room | Refusal> {
    this.watchdog?.check();
    const { clock, cluster } = this.services;
    // With several servers a batch may be tried twice, and only its receipts tell whether the first try counted.
    const id = given ?? (cluster && typeof rule === 'function' ? randomUUID() : null);
    const arrived = clock.now();
    return this.enqueue({ id, rule, arrived, unread: arrived - (this.busySince ?? arrived) });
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

  private enqueue(job: Omit<Job, 'answer'>): Promise<Room | Refusal> {
    if (this.closed) return Promise.resolve(notSaved('the room was closing'));
    return new Promise((answer) => {
      this.waiting.push({ ...job, answer });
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

  private async catchUp(jobs: Job[]): Promise<void> {
    const failure = await this.writer.read();
    this.setAlarm([]);
    for (const { answer } of jobs) answer(failure ?? this.room);
  }

  private async runBatch(jobs: Job[]): Promise<void> {
    let attempts = jobs.map((job) => ({ job, refusal: null as Refusal | null, provisional: !this.isResent(job) }));
    const failure = await this.writer.write(() => {
      const batch: Batch = { room: this.room, cues: [], ids: [], dirty: false, wakes: 0 };
      this.overrun = false;
      attempts = jobs.map((job) => {
        const resent = this.isResent(job);
        const refusal = this.attempt(batch, resent ? { ...job, rule: null } : job);
        // Even a refusal stands or falls with the batch, if it was judged against changes that are not yet saved.
        return { job, refusal, provisional: batch.dirty && !resent };
      });
      return batch.dirty ? batch : null;
    });
    this.setAlarm(jobs);
    for (const { job, refusal, provisional } of attempts) job.answer((provisional && failure) || refusal || this.room);
  }

  private isResent({ id }: Job): boolean {
    return id !== null && this.writer.receipts.has(id);
  }

  private attempt(batch: Batch, { id, rule, arrived, unread }: Job): Refusal | null {
    const { random, site } = this.services;
    // A job is judged by when it arrived, so a slow disk cannot make a press late.
    const reach: Reach = (sender) => Math.min(MAX_REACH, this.reach(sender) + unread);
    const world = { now: arrived, random, site, reach };
    const take = ({ room, cues }: Change) => {
      // This throws for a game that cannot tell its deadline, before the move that led to it is saved.
      deadlineOf(room, site);
      Object.assign(batch, { room, cues: [...batch.cues, ...cues], dirty: true });
    };
    // A game that cannot be woken must not stop the operator from undoing or ending it.
    this.guarded('act on a deadline', () => {
      for (let woken; !this.overrun && (woken = wakeRoom(batch.room, world)); take(woken)) {
        this.overrun = ++batch.wakes >= WAKES_AT_ONCE;
        if (this.overrun) throw new Error('Its game keeps asking to be woken.');
      }
    });
    if (typeof rule !== 'function' || (id !== null && batch.ids.includes(id))) return null;
    const refusal = this.guarded('apply a command', () => {
      const change = rule(batch.room, world);
      if (change instanceof Refusal) return change;
      if (change.room !== batch.room || change.cues.length > 0 || id !== null) take(change);
      if (id !== null) batch.ids.push(id);
    });
    return refusal ?? null;
  }

  private guarded<T>(what: string, act: () => T): T | Refusal {
    try {
      return act();
    } catch (fault) {
      this.services.report(`Room ${this.room.code} could not ${what}`, fault);
      return new Refusal('fault', 'Something went wrong on the server, and nothing was changed.');
    }
  }

  /** It is worked out after every batch, since the wait for presses follows the links. */
  private setAlarm(jobs: Job[]): void {
    const { clock, site } = this.services;
    const before = this.due;
    const next = this.guarded('find its next deadline', () => wakeTime(this.room, { site, reach: this.reach }));
    const due = (this.due = next instanceof Refusal ? null : next);
    this.cancelAlarm();
    if (due === null || this.closed) return;
    // Trying a missed deadline again at once would spin.
    const missed = this.overrun || (due === before && jobs.some(({ arrived, unread }) => arrived - unread >= due));
    const soonest = jobs.length > 0 && jobs.every(({ rule }) => rule === null) ? BETWEEN_WAKES : 0;
    this.cancelAlarm = clock.after(
      missed ? RETRY : Math.max(soonest, due - clock.now()),
      () => void this.submit(null, null),
    );
  }
}
