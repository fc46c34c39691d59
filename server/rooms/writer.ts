import { msg, type Words } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import type { Change } from '@/lib/engine/apply';
import type { Room } from '@/lib/room/room';
import { InDoubt, type Cluster, type News, type Told } from '../store/cluster';
import { commitOf, isOutdated, readRoom, rewriteOf, withCommit } from '../store/format';
import type { Commit, StoredRoom } from '../store/store';
import type { Batch } from './batch';
import { Receipts } from './receipts';
import { restoreRoom } from './restore';
import { withHostChanges } from '../host/changes';
import { explain, NO_DATABASE, notSaved } from '../faults';
import type { Services } from '../services';

/** A change, and the ids of the commands that made it. */
interface Decision extends Change {
  ids: string[];
}

/** A decision with its revision, ready to be saved. */
interface PendingWrite extends Decision {
  commit: Commit;
}

export interface Written {
  /** What is newly saved, by this server or by others. Null if nothing is. */
  change: Change | null;
  failure: Refusal | null;
  /** The last that was run. */
  batch?: Batch;
}

/** A database that restarts is usually back within this, and a press is still worth having. */
const PATIENCE = 4000;
const TRY_EVERY = 200;

const IN_DOUBT = new Refusal('not-saved', msg('The database did not answer. Check whether that counted.'));

/** A room as it was last saved, by this server or another.  */
export class RoomWriter {
  room!: Room;
  receipts!: Receipts;
  /** What the store holds, which a commit is worked out against. Restoring may have stopped its clocks since. */
  private saved!: Room;
  /** Why saves are failing, until one works. */
  trouble: Words | null = null;
  /** The room as an older format stored it, until a commit has replaced that. */
  private outdated: StoredRoom | null = null;
  /** Of the batches that have been taken in and not yet shown. */
  private cues: string[] | null = null;

  constructor(
    stored: StoredRoom,
    private readonly services: Services,
  ) {
    this.restore(stored);
  }

  /** Saves what `run` makes of the latest room. With several servers that is inside a transaction, which may be tried again. */
  async write(run: (room: Room) => Batch): Promise<Written> {
    const { cluster, report, monitor } = this.services;
    let batch: Batch | undefined;
    const decide = () => ((batch = run(this.room)).changed ? batch : null);
    try {
      const decision = await (cluster ? this.saveShared(cluster, decide) : this.saveAlone(decide));
      if (decision) this.take(decision);
      if (decision || cluster) this.trouble = null;
      return { batch, ...this.outcome(null) };
    } catch (fault) {
      monitor?.notSaved();
      if (!this.trouble) report(`Room ${this.room.code} could not be saved`, fault);
      this.trouble = explain(fault);
      return { ...this.outcome(fault instanceof InDoubt ? IN_DOUBT : notSaved(fault)), batch };
    }
  }

  /** Catches up with other servers, without taking the room's lock. */
  async read(): Promise<Written> {
    try {
      const news = await this.services.cluster?.news(this.room.code, this.room.revision);
      if (news) this.learn(news);
      return this.outcome(null);
    } catch {
      return this.outcome(NO_DATABASE);
    }
  }

  private async saveAlone(decide: () => Decision | null): Promise<Decision | null> {
    const pending = this.enter(decide());
    if (!pending) return null;
    const began = performance.now();
    await this.services.store.commit(this.room.code, pending.commit);
    this.services.monitor?.saved(began);
    return pending;
  }

  /** Trying again is safe: if a commit in doubt did count, its receipts are in the next try's news. */
  private async saveShared(cluster: Cluster, decide: () => Decision | null): Promise<Decision | null> {
    const { clock, monitor } = this.services;
    const until = clock.now() + PATIENCE;
    // The rules run inside the transaction, so here they are timed with it.
    const began = performance.now();
    const pause = () => new Promise<void>((done) => clock.after(TRY_EVERY, done));
    for (let doubt: InDoubt | undefined; ; await pause()) {
      let pending = null as PendingWrite | null;
      try {
        await cluster.inTurn(this.room.code, this.room.revision, (news): Told | null => {
          this.learn(news);
          doubt = undefined;
          pending = this.enter(decide());
          return pending && { ...pending.commit, cues: pending.cues };
        });
        if (pending) monitor?.saved(began);
        return pending;
      } catch (fault) {
        if (fault instanceof InDoubt) doubt = fault;
        if (clock.now() > until) throw doubt ?? fault;
      }
    }
  }

  private enter(decision: Decision | null): PendingWrite | null {
    if (!decision) return null;
    const { cues, ids } = decision;
    const room = { ...decision.room, revision: this.room.revision + 1 };

    const now = this.services.clock.now();
    const commit = this.outdated ? rewriteOf(this.outdated, room, now) : commitOf(this.saved, room, now);
    return { room, cues, ids, commit: this.receipts.attach(withHostChanges(commit, this.room, room), ids) };
  }

  private restore(stored: StoredRoom): void {
    const saved = readRoom(stored, this.services.site);
    this.room = restoreRoom(saved, stored.aliveAt, this.services);
    this.saved = saved;
    this.receipts = new Receipts(stored.parts);
    this.outdated = isOutdated(stored) ? stored : null;
  }

  private learn(news: News): void {
    if ('stored' in news) {
      this.restore(news.stored);
      this.cues ??= [];
      return;
    }
    for (const told of news.batches)
      this.take({ room: withCommit(this.room, told, this.services.site), cues: told.cues, ids: Receipts.in(told) });
  }

  private take({ room, cues, ids }: Decision): void {
    this.room = this.saved = room;
    this.outdated = null;
    this.receipts.add(room.revision, ids);
    this.cues = [...(this.cues ?? []), ...cues];
  }

  private outcome(failure: Refusal | null): Written {
    const { room, cues } = this;
    this.cues = null;
    return { change: cues && { room, cues }, failure };
  }
}
