import NoSleep from 'nosleep.js';
import { useEffect } from 'react';

/** Keeps the screen on. Over plain http there is no Wake Lock, and the library's way round that needs a click or a key. */
export function useWakeLock(): void {
  useEffect(() => {
    const noSleep = new NoSleep();
    const ask = () => noSleep.isEnabled || void noSleep.enable().catch(() => {});
    const listening = new AbortController();
    for (const event of ['click', 'keydown', 'visibilitychange']) document.addEventListener(event, ask, listening);
    ask();
    return () => {
      listening.abort();
      noSleep.disable();
    };
  }, []);
}
