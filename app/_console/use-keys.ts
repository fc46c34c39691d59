import { useEffect, useState } from 'react';
import { isChosen } from '@/lib/keys/bindings';
import { chordOf } from '@/lib/keys/chord';
import { clickerAfter, isClickersSpare, type Clicker } from '@/lib/keys/clicker';
import { resolveKey } from '@/lib/keys/resolve';
import { t } from '../_language/say';
import { useNoReload } from '../_client/use-no-reload';
import { isSecondPress } from '../_ui/press-guard';
import { CONTROLS, type Desk } from './desk';

const isTyping = () => document.activeElement?.matches('input:not([type=checkbox]), textarea, select') ?? false;

/** A control that was reached with Tab takes Space and Enter. One that was clicked leaves them to the show. */
const TABBED = 'data-tabbed';

const isTabbedTo = () => document.activeElement?.hasAttribute(TABBED) ?? false;

function markTabbed(listening: AbortController): void {
  let tabbing = false;
  const unmark = () => document.querySelector(`[${TABBED}]`)?.removeAttribute(TABBED);
  window.addEventListener('keydown', ({ key }) => (tabbing = key === 'Tab'), listening);
  window.addEventListener('keyup', () => (tabbing = false), listening);
  window.addEventListener('focusin', () => tabbing && document.activeElement?.setAttribute(TABBED, ''), listening);
  for (const event of ['focusout', 'pointerdown']) window.addEventListener(event, unmark, listening);
}

/** Sends the keyboard to the desk, unless a field or a dialog has it. */
export function useKeys(desk: Desk): void {
  useEffect(() => {
    const taken = new Set<string>();
    const chosen = (chord: string) => isChosen(chord, desk.view.preferences.bindings, CONTROLS);
    function hasDefaultJob(chord: string) {
      const meaning = resolveKey(chord, desk.view, CONTROLS);
      return meaning.length > 0 && !isChosen(chord, desk.view.preferences.bindings, meaning);
    }
    let clicker: Clicker = 'unseen';
    let tookLast = false;
    function down(event: KeyboardEvent) {
      const chord = chordOf(event, chosen);
      if (!chord) return;
      tookLast &&= isSecondPress();
      // The first half of this double press gave a field the keyboard.
      if (tookLast && isTyping()) return event.preventDefault();
      if (event.defaultPrevented || event.isComposing || desk.state.getState().dialog) return;
      if (isTyping() && !desk.opensSearch(chord)) {
        if (chord === 'Escape') (document.activeElement as HTMLElement).blur();
        return;
      }
      if (isTabbedTo() && [' ', 'Enter', 'Escape'].includes(event.key)) {
        if (chord === 'Escape') (document.activeElement as HTMLElement).blur();
        return;
      }
      const spare = isClickersSpare(clicker, chord) && hasDefaultJob(chord);
      clicker = clickerAfter(clicker, chord);
      if (spare) return desk.say('refused', t('That key is also on your clicker, so it did nothing.'));
      const bound = event.repeat ? taken.has(event.code) || desk.isBound(chord) : desk.pressKey(chord, event.timeStamp);
      if (!bound) return;
      event.preventDefault();
      taken.add(event.code);
      tookLast = true;
    }
    // Firefox clicks the focused button as Space comes up, whatever happened as it went down.
    const up = (event: KeyboardEvent) => taken.delete(event.code) && event.preventDefault();
    const listening = new AbortController();
    markTabbed(listening);
    window.addEventListener('keydown', down, listening);
    window.addEventListener('keyup', up, listening);
    return () => listening.abort();
  }, [desk]);
  // Second, so that an F5 that the host has bound reaches the desk first.
  useNoReload();
}

/** No event tells a window that the display has lost the keyboard to another program. */
const FOCUS_CHECK = 300;

/** Why keys would do nothing now, so that the operator finds out before the room does. */
export function useKeysOff(desk: Desk): string | null {
  const [why, setWhy] = useState<string | null>(null);
  useEffect(() => {
    const check = setInterval(() => {
      if (!desk.hasKeyboard()) setWhy(t('Keys are off: click this window'));
      else if (desk.state.getState().dialog) setWhy(null);
      else if (isTyping()) setWhy(t('Keys are off while you type: Esc leaves the field'));
      else setWhy(isTabbedTo() ? t('Space and Enter press the outlined button: Esc leaves it') : null);
    }, FOCUS_CHECK);
    return () => clearInterval(check);
  }, [desk]);
  return why;
}
