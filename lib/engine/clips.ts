import { msg } from '../language/words';
import type { GameView } from '../protocol';
import { isClip, questionKey } from '../questions/question';
import { notNow } from '../refusal';
import { roomAction } from '../room/define-action';
import { promptOf } from '../room/remote/quizmaster';
import { gameOf, type Room, type Site } from '../room/room';
import { publicGame } from '../room/views/game';
import { REPLAY_CLIP } from './game';

// A game only puts a clip in its public view, and says whose buzz has the floor. The rest is the same for all of them.

type Shown = Pick<GameView, 'media' | 'voice'> | null;

function shown(room: Room, site: Site): Shown {
  if (!room.play) return room.slide;
  return gameOf(room.play, site).questions ? publicGame(room, site) : null;
}

/** A clip waits while someone has the floor. The operator's pause outlasts that, and their play lasts until the next buzz. */
export function isClipPaused({ clip }: Room, game: Shown): boolean {
  const voice = game?.voice ?? null;
  return isClip(game?.media) && (clip?.paused === true || (voice !== null && voice !== clip?.voice));
}

const told = (room: Room, paused: boolean, site: Site): Room => ({
  ...room,
  clip: { paused, voice: paused ? null : (shown(room, site)?.voice ?? null) },
});

export const pauseClipAction = roomAction({
  id: 'room.pauseClip',
  label: msg('Pause the clip, or play on'),
  keys: ['Shift+k'],
  blocked: (room, site) => !isClip(shown(room, site)?.media) && notNow(msg('No clip is playing.')),
  describe: (room, _, site) => (isClipPaused(room, shown(room, site)) ? msg('Play on') : msg('Pause the clip')),
  run: (room, _, { site }) => told(room, !isClipPaused(room, shown(room, site)), site),
});

/** A replay or another question ends a pause. A display plays a clip as it appears, so it is told if the next is the same. */
export function followClip(before: Room, room: Room, cues: string[], site: Site): { room: Room; cues: string[] } {
  if (cues.includes(REPLAY_CLIP)) return { room: told(room, false, site), cues };
  if (before.moment === room.moment) return { room, cues };
  const [was, is] = [before, room].map((one) => promptOf(one, site)?.question);
  if (was && is && questionKey(was) === questionKey(is)) return { room, cues };
  const again =
    was && isClip(is?.media) && [before, room].every((one) => shown(one, site)?.media?.id === is?.media?.id);
  return { room: room.clip ? { ...room, clip: null } : room, cues: again ? [...cues, REPLAY_CLIP] : cues };
}
