import { diff } from '@/lib/patch';
import type { AudienceView, PlayerView } from '@/lib/protocol';
import type { Room, Site } from '@/lib/room/room';
import { holderOf } from '@/lib/room/roster';
import { audienceView, playerViews } from '@/lib/room/views';
import type { Outlet } from './screens';

interface Phone {
  /** The digest of its token. Whose it is can change while it is connected. */
  digest: string;
  sent?: PlayerView;
}

/** A room's connected phones. Those whose own part has not changed share one message, or get none. */
export class Phones {
  private readonly phones = new Map<string, Phone>();
  /** What they all hold. */
  private audience: AudienceView | null = null;

  constructor(
    private readonly outlet: Outlet,
    private readonly site: Site,
  ) {}

  add(screen: string, digest: string): void {
    this.phones.set(screen, { digest });
  }

  remove(screen: string): void {
    this.phones.delete(screen);
  }

  get size(): number {
    return this.phones.size;
  }

  /** Shows the room on every phone if the part that they share has changed, and says whether it had. */
  showIfShared(room: Room): boolean {
    const audience = this.size > 0 ? audienceView(room, this.site) : null;
    if (!diff(this.audience, audience)) return false;
    this.audience = audience;
    if (!audience) return false;
    this.outlet.send(this.showOwn(room), { audience });
    return true;
  }

  /** Sends these phones their own parts, and gives those that had no need. */
  showOwn(room: Room, screens: Iterable<string> = this.phones.keys()): string[] {
    const audience = (this.audience ??= audienceView(room, this.site));
    const playerView = playerViews(room, this.site);
    const unchanged: string[] = [];
    for (const screen of screens) {
      const phone = this.phones.get(screen);
      if (!phone) continue;
      const holder = holderOf(room, phone.digest);
      if (!holder) {
        this.outlet.dismiss(screen, { code: 'unauthorised', message: 'This phone is no longer in the room.' });
        continue;
      }
      const player = playerView(holder.id);
      // Both parts go in one message, so that a phone never draws one with the other out of date.
      if (diff(phone.sent, player)) this.outlet.send([screen], { audience, player });
      else unchanged.push(screen);
      phone.sent = player;
    }
    return unchanged;
  }
}
