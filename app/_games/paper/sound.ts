import { msg } from '@/lib/language/words';
import { bass, bell, brass, keys, pluck } from '@/app/_client/sound/instruments';
import { cycle, figure, melody, rhythm } from '@/app/_client/sound/notation';
import { cymbal, hat, shaker, tick, timpani } from '@/app/_client/sound/percussion';
import type { Score, Track } from '@/app/_client/sound/score';
import type { PaperCue, PaperMusic } from '@/lib/games/paper/state';

/** A stroll in G, quiet enough to talk over: the bass notes, then the chord. */
const CHANGES = [
  ['G2 D2', 'B3 D4 F#4'],
  ['E2 B2', 'B3 D4 G4'],
  ['A2 E2', 'C4 E4 G4'],
  ['D2 A2', 'C4 F#4 A4'],
  ['B2 F#2', 'A3 D4 F#4'],
  ['C3 G2', 'B3 E4 G4'],
  ['A2 E2', 'C4 E4 G4'],
  ['D2 A2', 'C4 D4 F#4'],
] as const;

const FIGURES = ['. . 0 1 2 . . .', '. . . . . . . .', '. 2 . 1 . 0 . .'];

const marking: Track = {
  barLength: 2.4,
  trim: 2.5,
  playBar(out, at, bar) {
    const [roots, chord] = cycle(CHANGES, bar);
    melody(bass, out, at, 0.3, figure('0 - . . 1 - . .', roots), 0.45);
    for (const beat of [2, 6]) keys(out, at + beat * 0.3, chord, 0.3, 0.35);
    melody(pluck, out, at, 0.3, figure(cycle(FIGURES, bar), chord), 0.4);
    rhythm(hat, out, at, 0.3, '..X...Xx', 0.25);
    rhythm(shaker, out, at, 0.15, 'X.x.X.xxX.x.X.xx', 0.4);
  },
};

export const paperScore: Score<PaperCue, PaperMusic> = {
  effects: {
    begin(out, at) {
      rhythm(tick, out, at, 0.08, 'xxX', 0.8);
      melody(pluck, out, at + 0.24, 0.1, 'G4 B4 D5 G5+B4 - -', 0.9);
    },
    pensDown: (out, at) => melody(bell, out, at, 0.16, 'D6 D6 G5+B5 - -', 0.7),
    result(out, at) {
      melody(brass, out, at, 0.13, 'D4 G4 B4 A3+D4+F#4 - G3+D4+B4 - - - -', 0.75);
      melody(timpani, out, at, 0.13, '. . . D2 . G2 - -', 0.55);
      cymbal(out, at + 0.65, 1.6, 0.5);
    },
  },
  music: { marking },
  names: {
    music: { marking: msg('The marking') },
    effects: { begin: msg('The round begins'), pensDown: msg('Pens down'), result: msg('The result') },
  },
};
