const PRESSES = ['keydown', 'pointerdown', 'click', 'submit'];

/** WebKit can stamp a press with 0, which would make it as old as the page. Such a press gets the time that it arrived. */
export function mendEventTimes(): void {
  const mend = (event: Event) =>
    event.timeStamp > 0 || Object.defineProperty(event, 'timeStamp', { value: performance.now() });
  for (const type of PRESSES) window.addEventListener(type, mend, { capture: true });
}
