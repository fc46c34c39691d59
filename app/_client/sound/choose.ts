import type { DisplayView } from '@/lib/protocol';
import { isClip } from '@/lib/questions/question';
import { isHeld, type Volumes } from '@/lib/room/stage/state';
import { buzzOf } from './buzzes';
import { CEREMONY_MUSIC } from './ceremony-score';
import type { Recordings } from './own-sounds';
import { effectOf, type Recording } from './recording';
import { roomScore } from './room-score';
import { soundKey, type Effect, type Score, type Track } from './score';

// What a view calls for. `score` is that of the game in hand, once it has loaded.

export function mixOf({ sound, volumes, muted, blackout }: DisplayView): Volumes {
  const heard = (on: boolean, volume: number) => (on && !blackout ? volume : 0);
  return {
    effects: heard(sound.effects, volumes.effects),
    music: heard(sound.music, volumes.music),
    clips: heard(!muted, volumes.clips),
  };
}

/** An interval ticks away as a round does. */
export function clockOf({ holding, countdown }: DisplayView) {
  const clock = holding?.screen === 'interval' ? holding.clock : countdown;
  return clock?.running ? clock : null;
}

function roomMusic(view: DisplayView): string | null {
  if (isHeld(view)) return 'lobby';
  if (view.ceremony) return CEREMONY_MUSIC[view.ceremony.kind];
  return isClip(view.slide?.media) ? null : 'lobby';
}

export function trackOf(view: DisplayView, score: Score | undefined, own: Recordings): Track | Recording | null {
  const { game } = view;
  const [owner, name, music]: [string, string, Score['music'] | undefined] =
    game && !isHeld(view) && !view.ceremony
      ? [game.id, game.music ?? '', score?.music]
      : ['room', roomMusic(view) ?? '', roomScore.music];
  return own[view.ownSounds[soundKey(owner, 'music', name)] ?? ''] ?? music?.[name] ?? null;
}

/** Null for a cue that makes no sound now. */
export function soundOf(cue: string, { game, checkVoice }: DisplayView): string | null {
  if (cue === 'buzz') return buzzOf((game ? game.voice : checkVoice) ?? 0);
  // Latecomers must not chime over a question.
  return cue === 'joined' && game ? null : cue;
}

export function effectFor(name: string, view: DisplayView, score: Score | undefined, own: Recordings): Effect | null {
  const [owner, { effects, waits }]: [string, Score] =
    view.game && score?.effects[name] ? [view.game.id, score] : ['room', roomScore];
  const recording = own[view.ownSounds[soundKey(owner, 'effects', name)] ?? ''];
  return recording ? effectOf(recording, waits?.[name]) : (effects[name] ?? null);
}
