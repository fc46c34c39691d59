import { msg } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import type { Room } from '@/lib/room/room';

/** A screen stops resending within seconds, and a full room makes fewer refusals than this in that time. */
const KEPT = 10_000;

const UNSETTLED = new Refusal('no-answer', msg('The database did not answer. Check whether that counted.'));

/** A server that cannot save cannot tell the others either, and one of them may yet accept a copy. */
const withDoubt = (outcome: Room | Refusal) =>
  outcome instanceof Refusal && outcome.code === 'not-saved' ? UNSETTLED : outcome;

/**
 * Gives every copy of a screen's command the first one's refusal. Without it, a copy that was held up on an old socket
 * could count after its sender was told that it had not. A lone server need not save them, since its old sockets end
 * with it. Other servers' sockets do not, so there a refusal also leaves a receipt.
 */
export class Verdicts {
  private readonly given = new Map<string, Promise<Room | Refusal>>();

  constructor(
    /** Other servers have this room too. */
    readonly shared: boolean,
  ) {}

  once(id: string, judge: () => Promise<Room | Refusal>): Promise<Room | Refusal> {
    const known = this.given.get(id);
    if (known) return known;
    const verdict = this.shared ? judge().then(withDoubt) : judge();
    this.given.set(id, verdict);
    // What was accepted has a receipt.
    void verdict.then((outcome) => outcome instanceof Refusal || this.given.delete(id));
    const [oldest = ''] = this.given.keys();
    if (this.given.size > KEPT) this.given.delete(oldest);
    return verdict;
  }
}
