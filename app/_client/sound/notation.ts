/** A pitch such as 'F#4' or 'Bb2', or a chord of them with spaces between. */
export type Notes = string;

/** `at` and `length` are in seconds. A `level` of 1 is a full-strength note on any instrument. */
export type Instrument = (out: AudioNode, at: number, notes: Notes, length: number, level: number) => void;
export type Drum = (out: AudioNode, at: number, level: number) => void;

const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
const ACCIDENTALS: Record<string, number> = { '#': 1, b: -1 };
const STROKES: Record<string, number> = { X: 1, x: 0.5 };

export function hertz(note: string): number {
  const [, letter = '', accidental = '', octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  const semitones = SEMITONES_FROM_A[letter];
  if (semitones === undefined) throw new Error(`"${note}" is not a note name such as C4, F#3 or Bb2`);
  return 440 * 2 ** ((semitones + (ACCIDENTALS[accidental] ?? 0)) / 12 + Number(octave) - 4);
}

export const pitches = (notes: Notes): number[] => notes.split(' ').map(hertz);

/** The item at `index`, going round the list for ever. */
export function cycle<T>(items: readonly T[], index: number): T {
  const item = items[index % items.length];
  if (item === undefined) throw new Error(`No item ${index} in a cycle of ${items.length}`);
  return item;
}

/**
 * Plays a line such as 'D4 - . F4+A4', one word every `step` seconds: '-' holds, '.' rests and '+' makes a chord.
 */
export function melody(instrument: Instrument, out: AudioNode, at: number, step: number, line: string, level: number) {
  const words = line.split(' ');
  words.forEach((word, index) => {
    if (word === '.' || word === '-') return;
    let steps = 1;
    while (words[index + steps] === '-') steps++;
    // Letting go a little early keeps repeated notes apart.
    instrument(out, at + index * step, word.replaceAll('+', ' '), (steps - 0.25) * step, level);
  });
}

/** Turns a figure such as '0 2 . 1' into a line for `melody`, each digit choosing a note of the chord. */
export const figure = (shape: string, chord: Notes): string =>
  shape.replace(/\d/g, (digit) => cycle(chord.split(' '), Number(digit)));

/** Plays a pattern such as 'X..x', one character every `step` seconds: 'X' is accented and '.' rests. */
export function rhythm(drum: Drum, out: AudioNode, at: number, step: number, pattern: string, level: number) {
  [...pattern].forEach((stroke, index) => {
    const strength = STROKES[stroke];
    if (strength) drum(out, at + index * step, level * strength);
  });
}
