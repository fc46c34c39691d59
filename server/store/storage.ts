import type { Clock } from '../clock';
import type { Cluster } from './cluster';
import type { Store } from './store';

/** A data folder or a database, opened. */
export interface Storage {
  store: Store;
  cluster?: Cluster;
  clock: Clock;
  hostKey: string;
  /** Where it is, in a form that can be printed. */
  place: string;
}
