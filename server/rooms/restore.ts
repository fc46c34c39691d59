import type { Room, Site } from '@/lib/room/room';
import { present } from '@/lib/room/roster';
import { audienceView, displayView, operatorView, playerViews } from '@/lib/room/views';
import { recoverRoom } from '@/lib/room/wake';
import { readRoom } from '../store/format';
import { damaged } from '../store/shapes';
import type { Part, StoredHead } from '../store/store';

/** A stored room with its clocks stopped. That needs no commit: until the next one, restoring it again gives the same. */
export function restoreRoom(stored: StoredHead & { parts: Part[] }, site: Site): Room {
  const saved = readRoom(stored, site);
  try {
    const room = recoverRoom(saved, stored.aliveAt, site);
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
