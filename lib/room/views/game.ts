import { castOf } from '../../engine/cast';
import { stateOf } from '../../engine/state';
import type { GameView } from '../../protocol';
import { gameOf, type Room, type Site } from '../room';

// Every view is built field by field. Nothing of a room reaches a screen unless it is named in this folder.

/** Whoever builds several views of one room can pass each the same one of these, as `shared`. */
export function publicGame(room: Room, site: Site): GameView | null {
  if (!room.play) return null;
  const game = gameOf(room.play, site);
  return {
    id: game.id,
    finished: game.finished(room.play.state),
    ...game.publicView(stateOf(room, site), castOf(room, site)),
  };
}
