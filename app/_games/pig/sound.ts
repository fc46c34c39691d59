import { msg } from '@/lib/language/words';
import { bass, bell, brass, buzzer, pluck, slide, strings } from '@/app/_client/sound/instruments';
import { cycle, figure, melody, rhythm } from '@/app/_client/sound/notation';
import { cymbal, hat, impact, kick, shaker, snare, tick, timpani } from '@/app/_client/sound/percussion';
import type { Score, Track } from '@/app/_client/sound/score';
import { TUMBLE, type PigCue, type PigMusic } from '@/lib/games/pig/cues';

/** A fairground two-step in G: the bass note and its answer, then the chord. */
const CHANGES = [
  ['G2 D2', 'G3 B3 D4'],
  ['G2 D2', 'G3 B3 E4'],
  ['C2 G2', 'G3 C4 E4'],
  ['C#2 G2', 'G3 Bb3 E4'],
  ['D2 G2', 'G3 B3 D4'],
  ['E2 B2', 'G#3 B3 D4'],
  ['A2 E2', 'G3 A3 C#4'],
  ['D2 A2', 'F#3 A3 C4'],
] as const;

const twoStep = (barLength: number, urgent: boolean): Track => ({
  barLength,
  trim: urgent ? 2 : 3.5,
  playBar(out, at, bar) {
    const [roots, chord] = cycle(CHANGES, bar);
    const eighth = barLength / 8;
    melody(bass, out, at, eighth, figure('0 . . . 1 . . .', roots), 0.6);
    for (const beat of [2, 6]) pluck(out, at + beat * eighth, chord, eighth, 0.45);
    rhythm(kick, out, at, eighth, urgent ? 'Xx..Xx..' : 'X...x...', 0.5);
    rhythm(hat, out, at, eighth, '..X...Xx', 0.35);
    rhythm(shaker, out, at, eighth, 'xxXxxxXx', 0.45);
    if (urgent) strings(out, at, chord, barLength, 0.35);
    else if (bar % 3 === 2) melody(pluck, out, at, eighth, figure('. . . 2 1 . 0 .', chord), 0.4);
  },
});

export const pigScore: Score<PigCue, PigMusic> = {
  effects: {
    // The bounces come closer together as the die settles.
    roll: (out, at) => [0, 0.3, 0.52, 0.7, 0.83, 0.93].forEach((part) => tick(out, at + part * TUMBLE, 1.4 - part / 2)),
    safe: (out, at) => melody(bell, out, at + TUMBLE, 0.06, 'G5 B5', 0.7),
    bust(out, at) {
      impact(out, at + TUMBLE, 0.9, 0.6);
      slide(out, at + TUMBLE, 'D4 G2', 0.7, 0.6);
      melody(buzzer, out, at + TUMBLE, 0.16, 'G3+C#4 F#3+C4 - -', 0.6);
    },
    wipe(out, at) {
      impact(out, at + TUMBLE, 1.8, 0.75);
      slide(out, at + TUMBLE, 'G4 G1', 1.4, 0.6);
      melody(buzzer, out, at + TUMBLE, 0.22, 'A3+Eb4 G3+C#4 F3+B3 Eb3+A3 - -', 0.6);
    },
    hold(out, at) {
      kick(out, at, 0.5);
      melody(bell, out, at, 0.05, 'D5 G5 B5 D6+G6', 0.7);
    },
    sat: (out, at) => melody(pluck, out, at, 0.05, 'D5 G4', 0.9),
    timeUp: (out, at) => buzzer(out, at, 'G3 D4', 0.3, 0.7),
    begin(out, at) {
      rhythm(snare, out, at, 0.11, 'xxX', 0.5);
      melody(brass, out, at, 0.11, 'D4 F#4 G3+B3+G4 - -', 0.7);
    },
    win(out, at) {
      melody(brass, out, at, 0.14, 'G3+B3+D4 . G3+C4+E4 A3+C4+F#4 - A3+D4+F#4 B3+D4+G4 - - - - - - -', 0.75);
      melody(timpani, out, at, 0.14, 'G2 . . D2 . D2 G2 - - -', 0.55);
      cymbal(out, at + 0.84, 1.8, 0.5);
    },
  },
  music: { easy: twoStep(2.1, false), tense: twoStep(1.6, true) },
  waits: { safe: TUMBLE, bust: TUMBLE, wipe: TUMBLE },
  names: {
    music: { easy: msg('Little at stake'), tense: msg('Much at stake') },
    effects: {
      begin: msg('A game or round begins'),
      roll: msg('The dice are thrown'),
      safe: msg('A safe roll'),
      bust: msg('A 1: the turn is lost'),
      wipe: msg('Two 1s: everything is lost'),
      hold: msg('pig|A player holds'),
      sat: msg('Someone sits down'),
      timeUp: msg('The time to hold is up'),
      win: msg('The win'),
    },
  },
};
