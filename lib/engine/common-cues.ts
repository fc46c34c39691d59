import { castOf } from './cast';
import { gameOf, type Room, type Site } from '../room/room';
import { countdownOf } from '../room/stage/stage';
import { stateOf } from './state';

export type CommonCue = 'clockStart' | 'clockStop' | 'clockChanged' | 'changed' | 'gameEnded';

function shown(room: Room, site: Site): string {
  return JSON.stringify(room.play && gameOf(room.play, site).publicView(stateOf(room, site), castOf(room, site)));
}

/**
 * The sound of an operator's move whose rule gave no cue, so that nothing on the stage changes in silence. It goes by
 * what the room can see, and so cannot give away that a secret was touched.
 */
export function commonCues(before: Room, after: Room, site: Site): CommonCue[] {
  if (!after.play) return before.play ? ['gameEnded'] : [];
  const [was, is] = [countdownOf(before, site), countdownOf(after, site)];
  if (was && is && before.moment === after.moment) {
    if (was.running !== is.running) return [is.running ? 'clockStart' : 'clockStop'];
    if (JSON.stringify(was) !== JSON.stringify(is)) return ['clockChanged'];
  }
  return shown(before, site) === shown(after, site) ? [] : ['changed'];
}
