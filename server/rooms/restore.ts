import type { Instant } from '@/lib/timing/time';
import type { Room } from '@/lib/room/room';
import { present } from '@/lib/room/people/roster';
import { displayView } from '@/lib/room/views/display';
import { operatorView } from '@/lib/room/views/operator';
import { audienceView, playerViews } from '@/lib/room/views/phone';
import { recoverRoom, rewindRoom } from '@/lib/engine/deadlines';
import { damaged } from '../store/shapes';
import type { Services } from '../services';

/** Screens find another server within seconds. A room that none has had open for this long was left, not moved. */
const LEFT_AFTER = 60_000;

/** Servers on one database agree on the time within this. A room from further ahead means that the time was set back. */
const CLOCKS_AGREE = 1000;

/**
 * A stored room, with its clocks stopped unless some server has been up all along. That needs no commit: until the next
 * one, restoring it again gives the same.
 */
export function restoreRoom(saved: Room, aliveAt: Instant, { site, cluster, clock }: Services): Room {
  const now = clock.now();
  const goesOn = cluster && aliveAt >= Math.max(cluster.upSince, now - LEFT_AFTER) && aliveAt <= now + CLOCKS_AGREE;
  try {
    const room = goesOn ? saved : rewindRoom(recoverRoom(saved, aliveAt, site), aliveAt, now, site);
    // Only its game knows a state's shape. One that cannot be drawn would leave every screen waiting, with no reason.
    displayView(room, site);
    audienceView(room, site);
    operatorView(room, site, { players: new Map(), displays: 0 });
    const playerView = playerViews(room, site);
    for (const { id } of present(room)) playerView(id);
    return room;
  } catch (fault) {
    throw damaged(saved.play ? 'game' : 'lobby', fault);
  }
}
