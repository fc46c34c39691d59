import type { KeyboardEvent } from 'react';

/** How many cells on, in reading order, a key moves the keyboard. Null for a key that is the field's own. */
export function stepFor({ key, shiftKey, currentTarget }: KeyboardEvent<HTMLInputElement>, columns: number) {
  const { selectionStart, selectionEnd, value } = currentTarget;
  if (key === 'Enter' || key === 'Tab') return shiftKey ? -1 : 1;
  if (key === 'ArrowDown') return columns;
  if (key === 'ArrowUp') return -columns;
  // Inside a mark, left and right move the caret.
  if (key === 'ArrowLeft' && columns > 1 && !shiftKey && selectionStart === 0) return -1;
  if (key === 'ArrowRight' && columns > 1 && !shiftKey && selectionEnd === value.length) return 1;
  return null;
}

/** The cells in reading order, and then the button that leads on. */
const stopsIn = (panel: HTMLElement | null): HTMLElement[] => [
  ...(panel?.querySelectorAll<HTMLElement>('[data-cell], [data-grid-end]') ?? []),
];

/** At once, so that the very next key lands in the new cell. Past the last comes the end, and before the first nothing. */
export function move(from: HTMLElement, step: number): void {
  const stops = stopsIn(from.closest('[data-grid]'));
  const to = stops[Math.min(stops.indexOf(from) + step, stops.length - 1)] ?? from;
  to.focus();
  if (to instanceof HTMLInputElement) to.select();
}
