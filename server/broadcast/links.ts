import { MAX_REACH, qualityOf, UNTIMED_REACH, type LinkQuality } from '@/lib/timing/link';
import { TRIPS_KEPT } from '@/lib/timing/sync';
import type { Duration } from '@/lib/timing/time';
import { diff } from '@/lib/patch';

/** What a press through another server needs on top of its link: that server's turn at the room's lock. */
const HOP: Duration = 20;

interface Timing {
  trips: Duration[];
  quality: LinkQuality | null;
}

/** The round trips of a room's phones and consoles, by sender and then by screen. */
export class Links {
  /** Those that other servers have timed. */
  elsewhere: ReadonlyMap<string, LinkQuality | null> = new Map();
  private readonly senders = new Map<string, Map<string, Timing>>();

  add(sender: string, screen: string): void {
    const screens = this.senders.get(sender) ?? new Map<string, Timing>();
    this.senders.set(sender, screens.set(screen, { trips: [], quality: null }));
  }

  remove(sender: string, screen: string): void {
    const screens = this.senders.get(sender);
    screens?.delete(screen);
    if (screens?.size === 0) this.senders.delete(sender);
  }

  /** True if that changed the link's grade. */
  timed(sender: string, screen: string, trip: Duration, bothWays = false): boolean {
    const link = this.senders.get(sender)?.get(screen);
    if (!link) return false;
    const before = link.quality;
    if (link.trips.push(trip) > TRIPS_KEPT) link.trips.shift();
    const quality = qualityOf(link.trips, bothWays);
    // An equal one is kept, so that views need not look inside it.
    if (diff(before, quality)) link.quality = quality;
    return quality.grade !== before?.grade;
  }

  /** Of the sender's slowest screen, since a press may come from any. */
  quality(sender: string): LinkQuality | null {
    let slowest: LinkQuality | null = null;
    for (const { quality } of this.senders.get(sender)?.values() ?? [])
      if (quality && quality.reach > (slowest?.reach ?? 0)) slowest = quality;
    return slowest;
  }

  get here(): [string, LinkQuality | null][] {
    return [...this.senders.keys()].map((sender) => [sender, this.quality(sender)]);
  }

  reach(sender: string): Duration {
    const here = this.quality(sender)?.reach ?? (this.senders.has(sender) ? UNTIMED_REACH : 0);
    const there = this.elsewhere.get(sender);
    return there === undefined ? here : Math.min(MAX_REACH, Math.max(here, (there?.reach ?? UNTIMED_REACH) + HOP));
  }
}
