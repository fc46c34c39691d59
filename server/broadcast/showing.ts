import type { Duration } from '@/lib/timing/time';
import type { PlayerView, Update } from '@/lib/protocol';
import type { Reason } from '@/lib/refusal';
import type { Room } from '@/lib/room/room';

export type Send = () => void;

/** How views leave the server. */
export interface Transport {
  /**
   * Works out these screens' messages, and gives what sends them. That holds good until they are sent something else.
   * `playerOf` gives each phone's own part.
   */
  draft(screens: Iterable<string>, update: Update, playerOf?: (screen: string) => PlayerView): Send;
  dismiss(screen: string, reason: Reason): void;
}

/** About a quick disk's commit. A longer draft could keep the display waiting once the change is saved. */
const BRIEF: Duration = 1;

/** How much of a slow draft's time still counts against it at the next showing. */
const REMEMBERED = 0.8;

/** The messages that show one state of a room. They can be drafted while it is being saved, and sent once it is. */
export class Showing {
  private readonly drafted: Send[] = [];
  private ahead?: NodeJS.Immediate;

  constructor(
    readonly room: Room,
    /** In the order of sending. */
    private readonly drafts: (() => Send)[],
    /** How long each has lately taken in this room. It is kept up to date here. */
    private readonly costs: Duration[],
  ) {}

  /** One draft in each turn of the event loop, so that a save that ends meanwhile is noticed. */
  workAhead(): void {
    const next = this.drafted.length;
    if (next === this.drafts.length || (this.costs[next] ?? 0) > BRIEF) return;
    this.ahead = setImmediate(() => {
      try {
        this.drafted.push(this.draft(next));
        this.workAhead();
      } catch {
        // `send` tries it again, and its caller reports the fault.
      }
    });
  }

  stop(): void {
    clearImmediate(this.ahead);
  }

  send(): void {
    for (const place of this.drafts.keys()) (this.drafted[place] ?? this.draft(place))();
  }

  private draft(place: number): Send {
    const began = performance.now();
    const send = (this.drafts[place] as () => Send)();
    this.costs[place] = Math.max(performance.now() - began, (this.costs[place] ?? 0) * REMEMBERED);
    return send;
  }
}
