import { bass, bell, keys, slide, strings } from './instruments';
import { cycle, figure, melody, rhythm } from './notation';
import { hat, kick } from './percussion';
import type { Score, Track } from './score';

/** Seconds, at 84 bpm. */
const EIGHTH = 30 / 84;

/** Sixteen bars in F: a bass note and its answer, then the chord. */
const CHANGES = [
  ['F2 C3', 'A3 C4 E4 G4'],
  ['A2 E2', 'G3 C4 E4 A4'],
  ['Bb2 F2', 'A3 C4 D4 F4'],
  ['C3 G2', 'Bb3 D4 F4 G4'],
  ['D2 A2', 'A3 C4 E4 F4'],
  ['G2 D3', 'Bb3 D4 F4 A4'],
  ['Eb2 Bb2', 'G3 Bb3 D4 F4'],
  ['C2 G2', 'G3 Bb3 D4 F4'],
  ['Bb2 F2', 'A3 D4 F4 A4'],
  ['A2 E2', 'G3 C4 E4 G4'],
  ['G2 D2', 'A3 Bb3 D4 F4'],
  ['F2 C3', 'A3 C4 E4 G4'],
  ['D2 A2', 'A3 C4 F4 A4'],
  ['Db2 Ab2', 'Ab3 C4 F4 Ab4'],
  ['G2 D3', 'Bb3 D4 F4 A4'],
  ['C3 C2', 'Bb3 D4 E4 G4'],
] as const;

/** Seven figures against sixteen bars, and no tune to tire of: a figure meets its chord again after five minutes. */
const FIGURES = [
  '. . 1 2 3 - - -',
  '. . . . . 2 1 -',
  '. 3 - 2 - 0 - -',
  '. . . . . . . .',
  '. . 0 1 - 3 2 -',
  '. 2 - - 3 - - -',
  '. . . . . . . .',
];

const octaveUp = (chord: string) => chord.replace(/\d/g, (octave) => String(Number(octave) + 1));

const lobby: Track = {
  barLength: 8 * EIGHTH,
  playBar(out, at, bar) {
    const [roots, chord] = cycle(CHANGES, bar);
    strings(out, at, chord, 8 * EIGHTH, 0.28);
    keys(out, at, chord, 3 * EIGHTH, 0.6);
    keys(out, at + (bar % 2 ? 5 : 3) * EIGHTH, chord, 2 * EIGHTH, 0.35);
    melody(bass, out, at, EIGHTH, figure('0 - - . . 0 1 -', roots), 0.4);
    melody(keys, out, at, EIGHTH, figure(cycle(FIGURES, bar), octaveUp(chord)), 0.35);
    // The drums sit out eight bars in every twenty-four.
    if (bar % 24 < 8) return;
    rhythm(kick, out, at, EIGHTH, 'X....x..', 0.45);
    rhythm(hat, out, at, EIGHTH, '.xXx.xXx', 0.3);
  },
};

/** The sounds that belong to the room, whatever it is playing. */
export const roomScore: Score<'joined' | 'undo' | 'scores', 'lobby'> = {
  effects: {
    joined(out, at) {
      slide(out, at, 'F4 C5', 0.05, 0.4);
      melody(bell, out, at + 0.06, 0.08, 'C5 G5', 0.6);
    },
    scores(out, at) {
      kick(out, at, 0.6);
      melody(bell, out, at, 0.09, 'F4 A4 C5 F5 A5+C6 - -', 0.6);
      strings(out, at, 'F3 C4 A4', 0.9, 0.5);
    },
    undo(out, at) {
      ['A4 D4', 'E5 A4', 'A5 D5', 'E6 D4'].forEach((fall, index) => {
        slide(out, at + index * 0.07, fall, index < 3 ? 0.04 : 0.14, 0.45);
      });
    },
  },
  music: { lobby },
};
