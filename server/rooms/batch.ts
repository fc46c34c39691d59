import { MAX_REACH } from '@/lib/timing/link';
import type { Duration, Instant } from '@/lib/timing/time';
import { msg } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import type { Change, World } from '@/lib/engine/apply';
import { wakeRoom } from '@/lib/engine/deadlines';
import type { Reach } from '@/lib/engine/reach';
import { deadlineOf, type Room } from '@/lib/room/room';
import type { Services } from '../services';
import { refusedId, type Receipts } from './receipts';

export type Rule = (room: Room, world: World) => Change | Refusal;

export interface Job {
  /** Null when sending it twice would be harmless, or meant. */
  id: string | null;
  /** Null only wakes the game, and `read` only catches up with other servers. */
  rule: Rule | null | 'read';
  /** Copies of it may reach other servers, so its refusal has to be saved. */
  shared?: boolean;
  arrived: Instant;
  /** How long it may have lain unread while this room was busy. */
  unread: Duration;
}

/** Twice what a crowd's presses can leave due. */
export const WAKES_AT_ONCE = 1000;

const FAULT = new Refusal('fault', msg('Something went wrong on the server, and nothing was changed.'));

const REFUSED_BEFORE = new Refusal('not-now', msg('That was refused when it first arrived, so it did not count.'));

/** Runs the rules of the jobs that were waiting, one after another. It saves and shows nothing. */
export class Batch implements Change {
  readonly cues: string[] = [];
  /** For its receipt. */
  readonly ids: string[] = [];
  /** By job. One that is `provisional` rests on changes that are not yet saved, and so stands or falls with them. */
  readonly outcomes: { refusal: Refusal | null; provisional: boolean }[];
  changed = false;
  private wakes = 0;

  constructor(
    public room: Room,
    jobs: Job[],
    receipts: Receipts,
    private readonly reach: Reach,
    private readonly services: Services,
  ) {
    this.outcomes = jobs.map((job) => {
      const { id, shared } = job;
      const resent = receipts.has(id);
      if (shared && id !== null && !resent && receipts.refused(id))
        return { refusal: REFUSED_BEFORE, provisional: false };
      const refusal = this.run(resent ? { ...job, rule: null } : job);
      if (shared && id !== null && refusal) this.noteRefusal(id);
      return { refusal, provisional: this.changed && !resent };
    });
  }

  /** It gave up waking its game. */
  get overrun(): boolean {
    return this.wakes >= WAKES_AT_ONCE;
  }

  private run({ id, rule, arrived, unread }: Job): Refusal | null {
    const { random, site } = this.services;
    // A job is judged by when it arrived, so a slow disk cannot make a press late.
    const reach: Reach = (sender) => Math.min(MAX_REACH, this.reach(sender) + unread);
    const world = { now: arrived, random, site, reach };
    // A game that cannot be woken must not stop the operator from undoing or ending it.
    this.guarded('act on a deadline', () => this.wake(world));
    if (typeof rule !== 'function' || (id !== null && this.ids.includes(id))) return null;
    return this.guarded('apply a command', () => {
      const change = rule(this.room, world);
      if (change instanceof Refusal) return change;
      if (change.room !== this.room || change.cues.length > 0 || id !== null) this.take(change);
      if (id !== null) this.ids.push(id);
      return null;
    });
  }

  private noteRefusal(id: string): void {
    this.ids.push(refusedId(id));
    this.changed = true;
  }

  private wake(world: World): null {
    for (let woken; !this.overrun && (woken = wakeRoom(this.room, world)); this.take(woken))
      if (++this.wakes >= WAKES_AT_ONCE) throw new Error('Its game keeps asking to be woken.');
    return null;
  }

  private take({ room, cues }: Change): void {
    // This throws for a game that cannot tell its deadline, before the move that led to it is saved.
    deadlineOf(room, this.services.site);
    this.room = room;
    this.cues.push(...cues);
    this.changed = true;
  }

  private guarded(what: string, act: () => Refusal | null): Refusal | null {
    try {
      return act();
    } catch (fault) {
      this.services.report(`Room ${this.room.code} could not ${what}`, fault);
      return FAULT;
    }
  }
}
