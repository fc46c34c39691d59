import { useEffect, useEffectEvent, useRef } from 'react';
import { timeLeft } from '@/lib/timing/countdown';
import type { DisplayView } from '@/lib/protocol';
import type { SpeakerReport } from '@/lib/room/stage/speakers';
import { useCue, useLink, useMirror } from '../use-link';
import { clockOf, effectFor, mixOf, soundOf, trackOf } from './choose';
import { useRecordings } from './own-sounds';
import type { Score } from './score';
import { speakerId } from './speaker-id';
import { useClip } from './use-clip';
import { useSoundboard } from './use-soundboard';

/** Seconds. A class that joins at once should chime, not roar. */
const SAME_CUE_GAP = 0.06;

const SILENCE = { effects: 0, music: 0, clips: 0 };

/** Offers this screen as the room's speaker, and plays the show while it is the one. `heard` is whether it could be. */
export function useSpeaker(kind: SpeakerReport['kind'], view: DisplayView, score: Score | undefined) {
  const link = useLink();
  const connected = useMirror((mirror) => mirror.connected);
  const sounding = useMirror((mirror) => mirror.sounding === true);
  // Any display may be called on, so each finds out beforehand whether it needs a click.
  const ready = useSoundboard(sounding || kind === 'display');
  const board = sounding ? ready : null;
  const inUse = Object.entries(sounding ? view.ownSounds : {}).filter(([key]) =>
    ['room', view.featured].some((owner) => key.startsWith(`${owner}.`)),
  );
  const own = useRecordings(
    link.code,
    inUse.map(([, id]) => id),
  );

  const unlocked = ready !== null;
  const failed = Object.keys(own)
    .filter((id) => !own[id])
    .join();
  useEffect(() => {
    if (connected)
      link.offerSpeaker({ id: speakerId(kind), kind, unlocked, unplayable: failed ? failed.split(',') : [] });
  }, [link, connected, kind, unlocked, failed]);

  const { effects, music, clips } = sounding ? mixOf(view) : SILENCE;
  useEffect(() => ready?.setMix({ effects, music, clips }), [ready, effects, music, clips]);

  const track = trackOf(view, score, own);
  useEffect(() => ready?.setMusic(track), [ready, track]);

  const setClock = useEffectEvent(() => {
    const clock = clockOf(view);
    const tick = effectFor('tick', view, score, own);
    const left = clock ? timeLeft(clock, link.clock.now()) : 0;
    board?.setClock(clock && tick && { left: left / 1000, length: clock.length / 1000, tick });
  });
  const endsAt = clockOf(view)?.endsAt;
  const ticking = effects > 0;
  useEffect(() => setClock(), [board, endsAt, ticking, own]);

  const last = useRef({ name: '', at: 0 });
  useCue((cue) => {
    // The cue came with a view that has not been drawn yet.
    const now = link.mirror.getState().display ?? view;
    const name = soundOf(cue, now);
    const at = performance.now() / 1000;
    if (!board || !name || (name === last.current.name && at - last.current.at < SAME_CUE_GAP)) return;
    last.current = { name, at };
    const effect = effectFor(name, now, score, own);
    if (effect) board.play(effect);
  });

  return { heard: unlocked, clip: useClip(board, view, kind !== 'console') };
}
