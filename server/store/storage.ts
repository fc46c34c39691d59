import type { Clock } from '../clock';
import type { BackUpDaily } from './backup/daily';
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
  /** What the host has to be told of damage that was found. */
  notices?: string[];
  /** Only a data folder has this. */
  backUpDaily?: BackUpDaily;
}
