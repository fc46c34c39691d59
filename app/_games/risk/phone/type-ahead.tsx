import { useEffect, useEffectEvent, useState } from 'react';
import type { Territory } from '@/lib/games/risk/map';
import { t } from '../../../_language/say';
import { chordFor } from '../../../_phone/hotkeys';
import { matching } from '../matching';
import { namesOf } from '../map/names';

/** Picks a territory by a few letters of its name and Enter, for a player with a keyboard. */
export function TypeAhead({ among, onPick }: { among: readonly Territory[]; onPick: (at: Territory) => void }) {
  const [typed, setTyped] = useState('');
  const [best] = matching(among.map(namesOf), typed);
  const type = useEffectEvent((event: KeyboardEvent) => {
    const chord = chordFor(event) ?? '';
    if (/^(Shift\+)?\p{L}$/u.test(chord) || (typed && chord === ' ')) setTyped(typed + chord.slice(-1));
    else if (typed && chord === 'Backspace') setTyped(typed.slice(0, -1));
    else if (typed && (chord === 'Enter' || chord === 'Escape')) {
      if (chord === 'Enter' && best) onPick(best.at);
      setTyped('');
    } else return;
    event.preventDefault();
  });
  useEffect(() => {
    const listening = new AbortController();
    // On the document, it hears a key before the buttons do.
    document.addEventListener('keydown', (event) => type(event), listening);
    return () => listening.abort();
  }, []);
  return (
    <p
      role="status"
      className="pointer-events-none absolute top-1 right-1 z-10 flex max-w-full text-sm font-bold *:bg-ink-950/85 *:truncate *:rounded-lg *:px-2"
    >
      {typed ? (
        <span>
          {typed}: {best ? t('Enter picks {territory}', { territory: best.label }) : t('No lit territory matches')}
        </span>
      ) : (
        <span className="text-mist hidden in-data-keycaps:not-pointer-coarse:inline">
          {t('Type a name to pick it')}
        </span>
      )}
    </p>
  );
}
