import { useEffect, useEffectEvent, useRef } from 'react';
import { timeLeft } from '@/lib/timing/countdown';
import type { DisplayView } from '@/lib/protocol';
import { useCue, useLink } from '../use-link';
import { clockOf, effectFor, mixOf, soundOf, trackOf } from './choose';
import { useRecordings } from './own-sounds';
import type { Score } from './score';
import { useClip } from './use-clip';
import { useSoundboard } from './use-soundboard';

/** Seconds. A class that joins at once should chime, not roar. */
const SAME_CUE_GAP = 0.06;

const SILENCE = { effects: 0, music: 0, clips: 0 };

interface Part {
  sounding: boolean;
  /** It may be called on, so it finds out beforehand whether it needs a click. */
  standingBy?: boolean;
  /** It has somewhere to show a video. */
  shows: boolean;
}

/** Plays the show's music, cues and clips. `heard` is whether the browser lets it, and `own` the host's files. */
export function useShowSound(view: DisplayView, score: Score | undefined, { sounding, standingBy, shows }: Part) {
  const link = useLink();
  const ready = useSoundboard(sounding || standingBy === true);
  const board = sounding ? ready : null;
  const inUse = Object.entries(sounding ? view.ownSounds : {}).filter(([key]) =>
    ['room', view.featured].some((owner) => key.startsWith(`${owner}.`)),
  );
  const own = useRecordings(
    link.code,
    inUse.map(([, id]) => id),
  );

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

  return { heard: ready !== null, own, clip: useClip(board, view, shows) };
}
