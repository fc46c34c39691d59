import { MAX_REACH } from '@/lib/buzzer/link';
import type { Duration, Instant } from '@/lib/clock/time';
import { Refusal } from '@/lib/refusal';
import type { Change, World } from '@/lib/room/apply';
import type { Reach } from '@/lib/room/reach';
import type { Room } from '@/lib/room/room';
import { wakeRoom, wakeTime } from '@/lib/room/wake';
import { commitOf } from '../store/format';
import type { Receipts } from './receipts';
import { causeOf, notSaved, type Services } from './services';

type Rule = (room: Room, world: World) => Change | Refusal;

interface Job {
  /** Null when sending it twice would be harmless, or meant. */
  id: string | null;
  rule: Rule | null;
  arrived: Instant;
  /** How long it may have lain unread while this room was busy. */
  unread: Duration;
  answer: (outcome: Room | Refusal) => void;
}

interface Batch extends Change {
  ids: string[];
  dirty: boolean;
  due: Instant | null;
}

interface Audience {
  publish(change: Change): void;
  /** Why saves are failing, or null once one has worked. */
  warn(cause: string | null): void;
}

/** How long to wait before a deadline that could not be met is tried again. */
const RETRY = 1000;

/** A room's queue. Whatever is waiting is applied as one batch, saved, shown and only then answered. */
export class LiveRoom {
  private waiting: Job[] = [];
  private draining: Promise<void> | null = null;
  private cancelAlarm = () => {};
  private closed = false;
  private failing = false;
  /** When the game next needs waking. A room opens with its clocks stopped. */
  private due: Instant | null = null;
  /** When the latest batch began, until the sockets have been read again. */
  private busySince: Instant | null = null;

  constructor(
    public room: Room,
    private readonly receipts: Receipts,
    private readonly services: Services,
    private readonly audience: Audience,
    private readonly reach: Reach,
  ) {}

  /** Resolves with the room as saved, or with the reason why nothing changed. */
  submit(id: string | null, rule: Rule | null): Promise<Room | Refusal> {
    if (this.closed) return Promise.resolve(notSaved('the room was closing'));
    return new Promise((answer) => {
      const arrived = this.services.clock.now();
      this.waiting.push({ id, rule, arrived, unread: arrived - (this.busySince ?? arrived), answer });
      this.draining ??= this.drain();
    });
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

  private async drain(): Promise<void> {
    // Presses that arrived together are read from their sockets first, and so share one commit.
    await new Promise((resolve) => setImmediate(resolve));
    let began: Instant | null = null;
    while (this.waiting.length > 0) {
      began = this.services.clock.now();
      await this.runBatch(this.waiting.splice(0));
    }
    this.draining = null;
    // Saving and showing the first press of a race must not make its rivals late.
    this.busySince = began;
    setImmediate(() => (this.busySince = null));
  }

  private async runBatch(jobs: Job[]): Promise<void> {
    const { due } = this;
    const batch: Batch = { room: this.room, cues: [], ids: [], dirty: false, due };
    const attempts = jobs.map((job) => {
      const resent = job.id !== null && this.receipts.has(job.id);
      const refusal = this.attempt(batch, resent ? { ...job, rule: null } : job);
      // Even a refusal stands or falls with the batch, if it was judged against changes that are not yet saved.
      return { job, refusal, provisional: batch.dirty && !resent };
    });
    const failure = batch.dirty ? await this.save(batch) : null;
    // The wait for presses follows the links, which may have slowed since the alarm was set.
    // After a failed save, bots that were waiting for a study still have to start.
    if (batch.dirty ? failure : due !== null) this.due = this.wakeTime(this.room);
    this.setAlarm(due !== null && due === this.due && jobs.some(({ arrived, unread }) => arrived - unread >= due));
    for (const { job, refusal, provisional } of attempts) job.answer((provisional && failure) || refusal || this.room);
  }

  private attempt(batch: Batch, { id, rule, arrived, unread }: Job): Refusal | null {
    const { random, site } = this.services;
    // A job is judged by when it arrived, so a slow disk cannot make a press late.
    const reach: Reach = (sender) => Math.min(MAX_REACH, this.reach(sender) + unread);
    const world = { now: arrived, random, site, reach };
    const take = ({ room, cues }: Change) =>
      Object.assign(batch, { room, cues: [...batch.cues, ...cues], dirty: true, due: this.wakeTime(room) });
    // A game that cannot be woken must not stop the operator from undoing or ending it.
    this.guarded('act on a deadline', () => {
      for (let woken; (woken = wakeRoom(batch.room, world));) take(woken);
    });
    if (!rule || (id !== null && batch.ids.includes(id))) return null;
    const refusal = this.guarded('apply a command', () => {
      const change = rule(batch.room, world);
      if (change instanceof Refusal) return change;
      if (change.room !== batch.room || change.cues.length > 0 || id !== null) take(change);
      if (id !== null) batch.ids.push(id);
    });
    return refusal ?? null;
  }

  private wakeTime(room: Room): Instant | null {
    return wakeTime(room, { site: this.services.site, reach: this.reach });
  }

  private guarded<T>(what: string, act: () => T): T | Refusal {
    try {
      return act();
    } catch (fault) {
      this.services.report(`Room ${this.room.code} could not ${what}`, fault);
      return new Refusal('fault', 'Something went wrong on the server, and nothing was changed.');
    }
  }

  private async save({ room, cues, ids, due }: Batch): Promise<Refusal | null> {
    const { store, clock, report } = this.services;
    const next = { ...room, revision: this.room.revision + 1 };
    try {
      await store.commit(next.code, this.receipts.attach(commitOf(this.room, next, clock.now()), ids));
    } catch (fault) {
      if (!this.failing) report(`Room ${next.code} could not be saved`, fault);
      this.failing = true;
      this.audience.warn(causeOf(fault));
      return notSaved(fault);
    }
    if (this.failing) this.audience.warn(null);
    this.failing = false;
    this.room = next;
    this.due = due;
    this.receipts.add(next.revision, ids);
    this.audience.publish({ room: next, cues });
    return null;
  }

  private setAlarm(missed: boolean): void {
    const { clock } = this.services;
    this.cancelAlarm();
    if (this.due === null || this.closed) return;
    // Trying a missed deadline again at once would spin.
    this.cancelAlarm = clock.after(
      missed ? RETRY : Math.max(0, this.due - clock.now()),
      () => void this.submit(null, null),
    );
  }
}
