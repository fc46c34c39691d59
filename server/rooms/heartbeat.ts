import type { Duration } from '@/lib/timing/time';
import type { Services } from '../services';
import type { LiveRoom } from './live-room';

/** A clock comes back from a crash within this much of where it was. */
export const HEARTBEAT: Duration = 500;

/** Gives the function that notes that the server is alive, in each room where something is running. */
export function heartbeatSaver({ store, clock, report }: Services, rooms: () => LiveRoom[]): () => Promise<void> {
  let failing = false;
  return async () => {
    const codes = rooms()
      .filter(({ ticking }) => ticking)
      .map(({ room }) => room.code);
    if (codes.length === 0) return;
    try {
      await store.heartbeat(codes, clock.now());
      failing = false;
    } catch (fault) {
      if (!failing) report('The heartbeat could not be saved', fault);
      failing = true;
    }
  };
}
