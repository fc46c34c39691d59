import NoSleep from 'nosleep.js';
import { useEffect } from 'react';

/** Nobody touches a display in mid-show, and no screen sleeps as soon as this. */
const ASK_EVERY = 10_000;

/** Keeps the screen on. Over plain http there is no Wake Lock, and the library's way round that needs a click or a key. */
export function useWakeLock(): void {
  useEffect(() => {
    const noSleep = new NoSleep();
    // The library renews a Wake Lock. It does not notice that its video has been paused, and playing one twice is harmless.
    const ask = () => (noSleep.isEnabled && 'wakeLock' in navigator) || void noSleep.enable().catch(() => {});
    const listening = new AbortController();
    // Captured, because going full screen uses a click up.
    for (const event of ['click', 'keydown', 'visibilitychange'])
      document.addEventListener(event, ask, { capture: true, signal: listening.signal });
    const asking = setInterval(ask, ASK_EVERY);
    ask();
    return () => {
      clearInterval(asking);
      listening.abort();
      noSleep.disable();
    };
  }, []);
}
