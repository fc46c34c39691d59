import { msg } from '@/lib/language/words';
import type { CeremonyScene } from '@/lib/room/ceremony/state';
import { applause } from './applause';
import { bass, bell, brass, pluck, slide, strings } from './instruments';
import { cycle, figure, melody, rhythm } from './notation';
import { cymbal, hat, kick, riser, roll, snare, timpani } from './percussion';
import type { Score, Track } from './score';

/** Seconds, at 132 bpm. */
const EIGHTH = 30 / 132;
const BAR = 8 * EIGHTH;

/** Eight bars in B flat: the bass's two notes, the chord and the tune. */
const THEME = [
  ['Bb1 F2', 'D4 F4 Bb4', 'F4 - . Bb4 - C5 D5 -'],
  ['Ab1 Eb2', 'C4 Eb4 Ab4', 'Eb5 - - C5 - - Ab4 .'],
  ['Eb2 Bb2', 'Eb4 G4 Bb4', 'G4 - . Bb4 - Eb5 G5 -'],
  ['F2 C3', 'C4 F4 A4', 'F5 - - - . C5 D5 Eb5'],
  ['G2 D3', 'D4 G4 Bb4', 'D5 - . G5 - F5 D5 -'],
  ['Gb2 Db3', 'Db4 Gb4 Bb4', 'Db5 - - Bb4 - - Gb5 -'],
  ['Ab1 Eb2', 'C4 Eb4 Ab4', 'Eb5 - C5 Eb5 - Ab5 - -'],
  ['Bb1 F2', 'D4 F4 Bb4', 'Bb5 - - - . . . .'],
] as const;

function band(out: AudioNode, at: number, bar: number): void {
  const [roots, chord] = cycle(THEME, bar);
  melody(bass, out, at, EIGHTH, figure('0 . 0 1 . 0 1 0', roots), 0.4);
  strings(out, at, chord, BAR, 0.3);
  melody(pluck, out, at, EIGHTH / 2, figure('0 1 2 1 0 1 2 1 0 1 2 1 2 1 2 1', chord), 0.14);
  rhythm(kick, out, at, EIGHTH, 'X..xX...', 0.4);
  rhythm(snare, out, at, EIGHTH, bar % 8 === 7 ? '..X.xxXX' : '..X...X.', 0.35);
  rhythm(hat, out, at, EIGHTH, 'xXxXxXxX', 0.55);
}

function tune(out: AudioNode, at: number, bar: number): void {
  band(out, at, bar);
  melody(brass, out, at, EIGHTH, cycle(THEME, bar)[2], 0.55);
  if (bar % 4 === 0) cymbal(out, at, 1.4, 0.4);
}

/** A bar of drums, and then the tune. The band has every other eight bars to itself, for the host to talk over. */
const theme: Track = {
  barLength: BAR,
  playBar(out, at, bar) {
    if (bar > 0) return ((bar - 1) % 16 < 8 ? tune : band)(out, at, bar - 1);
    roll(snare, out, at, BAR, 0.6);
    melody(timpani, out, at, EIGHTH, 'F2 . . F2 . . F2 F2', 0.4);
  },
};

/** The tune comes back on bells between the brass's turns. */
const closing: Track = {
  barLength: BAR,
  playBar(out, at, bar) {
    if (bar % 16 >= 8) return tune(out, at, bar);
    band(out, at, bar);
    melody(bell, out, at, EIGHTH, cycle(THEME, bar)[2], 0.3);
  },
};

type Cue = Exclude<CeremonyScene['kind'], 'walkOn'> | 'applause' | 'drumRoll';

/** A walk-on has its game's own fanfare. */
export const ceremonyScore: Score<Cue, 'theme' | 'closing'> = {
  effects: {
    titles(out, at) {
      timpani(out, at, 'Bb1', 0.4, 0.6);
      riser(out, at, BAR, 0.6);
      brass(out, at + BAR, 'Bb2 F3 D4 Bb4', 0.4, 0.75);
      cymbal(out, at + BAR, 1, 0.5);
    },
    introduction(out, at) {
      slide(out, at, 'F4 F5', 0.1, 0.4);
      melody(brass, out, at + 0.1, 0.11, 'F4+Bb4 Bb3+F4+D5 - -', 0.75);
      kick(out, at + 0.21, 0.5);
    },
    podium(out, at) {
      melody(timpani, out, at, 0.8, 'F2 Ab2 Bb2', 0.5);
      melody(brass, out, at, 0.2, 'F3+C4 - . . Ab3+Eb4 - . . Bb3+F4+D5 - - -', 0.7);
      cymbal(out, at + 1.6, 1.3, 0.5);
    },
    credits: (out, at) => melody(bell, out, at, 0.1, 'F4 Bb4 D5 F5 Bb5+D6 - -', 0.65),
    applause,
    drumRoll(out, at) {
      roll(snare, out, at, 2.4, 0.95);
      roll(snare, out, at + 1 / 32, 2.4, 0.7);
      kick(out, at + 2.45, 0.8);
      cymbal(out, at + 2.45, 1.4, 0.9);
    },
  },
  music: { theme, closing },
  names: {
    music: { theme: msg('Opening titles and introductions'), closing: msg('Podium and closing credits') },
    effects: {
      titles: msg('The titles begin'),
      introduction: msg('Someone is introduced'),
      podium: msg('The podium'),
      credits: msg('The credits begin'),
      applause: msg('Applause'),
      drumRoll: msg('Drum roll'),
    },
  },
};

/** The walk-on's fanfare is heard alone. */
export const CEREMONY_MUSIC: Record<CeremonyScene['kind'], keyof typeof ceremonyScore.music | null> = {
  titles: 'theme',
  introduction: 'theme',
  walkOn: null,
  podium: 'closing',
  credits: 'closing',
};
