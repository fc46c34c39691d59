import { useEffect, useRef, useState } from 'react';
import type { DisplayView } from '@/lib/protocol';
import { roomScore } from '../_client/sound/room-score';
import type { Score } from '../_client/sound/score';
import { Soundboard } from '../_client/sound/soundboard';
import { useCue } from '../_client/use-link';

/** Seconds. A class that joins at once should chime, not roar. */
const SAME_CUE_GAP = 0.06;

/** Plays the room's cues and music. Any click or key unlocks it. Returns whether that has happened. */
export function useSound({ game, sound: { effects, music } }: DisplayView, score: Score | undefined): boolean {
  const board = useRef<Soundboard>(null);
  const last = useRef({ cue: '', at: 0 });
  const [unlocked, setUnlocked] = useState(false);

  useEffect(() => {
    const opened = (board.current = new Soundboard());
    const unlock = () => void opened.unlock().then(() => setUnlocked(opened.unlocked));
    opened.onUnlockChange(() => setUnlocked(opened.unlocked));
    const listening = new AbortController();
    for (const gesture of ['click', 'keydown']) window.addEventListener(gesture, unlock, listening);
    // A streaming program's browser needs no gesture.
    unlock();
    return () => {
      listening.abort();
      opened.close();
    };
  }, []);

  const track = game ? (score?.music[game.music ?? ''] ?? null) : roomScore.music.lobby;
  useEffect(() => board.current?.setMix({ effects, music }), [effects, music]);
  useEffect(() => board.current?.setMusic(track), [track]);

  useCue((cue) => {
    const at = performance.now() / 1000;
    // Latecomers must not chime over a question.
    const unwanted = (cue === 'joined' && game) || (cue === last.current.cue && at - last.current.at < SAME_CUE_GAP);
    const effect = score?.effects[cue] ?? (roomScore as Score).effects[cue];
    if (unwanted || !effect) return;
    last.current = { cue, at };
    board.current?.play(effect);
  });
  return unlocked;
}
