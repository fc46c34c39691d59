import { useEffect } from 'react';
import { chordOf } from '@/lib/keys/chord';
import { startsSlides } from '@/lib/keys/clicker';

/** Stops a clicker from reloading the page. Ctrl+R still does. */
export function useNoReload(): void {
  useEffect(() => {
    const down = (event: KeyboardEvent) => startsSlides(chordOf(event)) && event.preventDefault();
    window.addEventListener('keydown', down);
    return () => window.removeEventListener('keydown', down);
  }, []);
}
