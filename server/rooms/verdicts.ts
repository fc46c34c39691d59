import { Refusal } from '@/lib/refusal';
import type { Room } from '@/lib/room/room';

/** A screen stops resending within seconds, and a full room makes fewer refusals than this in that time. */
const KEPT = 10_000;

/**
 * Gives every copy of a screen's command the first one's refusal. Without it, a copy that was held up on an old socket
 * could count after its sender was told that it had not. They need not be saved: old sockets end with the server.
 */
export class Verdicts {
  private readonly given = new Map<string, Promise<Room | Refusal>>();

  once(id: string, judge: () => Promise<Room | Refusal>): Promise<Room | Refusal> {
    const known = this.given.get(id);
    if (known) return known;
    const verdict = judge();
    this.given.set(id, verdict);
    // What was accepted has a receipt.
    void verdict.then((outcome) => outcome instanceof Refusal || this.given.delete(id));
    const [oldest = ''] = this.given.keys();
    if (this.given.size > KEPT) this.given.delete(oldest);
    return verdict;
  }
}
