import { msg, type Words } from '../language/words';
import type { Say } from '../language/translator';

/** The fields of a `KeyboardEvent` that name a key. */
export interface Keystroke {
  key: string;
  code: string;
  ctrlKey: boolean;
  metaKey: boolean;
  altKey: boolean;
  shiftKey: boolean;
  getModifierState(modifier: 'AltGraph'): boolean;
}

const NOT_KEYS = /^(Shift|Control|Meta|Alt|AltGraph|CapsLock|NumLock|Dead|Process|Unidentified)$/;

const SIGNS: Record<string, string> = { BracketLeft: '[', BracketRight: ']', Comma: ',', Period: '.' };

/** A Greek or Russian layout, or Option on a Mac, types something that no default key is spelt with. */
function isForeign({ key, code, altKey }: Keystroke): boolean {
  return (
    /^[^ -~]$/.test(key) && ((altKey && /^Key/.test(code)) || /^(?!\p{Script=Latin})[\p{L}\p{M}\p{Nd}]$/u.test(key))
  );
}

function baseKey(stroke: Keystroke): string {
  const { key, code, shiftKey } = stroke;
  // The number pad gives digits whatever Num Lock says.
  const digit = /^Numpad(\d)$/.exec(code)?.[1];
  const usKey = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? (shiftKey ? undefined : SIGNS[code]);
  const base = digit ?? (isForeign(stroke) ? usKey : undefined) ?? key;
  return base.length === 1 ? base.toLowerCase() : base;
}

/** French and Czech keyboards type signs and letters along the number row, and need Shift for its digits. */
function numberRowKey(stroke: Keystroke): string | undefined {
  if (stroke.shiftKey || stroke.altKey || stroke.getModifierState('AltGraph')) return undefined;
  // The French minus is on the 6, so the key after 0 stands in for it.
  return stroke.code === 'Minus' && stroke.key === ')' ? '-' : /^Digit(\d)$/.exec(stroke.code)?.[1];
}

function spell(key: string, stroke: Keystroke): string | null {
  if (NOT_KEYS.test(key)) return null;
  // Many layouts need Shift, Option or AltGr (which Windows reports as Ctrl+Alt) just to type a digit or a sign.
  const sign = /^[^\p{L} ]$/u.test(key);
  const mod = stroke.metaKey || (stroke.ctrlKey && !(sign && stroke.altKey));
  return `${mod ? 'Mod+' : ''}${stroke.altKey && !sign ? 'Alt+' : ''}${stroke.shiftKey && !sign ? 'Shift+' : ''}${key}`;
}

/**
 * A keystroke as bindings spell it, such as `ArrowUp`, `?` or `Mod+Shift+z`. Null for a modifier on its own.
 * The number row goes by position, unless the host has bound what the key types, which `isChosen` tells.
 */
export function chordOf(stroke: Keystroke, isChosen?: (chord: string) => boolean): string | null {
  const typed = spell(baseKey(stroke), stroke);
  const placed = numberRowKey(stroke);
  return placed && !(typed && isChosen?.(typed)) ? spell(placed, stroke) : typed;
}

const CAPS: Record<string, Words> = {
  ' ': msg('key|Space'),
  Enter: msg('key|Enter'),
  Backspace: msg('key|Backspace'),
  Delete: msg('key|Delete'),
  PageUp: msg('key|PageUp'),
  PageDown: msg('key|PageDown'),
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: msg('key|Esc'),
};

/** What is written on the key. `mod` is this platform's name for Ctrl or Cmd. */
export function chordLabel(chord: string, mod: string, say: Say): string {
  const [, prefixes = '', key = ''] = /^((?:(?:Mod|Alt|Shift)\+)*)(.+)$/.exec(chord) ?? [];
  return (
    prefixes.replace('Mod', mod).replace('Shift', say(msg('key|Shift'))) +
    say(CAPS[key] ?? (/^[a-z]$/.test(key) ? key.toUpperCase() : key))
  );
}
