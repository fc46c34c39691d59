import { questionKey } from '../questions/question';
import { promptOf } from '../room/remote/quizmaster';
import { gameOf, type Room, type Site } from '../room/room';
import { castOf } from './cast';
import { REPLAY_CLIP } from './game';
import { stateOf } from './state';

const shownMedia = (room: Room, site: Site) =>
  room.play && gameOf(room.play, site).publicView(stateOf(room, site), castOf(room, site)).media;

/** A display plays a clip as it appears, so it has to be told when the next question has the same one. */
export function clipCues(before: Room, after: Room, site: Site): string[] {
  if (before.moment === after.moment) return [];
  const [was, is] = [before, after].map((room) => promptOf(room, site)?.question);
  if (!was || is?.media?.kind !== 'sound' || questionKey(was) === questionKey(is)) return [];
  return [before, after].every((room) => shownMedia(room, site)?.id === is.media?.id) ? [REPLAY_CLIP] : [];
}
