import { bass, bell, brass, pluck, slide, strings } from '@/app/_client/sound/instruments';
import { melody, rhythm, type Drum, type Notes } from '@/app/_client/sound/notation';
import { cymbal, hat, impact, kick, riser, roll, snare, timpani } from '@/app/_client/sound/percussion';
import type { Effect } from '@/app/_client/sound/score';

/** Seconds from `home` or `caught` until the display's full-screen scene lands. */
export const SCENE_LANDS = 1.2;

const lowDrum: Drum = (out, at, level) => timpani(out, at, 'A1', 0, level);

/** The whole orchestra on one chord. */
function tutti(out: AudioNode, at: number, root: Notes, chord: Notes, length: number, level: number): void {
  brass(out, at, chord, length, level);
  bass(out, at, root, length, 0.45 * level);
  timpani(out, at, root, length, 0.45 * level);
  impact(out, at, length + 0.8, 0.5 * level);
  cymbal(out, at, length + 1.4, 0.8 * level);
}

export const fanfares = {
  /** Three footsteps, the Chaser's motif (D, F, E, A flat) in low octaves, and a minor chord with a major seventh. */
  chaserReveal(out, at) {
    [0, 0.6, 1.2].forEach((step, index) => impact(out, at + step, 1.1, 0.6 + 0.1 * index));
    strings(out, at, 'D2 A2 D3', 3, 0.45);
    strings(out, at + 0.6, 'A4 Bb4 E5', 2.2, 0.25);
    melody(brass, out, at, 0.3, 'D2+D3 - F2+F3 - E2+E3 - Ab2+Ab3+Eb4 - - A2+A3+E4', 0.85);
    roll(lowDrum, out, at + 2, 1, 0.4);
    riser(out, at + 1.8, 1.2, 0.6);
    tutti(out, at + 3, 'D2', 'D3 A3 D4 F4 C#5', 1.6, 1.15);
    bell(out, at + 3, 'D4 Ab4', 2, 0.5);
  },

  /** Two bars at 160 bpm that climb from D minor through B flat and C, to land on open fifths. */
  chaseBegins(out, at) {
    const step = 60 / 160 / 4;
    const first = 'D4+F4+A4 - . D4+F4+A4 - . D4+G4+C5 - D4+F4+A4 - - . F4+A4+D5 - E4+G4+C5 -';
    const second = 'F4+Bb4+D5 - . F4+Bb4+D5 - . F4+Bb4+F5 - G4+C5+E5 - - . G4+C5+G5 - A4+C#5+E5 -';
    impact(out, at, 0.9, 0.5);
    cymbal(out, at, 1.2, 0.6);
    melody(brass, out, at, step, `${first} ${second}`, 0.85);
    melody(bass, out, at, 2 * step, 'D2 D2 D3 D2 D2 D3 D2 C2 Bb1 Bb1 Bb2 Bb1 C2 C3 C2 A1', 0.65);
    rhythm(kick, out, at, step, 'X..X..X.X...X...X..X..X.X...X...', 0.6);
    rhythm(snare, out, at, step, '....X.......X.xx....X...xxxxXxXX', 0.55);
    rhythm(hat, out, at, 2 * step, 'xXxXxXxXxXxX', 0.6);
    riser(out, at + 20 * step, 12 * step, 0.5);
    tutti(out, at + 32 * step, 'D2', 'D3 A3 D4 A4 D5 A5', 0.7, 1.15);
  },

  roundIntro(out, at) {
    riser(out, at, 0.36, 0.6);
    melody(brass, out, at, 0.12, 'A3+E4 C4+G4 E4+B4', 0.7);
    tutti(out, at + 0.36, 'D2', 'D4 E4 A4 D5', 0.55, 0.85);
    melody(bell, out, at + 0.36, 0.09, 'D5 A5 E6 - - -', 0.4);
  },

  home(out, at) {
    const lands = at + SCENE_LANDS;
    roll(snare, out, at, SCENE_LANDS, 0.45);
    riser(out, at, SCENE_LANDS, 0.6);
    melody(pluck, out, at + 0.4, 0.1, 'A3 B3 D4 E4 G4 A4 B4 C#5', 0.55);
    tutti(out, lands, 'D2', 'D4 F#4 A4 D5', 0.4, 1.1);
    melody(brass, out, lands + 0.56, 0.14, 'E4+G4+C5 G4+B4+E5', 0.85);
    tutti(out, lands + 0.84, 'D2', 'D4 A4 D5 F#5', 1.1, 0.95);
    melody(bell, out, lands + 0.84, 0.08, 'D5 A5 D6 E6 F#6 A6 - - - -', 0.35);
  },

  caught(out, at) {
    const lands = at + SCENE_LANDS;
    roll(lowDrum, out, at, SCENE_LANDS, 0.65);
    riser(out, at, SCENE_LANDS, 0.9);
    slide(out, at + 0.3, 'D3 Ab3 Eb5', SCENE_LANDS - 0.35, 0.45);
    tutti(out, lands, 'D2', 'D3 Ab3 D4 Eb4', 0.6, 1.25);
    melody(brass, out, lands + 0.75, 0.25, 'F2+F3 E2+E3 D2+D3+A3 - - -', 0.8);
    timpani(out, lands + 1.25, 'D2', 1, 0.6);
  },

  /** The tune climbs over D, G, B flat and C, and the bells shower down on the last chord. */
  teamWins(out, at) {
    const step = 0.15;
    tutti(out, at, 'D2', 'D4 F#4 A4 D5', 0.5, 1.1);
    melody(brass, out, at + 4 * step, step, 'A4 E5 D5 - B4 - D5 G5 F#5 - F5 - - D5 F5 - G5 - E5 G5', 0.75);
    melody(brass, out, at + 8 * step, 4 * step, 'G3+B3+D4 F#3+A3+D4 Bb3+D4+F4 C4+E4+G4', 0.55);
    melody(bass, out, at + 4 * step, 2 * step, 'D2 F#2 G2 G2 B1 D2 Bb1 Bb2 C2 C3', 0.55);
    rhythm(kick, out, at + 4 * step, 2 * step, 'X.X.X.X.X.', 0.55);
    rhythm(snare, out, at + 4 * step, step, '..Xx..X...Xx..X.', 0.45);
    roll(snare, out, at + 20 * step, 4 * step, 0.6);
    tutti(out, at + 24 * step, 'D2', 'D3 A3 F#4 D5 F#5 A5', 2, 1.15);
    melody(bell, out, at + 24 * step, 0.12, 'A6 F#6 D6 E6 A5 D6 F#5 A5 D6 E6 F#6 D6+A6 - - - - - - -', 0.3);
  },

  /** The Chaser's motif, harmonised at last, sinks through E flat onto D minor while a bell tolls. */
  chaserWins(out, at) {
    const beat = 0.6;
    tutti(out, at, 'D2', 'D3 F3 A3 D4', 0.9, 1.2);
    melody(brass, out, at + 2 * beat, beat, 'Bb2+Db3+Bb3+F4 A2+C#3+A3+E4 F3+C4+Ab4 Eb3+Bb3+G4', 0.9);
    melody(timpani, out, at + 2 * beat, beat, 'Bb1 A1 F2 Eb2', 0.65);
    melody(bell, out, at, beat, 'D4+A4 - - - - - D4+Ab4 - - -', 0.5);
    riser(out, at + 4 * beat, 2 * beat, 0.5);
    tutti(out, at + 6 * beat, 'D2', 'D3 A3 D4 F4', 1.9, 1.2);
    strings(out, at + 6 * beat, 'A4 D5 E5 F5', 1.8, 0.35);
  },
} satisfies Record<string, Effect>;
