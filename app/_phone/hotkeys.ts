import { useEffect } from 'react';
import { chordLabel, chordOf } from '@/lib/keys/chord';
import { isSecondPress } from '../_ui/press-guard';
import { say } from '../_language/say';

/** The props that give a button on a phone's page a key, spelt as bindings are. Left out, it has none. */
export const hotkey = (chord?: string) =>
  chord && {
    'data-hotkey': chord,
    'data-keycap': (chord.startsWith('Shift+') ? '⇧' : '') + chordLabel(chord.replace('Shift+', ''), 'Ctrl+', say),
    'aria-keyshortcuts': chord === ' ' ? 'Space' : chord,
  };

/** The props of a button that is one of several choices. The number keys press them, in the order that they are drawn. */
export const NUMBERED = { 'data-numbered': '' };

/** The key in hand, unless it is for a field. */
export const chordFor = (event: KeyboardEvent): string | null =>
  event.defaultPrevented || document.activeElement?.matches('input:not([type=radio], [type=checkbox]), textarea')
    ? null
    : chordOf(event);

function buttonFor(chord: string): HTMLElement | undefined {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  return (
    all('[data-hotkey]').find(({ dataset }) => dataset.hotkey === chord) ??
    (/^[1-9]$/.test(chord) ? all('[data-numbered]')[Number(chord) - 1] : undefined)
  );
}

/** Presses a button as its key goes down, wherever the focus is, so that a keyboard is as quick as a thumb. */
export function useHotkeys(): void {
  useEffect(() => {
    let tabbed = false;
    let last: HTMLElement | undefined;

    function press(event: KeyboardEvent) {
      const chord = chordFor(event);
      const focused = document.activeElement;
      const button = chord ? buttonFor(chord) : undefined;
      const before = last;
      if (!isSecondPress()) last = button;
      if (event.key === 'Tab') tabbed = true;
      if (!button) return;
      // A control that was reached with Tab takes Space and Enter.
      if (tabbed && focused !== document.body && focused !== button && (chord === ' ' || chord === 'Enter')) return;
      event.preventDefault();
      // Firefox would click the focused button as Space comes up.
      if (chord === ' ' && focused instanceof HTMLElement) focused.blur();
      const repeats = button.hasAttribute('data-repeats') && (before ?? button) === button;
      // Holding a key down must not buzz the instant that the buzzers open.
      if ((isSecondPress() && !repeats) || (event.repeat && button.matches('[data-numbered]'))) return;
      // A race goes by when the key went down, and not by when the page got round to it.
      const click = Object.defineProperty(new MouseEvent('click', { bubbles: true }), 'timeStamp', {
        value: event.timeStamp,
      });
      if (!button.matches(':disabled')) button.dispatchEvent(click);
    }

    const listening = new AbortController();
    window.addEventListener('keydown', press, listening);
    window.addEventListener('pointerdown', () => (tabbed = false), listening);
    // In a rehearsal the keys belong to the console.
    document.body.toggleAttribute('data-keycaps', window.frameElement === null);
    return () => listening.abort();
  }, []);
}
