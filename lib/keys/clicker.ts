// A presentation clicker is a keyboard to the browser, so only what came before tells its buttons from the operator's keys.

/** Its "start the slides" button. A browser takes it for a reload, which locks a display's sound and ends its full screen. */
export const startsSlides = (chord: string | null): boolean => chord === 'F5' || chord === 'Shift+F5';

/** `started` is for the press straight after "start the slides". */
export type Clicker = 'unseen' | 'seen' | 'started';

export function clickerAfter(clicker: Clicker, chord: string): Clicker {
  if (startsSlides(chord)) return 'started';
  return clicker !== 'unseen' || chord === 'PageDown' || chord === 'PageUp' ? 'seen' : 'unseen';
}

/** Its "blank the screen" button types a full stop, and every other press of "start the slides" types Escape. */
export const isClickersSpare = (clicker: Clicker, chord: string): boolean =>
  (chord === '.' && clicker !== 'unseen') || (chord === 'Escape' && clicker === 'started');
