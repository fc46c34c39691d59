import { hertz, type Drum, type Instrument } from './notation';
import { Voice } from './voice';

/** A sound without pitch that lasts `length` seconds. */
type Wash = (out: AudioNode, at: number, length: number, level: number) => void;

export const kick: Drum = (out, at, level) => {
  new Voice(out, at, { peak: 0.5 * level, release: 0.35 }).tone('triangle', [190, [52, 0.07]]);
};

export const snare: Drum = (out, at, level) => {
  new Voice(out, at, { peak: 0.4 * level, release: 0.24 })
    .tone('triangle', [230, [170, 0.05]])
    .filter('bandpass', [3200], 0.5)
    .noise();
};

export const hat: Drum = (out, at, level) => {
  new Voice(out, at, { peak: 0.2 * level, attack: 0.001, release: 0.08 }).filter('highpass', [7500]).noise();
};

/** Softer and longer than the hat, and in the band where a small speaker is loudest and a crowd is not. */
export const shaker: Drum = (out, at, level) => {
  new Voice(out, at, { peak: 0.2 * level, attack: 0.014, release: 0.22 }).filter('bandpass', [6200], 1.6).noise();
};

/** A woodblock, for clocks and latches. */
export const tick: Drum = (out, at, level) => {
  new Voice(out, at, { peak: 0.22 * level, attack: 0.001, release: 0.07 }).tone('sine', [1180]).tone('sine', [1870]);
};

export const timpani: Instrument = (out, at, note, length, level) => {
  const pitch = hertz(note);
  const release = length + 0.6;
  new Voice(out, at, { peak: 0.34 * level, release }).tone('sine', [pitch * 1.12, [pitch, 0.06]]);
  // A kettledrum's upper modes lie near a fifth, an octave and a tenth above its note.
  const modes = new Voice(out, at, { peak: 0.1 * level, release: release * 0.6 });
  for (const ratio of [1.5, 1.98, 2.44]) modes.tone('sine', [pitch * ratio]);
  new Voice(out, at, { peak: 0.4 * level, release: 0.12 }).filter('lowpass', [1100]).noise();
};

export const cymbal: Wash = (out, at, length, level) => {
  new Voice(out, at, { peak: 0.2 * level, release: length })
    .filter('lowpass', [14000, [6000, length]])
    .filter('highpass', [3800])
    .noise();
};

/** Swells for `length` seconds and gets out of the way of whatever lands then. */
export const riser: Wash = (out, at, length, level) => {
  new Voice(out, at, { peak: 0.4 * level, attack: length - 0.03, release: 0.08 })
    .filter('bandpass', [250, [5500, length]], 1.8)
    .noise();
};

/** A trailer's boom: a falling sub tone under a burst of darkening noise. */
export const impact: Wash = (out, at, length, level) => {
  new Voice(out, at, { peak: 0.4 * level, release: length }).tone('triangle', [130, [48, 0.14], [34, length]]);
  new Voice(out, at, { peak: 0.35 * level, release: length * 0.7 })
    .filter('lowpass', [5000, [160, length * 0.5]])
    .noise();
};

/** A crescendo of strokes up to `level`, ending one stroke before `at + length`. */
export function roll(drum: Drum, out: AudioNode, at: number, length: number, level: number): void {
  const strokes = Math.round(length * 16);
  for (let stroke = 0; stroke < strokes; stroke++) {
    drum(out, at + (length * stroke) / strokes, level * (0.2 + 0.8 * (stroke / strokes) ** 2));
  }
}
