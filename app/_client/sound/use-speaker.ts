import { useEffect } from 'react';
import type { DisplayView } from '@/lib/protocol';
import type { SpeakerReport } from '@/lib/room/stage/speakers';
import { useLink, useMirror } from '../use-link';
import type { Score } from './score';
import { speakerId } from './speaker-id';
import { useShowSound } from './use-show-sound';

/** Offers this screen as the room's speaker, and plays the show while it is the one. `heard` is whether it could be. */
export function useSpeaker(kind: SpeakerReport['kind'], view: DisplayView, score: Score | undefined) {
  const link = useLink();
  const connected = useMirror((mirror) => mirror.connected);
  const sounding = useMirror((mirror) => mirror.sounding === true);
  const part = { sounding, standingBy: kind === 'display', shows: kind !== 'console' };
  const { heard, own, clip } = useShowSound(view, score, part);
  const failed = Object.keys(own)
    .filter((id) => !own[id])
    .join();
  useEffect(() => {
    if (connected)
      link.offerSpeaker({ id: speakerId(kind), kind, unlocked: heard, unplayable: failed ? failed.split(',') : [] });
  }, [link, connected, kind, heard, failed]);
  return { heard, clip };
}
