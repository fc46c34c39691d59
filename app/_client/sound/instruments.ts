import { hertz, pitches, type Instrument } from './notation';
import { Voice } from './voice';

/** Keeps a chord about as loud as a single note. */
const share = (level: number, chord: number[]) => level / Math.sqrt(chord.length);

/** Two saws to a note, detuned by a different amount on each so that the chord does not throb in step. */
function section(voice: Voice, chord: number[], cents: number): void {
  chord.forEach((pitch, index) => {
    voice.tone('sawtooth', [pitch], -cents + index).tone('sawtooth', [pitch], cents + 2 * index);
  });
}

/** A stab when short, a held blast when long. As with real brass, louder is brighter. */
export const brass: Instrument = (out, at, notes, length, level) => {
  const chord = pitches(notes);
  const bright = Math.min(7000, (1000 + 4 * Math.max(...chord)) * (0.6 + level));
  // A long chord that stopped as short as a stab would sound switched off.
  const release = 0.2 + 0.7 * length;
  const voice = new Voice(out, at, {
    peak: 0.24 * share(level, chord),
    attack: 0.018,
    hold: length,
    sustain: 0.7,
    release,
  });
  voice.filter('lowpass', [bright / 6, [bright, 0.045], [bright / 2, length + 0.25]], 2);
  section(voice, chord, 6);
};

/** A pad whose release overlaps the next chord's attack. */
export const strings: Instrument = (out, at, notes, length, level) => {
  const chord = pitches(notes);
  const attack = Math.min(0.3, length / 3);
  const voice = new Voice(out, at, { peak: 0.18 * share(level, chord), attack, hold: length - attack, release: 1.2 });
  voice.filter('lowpass', [3 * Math.max(...chord)]);
  section(voice, chord, 8);
};

/** The saw's overtones carry the line on a projector's speaker, which cannot play the note itself. */
export const bass: Instrument = (out, at, note, length, level) => {
  const pitch = hertz(note);
  new Voice(out, at, { peak: 0.34 * level, attack: 0.006, hold: length, sustain: 0.55, release: 0.1 })
    .filter('lowpass', [pitch * 16, [pitch * 5, 0.16]], 3)
    .tone('sawtooth', [pitch]);
};

export const pluck: Instrument = (out, at, notes, length, level) => {
  const chord = pitches(notes);
  const top = Math.max(...chord);
  const voice = new Voice(out, at, { peak: 0.55 * share(level, chord), release: length + 0.3 });
  voice.filter('lowpass', [Math.min(9000, top * 9), [top * 1.5, 0.18]], 2);
  for (const pitch of chord) voice.tone('sawtooth', [pitch]);
};

/** An instrument made of sine partials, each a ratio to the note, a gain and a share of the ring. */
function struck(ring: number, partials: [ratio: number, gain: number, decay: number][]): Instrument {
  return (out, at, notes, length, level) => {
    const chord = pitches(notes);
    for (const [ratio, gain, decay] of partials) {
      const voice = new Voice(out, at, { peak: gain * share(level, chord), release: (length + ring) * decay });
      for (const pitch of chord) voice.tone('sine', [pitch * ratio]);
    }
  };
}

export const bell = struck(0.45, [
  [1, 0.3, 1],
  [2, 0.1, 0.7],
  [4.2, 0.06, 0.3],
]);

/** A soft electric piano. */
export const keys = struck(1.6, [
  [1, 0.32, 1],
  [2, 0.09, 0.6],
  [3, 0.03, 0.25],
]);

export const buzzer: Instrument = (out, at, notes, length, level) => {
  const chord = pitches(notes);
  const voice = new Voice(out, at, { peak: 0.17 * share(level, chord), attack: 0.005, hold: length, release: 0.08 });
  voice.filter('lowpass', [2800]);
  for (const pitch of chord) voice.tone('square', [pitch]).tone('sawtooth', [pitch], 14);
};

/** Glides through its notes in turn, where the others would play them together. */
export const slide: Instrument = (out, at, notes, length, level) => {
  const [first = 0, ...rest] = pitches(notes);
  const path = rest.map((pitch, index) => [pitch, (length * (index + 1)) / rest.length] as const);
  new Voice(out, at, { peak: 0.2 * level, attack: 0.008, hold: length, sustain: 0.7, release: 0.1 })
    .filter('lowpass', [4 * Math.max(first, ...rest)])
    .tone('sawtooth', [first, ...path])
    .tone('triangle', [first, ...path]);
};
