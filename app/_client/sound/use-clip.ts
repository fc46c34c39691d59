import { useEffect, useState } from 'react';
import { REPLAY_CLIP } from '@/lib/engine/game';
import type { DisplayView } from '@/lib/protocol';
import { isHeld } from '@/lib/room/stage/state';
import { useCue, useLink } from '../use-link';
import { useMedia } from '../use-media';
import { ClipPlayer } from './clip-player';
import type { Soundboard } from './soundboard';

/**
 * Plays a question's or a slide's clip once, as it is revealed or uncovered. It is heard only through a `board`, and a video is seen only
 * if this screen `shows` it. One element does both, so lips and voice stay together.
 */
export function useClip(board: Soundboard | null, view: DisplayView, shows: boolean): ClipPlayer | null {
  const { code } = useLink();
  const { kind, id, start, end } = (!isHeld(view) && !view.ceremony && (view.game ?? view.slide)?.media) || {};
  const path = `/rooms/${code}/media/${id}`;
  const seen = shows && kind === 'video';
  // A sound is small enough to fetch whole, and then cannot stall.
  const fetched = useMedia(board && kind === 'sound' ? path : null);
  const url = kind === 'video' && (seen || board) ? `/api${path}` : fetched;

  const [player, setPlayer] = useState<ClipPlayer | null>(null);
  useEffect(() => {
    if (!url) return;
    // An element can be plugged in only once, so each board gets its own.
    const made = new ClipPlayer(seen ? 'video' : 'audio', url, { start, end });
    const unplug = board?.plugIn(made.element);
    // eslint-disable-next-line react-hooks/set-state-in-effect -- scenes need the element, which cannot be made while rendering
    setPlayer(made);
    return () => {
      setPlayer(null);
      made.close();
      unplug?.();
    };
  }, [board, url, seen, start, end]);
  const muted = view.muted || !board;
  useEffect(() => player?.setMuted(muted), [player, muted]);
  useEffect(() => player?.setPaused(view.clipPaused), [player, view.clipPaused]);
  useCue((cue) => cue === REPLAY_CLIP && player?.replay());
  return player;
}
