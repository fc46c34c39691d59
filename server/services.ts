import type { Random } from '@/lib/random';
import type { Site } from '@/lib/room/room';
import type { Clock } from './clock';
import type { Cluster } from './store/cluster';
import type { Monitor } from './monitor/monitor';
import type { Store } from './store/store';

/** What live rooms are handed, so that tests can hand them others. */
export interface Services {
  store: Store;
  /** Set when other servers may share the store. */
  cluster?: Cluster;
  clock: Clock;
  random: Random;
  site: Site;
  /** For real faults. Refusals are expected, and are not reported. */
  report: (what: string, fault: unknown, room?: string) => void;
  monitor?: Monitor;
}
