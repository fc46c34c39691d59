import { setImmediate as breathe } from 'node:timers/promises';
import type { League } from '@/lib/league/league';
import { nightOf, type Night } from '@/lib/league/night';
import type { MissingNight } from '@/lib/league/view';
import { isCode } from '@/lib/room/code';
import { deriveSecret } from '../secrets';
import type { Services } from '../services';
import { readRoom } from '../store/format';
import { ifSound } from '../store/shapes';
import type { StoredHead } from '../store/store';
import { sayIn } from '@/lib/room/room';

const stampOf = ({ operatorKey }: StoredHead) => deriveSecret(operatorKey, 'league').slice(0, 16);

/** Enough for several seasons, so that a display that keeps asking reads no room twice. */
const KEPT = 1000;

/** Reads a league's rooms from the store. It opens none of them. */
export class LeagueNights {
  private readonly known = new Map<string, { revision: number; night: Night }>();

  constructor(private readonly services: Pick<Services, 'store' | 'site'>) {}

  /** As a league keeps it. Null if there is no such room. */
  async find(code: string): Promise<League['nights'][number] | null> {
    const head = isCode(code) ? await this.services.store.head(code) : null;
    return head && { code, stamp: stampOf(head) };
  }

  /** Oldest first. */
  async of(league: League): Promise<{ nights: Night[]; missing: MissingNight[] }> {
    const nights: Night[] = [];
    const missing: MissingNight[] = [];
    for (const { code, stamp } of league.nights) {
      // SQLite never yields, and a show may be on.
      await breathe();
      const night = await this.read(code, stamp);
      if (typeof night === 'string') missing.push({ code, why: night });
      else nights.push(night);
    }
    return { nights: nights.sort((a, b) => a.date - b.date), missing };
  }

  private async read(code: string, stamp: string): Promise<Night | MissingNight['why']> {
    const { store, site } = this.services;
    const head = await store.head(code);
    const known = this.known.get(stamp);
    const there = head && stampOf(head) === stamp;
    if (there && known?.revision === head.revision) return known.night;
    this.known.delete(stamp);
    const stored = there && (await store.load(code));
    if (!stored) return 'deleted';
    const night = ifSound(() => {
      const room = readRoom(stored, site);
      return nightOf(room, stored.updatedAt, sayIn(room, site));
    });
    if (!night) return 'unreadable';
    if (this.known.size >= KEPT) this.known.clear();
    this.known.set(stamp, { revision: stored.revision, night });
    return night;
  }
}
