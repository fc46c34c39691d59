import { bass, bell, brass, keys, pluck, strings } from '@/app/_client/sound/instruments';
import { cycle, figure, melody, rhythm, type Notes } from '@/app/_client/sound/notation';
import { cymbal, hat, kick, riser, shaker, snare, tick, timpani } from '@/app/_client/sound/percussion';
import type { Track } from '@/app/_client/sound/score';
import type { ChaseMusic } from '@/lib/games/chase/cues';

/** Seconds. At 120 bpm every second beat is a second on the clock. */
const CLOCK_BAR = 2;

interface Bar {
  number: number;
  /** Seconds. */
  length: number;
  sixteenth: number;
  root: Notes;
  chord: Notes;
}

/** Each of `changes` is a bar's harmony, written as 'root: chord'. */
function track(length: number, changes: string[], play: (out: AudioNode, at: number, bar: Bar) => void): Track {
  return {
    barLength: length,
    playBar(out, at, number) {
      const [root = '', chord = ''] = cycle(changes, number).split(': ');
      play(out, at, { number, length, sixteenth: length / 16, root, chord });
    },
  };
}

/** Bright and busy, in D mixolydian: there is only money to gain. */
const cashBuilder = track(
  CLOCK_BAR,
  [
    'D2: A3 D4 F#4',
    'D2: A3 E4 F#4',
    'C2: G3 C4 E4',
    'G2: G3 B3 D4',
    'B1: F#3 B3 D4',
    'E2: G3 B3 E4',
    'G2: B3 D4 G4',
    'A1: A3 D4 E4',
  ],
  (out, at, { number, length, sixteenth, root, chord }) => {
    rhythm(kick, out, at, 4 * sixteenth, 'XXXX', 0.65);
    rhythm(hat, out, at, sixteenth, '..X...X...X...Xx', 0.5);
    rhythm(shaker, out, at, sixteenth, 'xx.xxx.xxx.xxx.x', 0.7);
    rhythm(tick, out, at, 4 * sixteenth, 'X.x.', 0.35);
    melody(bass, out, at, 2 * sixteenth, figure('. 0 . 0 . 0 . 0', root), 0.62);
    melody(pluck, out, at, sixteenth, figure('0 . 1 2 . 1 . 0 2 . 1 2 . 0 1 .', chord), 0.45);
    if (number >= 8) strings(out, at, chord, length, 0.3);
    if (number >= 16) rhythm(snare, out, at, 4 * sixteenth, '.X.X', 0.3);
  },
);

/** A sly stroll at 92 bpm, with room for the Chaser to talk. */
const offers = track(
  240 / 92,
  [
    'D2: F3 A3 E4',
    'D2: F3 B3 E4',
    'G2: F3 Bb3 D4',
    'A2: G3 C#4 F4',
    'D2: F3 A3 C#4',
    'Bb1: Ab3 D4 F4',
    'E2: G3 Bb3 D4',
    'A1: G3 Bb3 C#4',
  ],
  (out, at, { number, length, root, chord }) => {
    const triplet = length / 12;
    melody(bass, out, at, triplet, figure('0 - - . . 0 0 - . . . 0', root), 0.6);
    keys(out, at + 2 * triplet, chord, length / 2, 0.6);
    strings(out, at, chord, length, 0.25);
    rhythm(hat, out, at, triplet, 'x..X.xx..X.x', 0.35);
    rhythm(shaker, out, at, triplet, 'X.xX.xX.xX.x', 0.75);
    if (number % 2) melody(pluck, out, at + 8 * triplet, triplet, figure('2 1 . 0', chord), 0.45);
  },
);

/** A heartbeat at 72 bpm under chords that creep by semitones and never settle. */
const headToHead = track(
  240 / 72,
  [
    'D2: D3 A3 F4',
    'D2: D3 Bb3 F4',
    'D2: Eb3 Bb3 G4',
    'D2: D3 A3 E4',
    'Bb1: Db3 Bb3 F4',
    'G1: D3 Bb3 E4',
    'A1: E3 A3 D4',
    'A1: E3 Bb3 C#4',
  ],
  (out, at, { number, length, sixteenth, root, chord }) => {
    rhythm(kick, out, at, sixteenth, 'Xx......Xx......', 0.75);
    rhythm(shaker, out, at, sixteenth, '..x.X.xx..x.X.xx', 0.8);
    strings(out, at, chord, length, 0.45);
    melody(bass, out, at, 2 * sixteenth, figure('0 0 0 0 0 0 0 0', root), 0.3);
    melody(
      bell,
      out,
      at,
      4 * sixteenth,
      cycle(['. A5 - -', '.', '. . G5 -', '.', '. F5 - -', '.', '. D5 E5 -', '.'], number),
      0.18,
    );
    if (number % 16 >= 8) melody(pluck, out, at, sixteenth, figure('. . 1 . . 2 . 1 . . 1 . . 2 . 1', chord), 0.35);
  },
);

/** A hopeful gallop that keeps climbing from B minor towards D major. */
const finalTeam = track(
  CLOCK_BAR,
  [
    'B1: B3 D4 F#4',
    'G1: B3 D4 G4',
    'E2: B3 E4 G4',
    'F#2: A3 D4 A4',
    'G2: B3 D4 A4',
    'A2: C#4 E4 A4',
    'D2: D4 F#4 A4',
    'F#2: C#4 E4 F#4',
  ],
  (out, at, { number, length, sixteenth, root, chord }) => {
    rhythm(kick, out, at, 2 * sixteenth, 'X...X..x', 0.65);
    rhythm(shaker, out, at, sixteenth, 'X.xxX.xxX.xxX.xx', 0.45);
    rhythm(snare, out, at, sixteenth, number % 4 === 3 ? '....X.......X.xx' : '....X.......X...', 0.35);
    rhythm(tick, out, at, 4 * sixteenth, 'X.x.', 0.35);
    melody(bass, out, at, sixteenth, figure('0 . 0 0 0 . 0 0 0 . 0 0 0 . 0 0', root), 0.55);
    strings(out, at, chord, length, 0.35);
    if (number >= 8) melody(keys, out, at, 2 * sixteenth, figure('0 - - 1 - - 2 -', chord), 0.35);
    if (number >= 16) rhythm(hat, out, at, 2 * sixteenth, 'xXxXxXxX', 0.4);
    if (number % 8 === 0) cymbal(out, at, length, 0.3);
  },
);

/** Low brass and timpani in threes against the clock, over a bass that closes in a semitone at a time. */
const finalChaser = track(
  CLOCK_BAR,
  [
    'D2: D3 F3 A3',
    'D2: D3 F3 Ab3',
    'Eb2: Eb3 G3 Bb3',
    'E2: E3 G3 Bb3',
    'F2: F3 Ab3 C4',
    'F#2: Eb3 A3 C4',
    'G2: D3 Bb3 D4',
    'A2: E3 Bb3 C#4',
  ],
  (out, at, { number, length, sixteenth, root, chord }) => {
    melody(timpani, out, at, 2 * sixteenth, figure('0 . . 0 . . 0 .', root), 0.45);
    rhythm(shaker, out, at, sixteenth, 'XxxXxxXxXxxXxxXx', 0.5);
    rhythm(tick, out, at, 4 * sixteenth, 'XxXx', 0.35);
    melody(bass, out, at, 2 * sixteenth, figure('0 0 0 0 0 0 0 0', root), 0.5);
    for (const step of [0, 6, 12]) brass(out, at + step * sixteenth, chord, 1.5 * sixteenth, 0.55);
    if (number >= 8) rhythm(hat, out, at, sixteenth, 'X.xxX.xxX.xxX.xx', 0.4);
    if (number >= 16)
      strings(out, at, cycle(['D5', 'F5', 'Eb5', 'E5', 'F5', 'Eb5', 'D5', 'C#5'], number), length, 0.18);
    if (number % 8 === 7) riser(out, at, length, 0.3);
  },
);

export const music: Record<ChaseMusic, Track> = {
  cashBuilder,
  offers,
  headToHead: { ...headToHead, trim: 1 },
  finalTeam,
  finalChaser,
};
