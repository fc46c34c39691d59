import { useEffect, useState } from 'react';

const CURSOR_SHOWN = 2000;

export function usePointerActive(): boolean {
  const [active, setActive] = useState(false);
  useEffect(() => {
    let resting: ReturnType<typeof setTimeout>;
    const moved = () => {
      setActive(true);
      clearTimeout(resting);
      resting = setTimeout(setActive, CURSOR_SHOWN, false);
    };
    window.addEventListener('pointermove', moved);
    return () => {
      clearTimeout(resting);
      window.removeEventListener('pointermove', moved);
    };
  }, []);
  return active;
}

// A refusal leaves the window as it is, which still works. An iPhone has no full screen at all.
export const fillScreen = () => void document.documentElement.requestFullscreen?.().catch(() => {});
