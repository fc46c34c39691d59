import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { chordOf } from '@/lib/keys/chord';
import { t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { isSecondPress } from '../../_ui/press-guard';

/** A button that takes the next key. Escape is a key like any other, so Tab or a click backs out. */
export function KeyCatcher({
  label,
  onKey,
  children,
}: {
  label: string;
  onKey: (chord: string) => void;
  children: ReactNode;
}) {
  const [catching, setCatching] = useState(false);
  const [caught, setCaught] = useState(false);

  function down(event: KeyboardEvent) {
    if (caught) return event.preventDefault();
    const chord = catching && event.key !== 'Tab' ? chordOf(event.nativeEvent) : null;
    if (!chord) return;
    event.preventDefault();
    if (isSecondPress()) return;
    setCatching(false);
    setCaught(true);
    onKey(chord);
  }

  return (
    <Button
      aria-label={label}
      look={catching ? 'primary' : 'quiet'}
      className="min-h-7! shrink-0"
      onClick={(event) => {
        // Safari does not focus a button that is clicked.
        event.currentTarget.focus();
        setCatching(!catching);
      }}
      onBlur={() => {
        setCatching(false);
        setCaught(false);
      }}
      onKeyDown={down}
      // A caught Space must not click the button as it comes up.
      onKeyUp={(event) => {
        if (caught) event.preventDefault();
        setCaught(false);
      }}
    >
      {catching ? t('Press a key…') : children}
    </Button>
  );
}
