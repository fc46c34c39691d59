import { useEffect, useState } from 'react';
import { Soundboard } from './soundboard';

/** A soundboard while one is `wanted`. It is null until a click or a key has unlocked it. */
export function useSoundboard(wanted: boolean): Soundboard | null {
  const [unlocked, setUnlocked] = useState<Soundboard | null>(null);
  useEffect(() => {
    if (!wanted) return;
    const board = new Soundboard();
    const listening = new AbortController();
    const note = () => listening.signal.aborted || setUnlocked(board.unlocked ? board : null);
    const unlock = () => void board.unlock().then(note);
    board.onUnlockChange(note);
    for (const gesture of ['click', 'keydown']) window.addEventListener(gesture, unlock, listening);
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
