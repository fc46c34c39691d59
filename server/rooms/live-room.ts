import type { Instant } from '@/lib/clock/time';
import { Refusal } from '@/lib/refusal';
import { wakeRoom, wakeTime, type Change, type World } from '@/lib/room/apply';
import type { Room } from '@/lib/room/room';
import { commitOf } from '../store/format';
import type { Receipts } from './receipts';
import { causeOf, type Services } from './services';

type Rule = (room: Room, world: World) => Change | Refusal;

interface Job {
  /** Null when sending it twice would be harmless, or meant. */
  id: string | null;
  rule: Rule | null;
  arrived: Instant;
  answer: (outcome: Room | Refusal) => void;
}

interface Batch extends Change {
  ids: string[];
  dirty: boolean;
}

/** How long to wait before a deadline that could not be saved is tried again. */
const RETRY = 1000;

/** A room's queue. Whatever is waiting is applied as one batch, saved, shown and only then answered. */
export class LiveRoom {
  private waiting: Job[] = [];
  private draining: Promise<void> | null = null;
  private cancelAlarm = () => {};
  private closed = false;

  constructor(
    public room: Room,
    private readonly receipts: Receipts,
    private readonly services: Services,
    private readonly publish: (change: Change) => void,
  ) {}

  /** Resolves with the room as saved, or with the reason why nothing changed. */
  submit(id: string | null, rule: Rule | null): Promise<Room | Refusal> {
    return new Promise((answer) => {
      this.waiting.push({ id, rule, arrived: this.services.clock.now(), answer });
      this.draining ??= this.drain();
    });
  }

  get ticking(): boolean {
    return wakeTime(this.room, this.services.site) !== null;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.cancelAlarm();
    await this.draining;
  }

  private async drain(): Promise<void> {
    // Presses that arrived together are read from their sockets first, and so share one commit.
    await new Promise((resolve) => setImmediate(resolve));
    while (this.waiting.length > 0) await this.runBatch(this.waiting.splice(0));
    this.draining = null;
  }

  private async runBatch(jobs: Job[]): Promise<void> {
    const batch: Batch = { room: this.room, cues: [], ids: [], dirty: false };
    const refusals = jobs.map((job) => this.attempt(batch, job));
    const failure = batch.dirty ? await this.save(batch) : null;
    this.setAlarm(failure !== null || refusals.some((refusal) => refusal?.code === 'fault'));
    jobs.forEach((job, place) => job.answer(refusals[place] ?? failure ?? this.room));
  }

  private attempt(batch: Batch, { id, rule, arrived }: Job): Refusal | null {
    const { random, site, report } = this.services;
    // A job is judged by when it arrived, so a slow disk cannot make a press late.
    const world = { now: arrived, random, site };
    const take = (change: Change) =>
      Object.assign(batch, { room: change.room, cues: [...batch.cues, ...change.cues], dirty: true });
    try {
      for (let woken; (woken = wakeRoom(batch.room, world));) take(woken);
      if (!rule || (id !== null && (this.receipts.has(id) || batch.ids.includes(id)))) return null;
      const change = rule(batch.room, world);
      if (change instanceof Refusal) return change;
      take(change);
      if (id !== null) batch.ids.push(id);
      return null;
    } catch (fault) {
      report(`Room ${this.room.code} could not apply a command`, fault);
      return new Refusal('fault', 'Something went wrong on the server, and nothing was changed.');
    }
  }

  private async save({ room, cues, ids }: Batch): Promise<Refusal | null> {
    const { store, clock, report } = this.services;
    const next = { ...room, revision: this.room.revision + 1 };
    try {
      await store.commit(next.code, this.receipts.attach(commitOf(this.room, next, clock.now()), ids));
    } catch (fault) {
      report(`Room ${next.code} could not be saved`, fault);
      return new Refusal('not-saved', `That could not be saved, so it did not happen: ${causeOf(fault)}.`);
    }
    this.room = next;
    this.receipts.add(next.revision, ids);
    this.publish({ room: next, cues });
    return null;
  }

  private setAlarm(afterFailure: boolean): void {
    const { clock, site } = this.services;
    this.cancelAlarm();
    const due = wakeTime(this.room, site);
    if (due === null || this.closed) return;
    const delay = due - clock.now();
    this.cancelAlarm = clock.after(
      delay <= 0 && afterFailure ? RETRY : Math.max(0, delay),
      () => void this.submit(null, null),
    );
  }
}
