import { msg } from '@/lib/language/words';
import { bass, bell, brass, buzzer, keys, pluck, strings } from '@/app/_client/sound/instruments';
import { cycle, figure, melody, rhythm } from '@/app/_client/sound/notation';
import { cymbal, hat, kick, roll, shaker, snare, tick, timpani } from '@/app/_client/sound/percussion';
import type { Score, Track } from '@/app/_client/sound/score';
import type { QuizCue, QuizMusic } from '@/lib/games/quiz/state';
import { SUSPENSE } from './suspense';

/** A skipping tune in A: the bass notes, then the chord. */
const BRIGHT = [
  ['A2 E2', 'C#4 E4 A4 B4'],
  ['F#2 C#3', 'C#4 F#4 A4 C#5'],
  ['D2 A2', 'D4 F#4 A4 E5'],
  ['E2 B2', 'E4 G#4 B4 D5'],
] as const;

/** The same in the minor, on tiptoe. */
const PUZZLED = [
  ['A2 E2', 'A4 C5 E5 B5'],
  ['A2 E2', 'A4 C5 F5 A5'],
  ['D2 A2', 'A4 D5 F5 B5'],
  ['E2 B2', 'G#4 B4 E5 D6'],
] as const;

const strut = (level: number): Track => ({
  barLength: 1.92,
  playBar(out, at, bar) {
    const [roots, chord] = cycle(BRIGHT, bar);
    melody(bass, out, at, 0.24, figure('0 . 0 1 . 1 0 .', roots), 0.55);
    melody(pluck, out, at, 0.24, figure(cycle(['2 . 3 2 . 1 . 0', '. 1 2 . 3 - . .'], bar), chord), level);
    for (const beat of [2, 6]) keys(out, at + beat * 0.24, chord, 0.2, 0.3);
    rhythm(kick, out, at, 0.24, 'X...X..x', 0.4);
    rhythm(snare, out, at, 0.24, '..X...X.', 0.5 * level);
    rhythm(hat, out, at, 0.12, 'x.Xxx.Xxx.Xxx.Xx', 0.3);
    rhythm(shaker, out, at, 0.24, 'xXxXxXxX', 0.4);
  },
});

const thinking: Track = {
  barLength: 2,
  trim: 1.5,
  playBar(out, at, bar) {
    const [roots, chord] = cycle(PUZZLED, bar);
    melody(bass, out, at, 0.25, figure('0 . 1 . 0 . 1 .', roots), 0.5);
    melody(pluck, out, at, 0.25, figure(cycle(['. 0 . 2 . 1 2 3', '. 2 . 1 . 0 . .'], bar), chord), 0.45);
    rhythm(tick, out, at, 0.5, 'XxXx', 0.35);
    rhythm(hat, out, at, 0.25, '.x.X.x.X', 0.25);
    rhythm(shaker, out, at, 0.25, 'X.XxX.Xx', 0.3);
  },
};

/** Slow enough to talk over. */
const marking: Track = {
  barLength: 2.8,
  trim: 1,
  playBar(out, at, bar) {
    const [roots, chord] = cycle(BRIGHT, bar);
    melody(bass, out, at, 0.35, figure('0 - - . 1 - . .', roots), 0.45);
    strings(out, at, chord, 2.8, 0.25);
    melody(keys, out, at, 0.35, figure(cycle(['. . 1 2 3 - . .', '. . . . . 2 0 -'], bar), chord), 0.35);
    rhythm(hat, out, at, 0.35, '..X...X.', 0.25);
    rhythm(shaker, out, at, 0.175, 'X.xxX.x.X.xxX.x.', 0.55);
  },
};

export const quizScore: Score<QuizCue, QuizMusic> = {
  effects: {
    begin(out, at) {
      melody(brass, out, at, 0.12, 'E4 A4 . B4 A3+E4+C#5 - -', 0.7);
      rhythm(snare, out, at, 0.12, 'xX.xX', 0.5);
    },
    question(out, at) {
      rhythm(hat, out, at, 0.04, 'xxX', 0.6);
      melody(pluck, out, at + 0.08, 0.09, 'E5 A5+C#5 -', 0.9);
    },
    open: (out, at) => melody(bell, out, at, 0.08, 'A5 C#6 E6 -', 0.7),
    close(out, at) {
      kick(out, at, 0.6);
      melody(keys, out, at, 0.1, 'E5+B4 A4+E4 -', 0.8);
    },
    timeUp(out, at) {
      melody(buzzer, out, at, 0.15, 'A2+E3 - -', 0.6);
      melody(bell, out, at, 0.15, 'E6 E6 A5 -', 0.6);
    },
    // The roll lasts as long as the display holds the answer back.
    reveal(out, at) {
      roll(snare, out, at, SUSPENSE, 0.45);
      melody(brass, out, at + SUSPENSE, 0.11, 'A3+C#4+E4 A3+E4+A4+C#5 - - -', 0.7);
      melody(bell, out, at + SUSPENSE, 0.055, 'A5 C#6 E6 A6 -', 0.5);
      cymbal(out, at + SUSPENSE, 1.2, 0.45);
    },
    standings: (out, at) => melody(pluck, out, at, 0.07, 'A3 C#4 E4 A4 C#5 E5 A5+E5 - -', 0.9),
    win(out, at) {
      melody(brass, out, at, 0.12, 'E4 A4 C#5 D4+A4+D5 - E4+B4+D5 - A3+E4+A4+C#5 - - - - - -', 0.75);
      melody(timpani, out, at, 0.12, '. . . D2 . E2 . A2 - -', 0.55);
      cymbal(out, at + 0.84, 1.8, 0.5);
    },
  },
  music: { lineUp: strut(0.4), thinking, marking, standings: strut(0.6) },
  names: {
    music: {
      lineUp: msg('The line-up'),
      thinking: msg('Answers are open'),
      marking: msg('The marking'),
      standings: msg('The standings'),
    },
    effects: {
      begin: msg('The round begins'),
      question: msg('A question is shown'),
      open: msg('The answers open'),
      close: msg('The answers close'),
      timeUp: msg('Time is up'),
      reveal: msg('The reveal'),
      standings: msg('The standings come up'),
      win: msg('The win'),
    },
  },
};
