import type { Capacity } from '../guard/capacity';
import type { Door } from '../guard/door';
import type { Eraser } from '../host/eraser';
import type { HostLibrary } from '../library/library';
import type { Health } from '../monitor/health';
import type { Rooms } from '../rooms/rooms';
import type { Services } from '../services';

/** What every file of routes is handed. */
export interface Setup {
  rooms: Rooms;
  eraser: Eraser;
  door: Door;
  capacity: Capacity;
  services: Services;
  library: HostLibrary;
  /** The folder of the bundled shows. */
  bundled: string;
  health: Health;
  scrape: () => Promise<Response>;
  publicUrl: string | undefined;
}
