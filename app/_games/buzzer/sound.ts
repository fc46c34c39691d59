import { msg } from '@/lib/language/words';
import { bass, bell, brass, buzzer, keys, pluck, slide, strings } from '@/app/_client/sound/instruments';
import { cycle, figure, melody, rhythm } from '@/app/_client/sound/notation';
import { cymbal, hat, kick, shaker, snare, tick, timpani } from '@/app/_client/sound/percussion';
import type { OwnCue, Score, Track } from '@/app/_client/sound/score';
import type { BuzzerCue, BuzzerMusic } from '@/lib/games/buzzer/cues';

/** A teatime shuffle in F: the bass notes, then the chord. */
const CHANGES = [
  ['F2 C2', 'A3 C4 E4'],
  ['D2 A2', 'A3 C4 F4'],
  ['G2 D2', 'Bb3 D4 F4'],
  ['C2 G2', 'Bb3 D4 E4'],
] as const;

const lineUp: Track = {
  barLength: 2,
  trim: 4,
  playBar(out, at, bar) {
    const [roots, chord] = cycle(CHANGES, bar);
    melody(bass, out, at, 0.25, figure('0 . . 0 1 . 0 .', roots), 0.55);
    for (const beat of [1, 4]) keys(out, at + beat * 0.25, chord, 0.25, 0.35);
    rhythm(kick, out, at, 0.25, 'X..xX...', 0.4);
    rhythm(hat, out, at, 0.25, '.xXx.xXx', 0.3);
    rhythm(shaker, out, at, 0.125, 'X..xX..xX..xX.xx', 0.4);
  },
};

/** A clock and a held breath, with nothing in it to be mistaken for a buzz. */
const waiting: Track = {
  barLength: 2,
  trim: 2,
  playBar(out, at, bar) {
    rhythm(tick, out, at, 0.5, 'XxXx', 0.4);
    rhythm(shaker, out, at, 0.25, 'xXxXxXxX', 0.5);
    melody(bass, out, at, 0.5, 'D2 . D2 .', 0.5);
    strings(out, at, cycle(['D3 A3 E4', 'D3 Bb3 E4'], bar), 2, 0.35);
  },
};

export const buzzerScore: Score<OwnCue<BuzzerCue>, BuzzerMusic> = {
  effects: {
    begin(out, at) {
      rhythm(snare, out, at, 0.1, 'xxxX', 0.5);
      melody(brass, out, at, 0.1, 'C4 F4 A4 F3+A3+C5 - -', 0.7);
    },
    question(out, at) {
      kick(out, at, 0.5);
      melody(pluck, out, at, 0.07, 'F4 C5 G5', 0.9);
    },
    // One sharp attack, since players time their fingers by it.
    open(out, at) {
      tick(out, at, 1);
      bell(out, at, 'A5 E6', 0.2, 0.9);
    },
    falseStart: (out, at) => slide(out, at, 'A3 D3', 0.25, 0.9),
    right(out, at) {
      melody(bell, out, at, 0.07, 'F5 A5 C6 F6+A5', 0.7);
      brass(out, at + 0.21, 'F3 A3 C4', 0.35, 0.5);
    },
    wrong: (out, at) => melody(buzzer, out, at, 0.13, 'Bb2+E3 . A2+Eb3 - -', 0.8),
    reveal: (out, at) => melody(keys, out, at, 0.14, 'C5 A4 D4+F4', 0.8),
    win(out, at) {
      melody(brass, out, at, 0.13, 'F3+A3+C4 . F3+A3+C4 G3+Bb3+D4 - G3+C4+E4 - A3+C4+F4 - - - - - -', 0.75);
      melody(timpani, out, at, 0.13, 'F2 . . . . C2 C2 F2 - -', 0.55);
      cymbal(out, at + 0.91, 1.8, 0.5);
    },
  },
  music: { lineUp, waiting },
  names: {
    music: { lineUp: msg('The line-up'), waiting: msg('Waiting for a buzz') },
    effects: {
      begin: msg('The round begins'),
      question: msg('A question is shown'),
      open: msg('The buzzers open'),
      falseStart: msg('A false start'),
      right: msg('verdict|Right'),
      wrong: msg('verdict|Wrong'),
      reveal: msg('The answer is given away'),
      win: msg('The win'),
    },
  },
};
