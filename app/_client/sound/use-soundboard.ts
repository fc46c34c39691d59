import { useEffect, useState } from 'react';
import { Soundboard } from './soundboard';

declare global {
  interface Navigator {
    /** Safari's, from 16.4. */
    audioSession?: { type: string };
  }
}

/** A soundboard while one is `wanted`. It is null until a click or a key has unlocked it. */
export function useSoundboard(wanted: boolean): Soundboard | null {
  const [unlocked, setUnlocked] = useState<Soundboard | null>(null);
  useEffect(() => {
    if (!wanted) return;
    // Otherwise an iPad's silent switch would silence the show.
    if (navigator.audioSession) navigator.audioSession.type = 'playback';
    const board = new Soundboard();
    const listening = new AbortController();
    const note = () => listening.signal.aborted || setUnlocked(board.unlocked ? board : null);
    const unlock = () => void board.unlock().then(note);
    board.onUnlockChange(note);
    // Captured, because going full screen uses a click up.
    for (const gesture of ['click', 'keydown'])
      window.addEventListener(gesture, unlock, { capture: true, signal: listening.signal });
    // A streaming program's browser needs no gesture.
    unlock();
    return () => {
      listening.abort();
      board.close();
      setUnlocked(null);
    };
  }, [wanted]);
  return unlocked;
}
