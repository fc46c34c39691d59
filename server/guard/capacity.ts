import { msg } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import type { Load } from '../monitor/load';
import type { Metrics, Newcomer } from '../monitor/metrics';
import type { Rooms } from '../rooms/rooms';

/** With less idle time than these leave, presses queue behind each other. The gap is for the guests of rooms that got in. */
export const FULL_LOAD: Record<Newcomer, number> = { room: 0.7, join: 0.85 };

/** With fewer shows than this it is one host's machine, and whatever keeps it busy, their guests get in. */
export const MANY_SHOWS = 20;

export class Busy extends Refusal {
  /** By then every reading of the load is a new one. */
  readonly seconds = 10;

  constructor(newcomer: Newcomer) {
    super(
      'server-busy',
      newcomer === 'room'
        ? msg('This server is too busy to start another room. Try again in a moment.')
        : msg('This server is too busy to let anyone else join. Try again in a moment.'),
    );
  }
}

/** Turns new work away from a server that is full, for the sake of the shows that are under way. */
export class Capacity {
  constructor(
    private readonly load: Pick<Load, 'sustained'>,
    private readonly rooms: Pick<Rooms, 'opened'>,
    private readonly metrics: Metrics,
  ) {}

  refuses(newcomer: Newcomer): Busy | null {
    if (this.load.sustained < FULL_LOAD[newcomer]) return null;
    if (this.rooms.opened.filter(({ screens }) => screens.watched).length < MANY_SHOWS) return null;
    this.metrics.turnedAway.inc({ newcomer });
    return new Busy(newcomer);
  }
}
