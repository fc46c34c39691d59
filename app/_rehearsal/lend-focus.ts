const FIELD = 'input:not([type=checkbox], [type=range], [type=radio]), textarea, select';

/** Gives the keyboard back to the console after a click in this window, unless the click was to type something. */
export function lendFocus(borrower: Window, console: () => Window | null | undefined, signal?: AbortSignal): void {
  function giveBack({ target }: Event) {
    if ((target as Element).closest?.(`${FIELD}, label`)) return;
    // The browser moves the focus after this event.
    setTimeout(() => borrower.document.activeElement?.matches(FIELD) || console()?.focus());
  }
  // A mouse takes the focus as it goes down, and a finger as it clicks.
  for (const event of ['pointerdown', 'pointerup', 'click'])
    borrower.addEventListener(event, giveBack, { capture: true, signal });
}
