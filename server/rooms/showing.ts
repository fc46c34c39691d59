import type { PlayerView, Update } from '@/lib/protocol';
import type { Reason } from '@/lib/refusal';
import type { Room } from '@/lib/room/room';

export type Send = () => void;

/** How views leave the server. */
export interface Outlet {
  /**
   * Works out these screens' messages, and gives what sends them. That holds good until they are sent something else.
   * `playerOf` gives each phone's own part.
   */
  draft(screens: Iterable<string>, update: Update, playerOf?: (screen: string) => PlayerView): Send;
  dismiss(screen: string, reason: Reason): void;
}

/** The messages that show one state of a room. They can be drafted while it is being saved, and sent once it is. */
export class Showing {
  private readonly drafted: Send[] = [];
  private ahead?: NodeJS.Immediate;
  /** Drafting threw, and only starting again will show why. */
  failed = false;

  constructor(
    readonly room: Room,
    private readonly drafts: Generator<Send, void>,
  ) {}

  /** One draft in each turn of the event loop, so that a save that ends meanwhile is noticed. */
  workAhead(): void {
    this.ahead = setImmediate(() => {
      try {
        const { value } = this.drafts.next();
        if (!value) return;
        this.drafted.push(value);
        this.workAhead();
      } catch {
        this.failed = true;
      }
    });
  }

  stop(): void {
    clearImmediate(this.ahead);
  }

  send(): void {
    for (const send of this.drafted) send();
    for (const send of this.drafts) send();
  }
}
