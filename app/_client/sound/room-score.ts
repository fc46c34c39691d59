import { msg } from '@/lib/language/words';
import type { CommonCue } from '@/lib/engine/common-cues';
import { buzzes, buzzNames } from './buzzes';
import { ceremonyScore } from './ceremony-score';
import { bass, bell, brass, keys, pluck, slide, strings } from './instruments';
import { cycle, figure, melody, rhythm } from './notation';
import { cymbal, hat, kick, shaker, snare, tick, timpani } from './percussion';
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
    rhythm(shaker, out, at, EIGHTH / 2, 'X.xxX.x.X.xxX.xx', 0.8);
    // The drums sit out eight bars in every twenty-four.
    if (bar % 24 < 8) return;
    rhythm(kick, out, at, EIGHTH, 'X....x..', 0.45);
    rhythm(hat, out, at, EIGHTH, '.xXx.xXx', 0.3);
  },
};

type EveningCue = 'titleCard' | 'slide' | 'joker' | 'placeRevealed' | 'winnerRevealed';

type RoomCue = 'joined' | 'undo' | 'rollUndone' | 'scores' | 'holding' | 'resumed' | 'tick' | 'test';

type OtherCue = keyof typeof buzzes | keyof typeof ceremonyScore.effects;

/** The sounds that belong to the room, whatever it is playing. */
export const roomScore: Score<RoomCue | EveningCue | CommonCue | OtherCue, 'lobby' | keyof typeof ceremonyScore.music> =
  {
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
      placeRevealed(out, at) {
        timpani(out, at, 'C2', 0.3, 0.55);
        melody(bell, out, at + 0.05, 0.07, 'G4 C5+E5 -', 0.6);
      },
      winnerRevealed(out, at) {
        melody(brass, out, at, 0.12, 'C4 C4 C4 F3+A3+F4 - - G3+Bb3+G4 - A3+C4+A4 - - - - - -', 0.75);
        melody(timpani, out, at, 0.12, '. . . F2 . . C2 . F2 - -', 0.55);
        cymbal(out, at + 0.96, 1.7, 0.5);
      },
      titleCard(out, at) {
        rhythm(snare, out, at, 0.08, 'xxX', 0.45);
        melody(brass, out, at + 0.24, 0.13, 'F3+C4 Bb3+F4 - C4+E4+G4 - - -', 0.7);
        kick(out, at + 0.63, 0.55);
      },
      slide: (out, at) => melody(keys, out, at, 0.11, 'F4 C5 A4+F5 -', 0.65),
      joker(out, at) {
        slide(out, at, 'C4 C5', 0.14, 0.5);
        melody(bell, out, at + 0.14, 0.06, 'B5 C6 B5 C6 F5+A5 -', 0.55);
      },
      undo(out, at) {
        ['A4 D4', 'E5 A4', 'A5 D5', 'E6 D4'].forEach((fall, index) => {
          slide(out, at + index * 0.07, fall, index < 3 ? 0.04 : 0.14, 0.45);
        });
      },
      rollUndone: (out, at) => melody(bell, out, at + 0.4, 0.16, 'Bb5 F5 -', 0.7),
      holding: (out, at) => melody(keys, out, at, 0.2, 'C5 A4 F4+C4', 0.6),
      resumed: (out, at) => melody(brass, out, at, 0.12, 'C4 F4 A4+C5 - -', 0.8),
      gameEnded(out, at) {
        melody(pluck, out, at, 0.09, 'C5 A4 G4 F3+C4+F4 - -', 0.9);
        kick(out, at + 0.27, 0.5);
      },
      changed(out, at) {
        kick(out, at, 0.42);
        bell(out, at, 'G4', 0.02, 0.72);
      },
      clockStart(out, at) {
        kick(out, at, 0.7);
        tick(out, at, 0.7);
        melody(pluck, out, at, 0.07, 'D4 A4 D5+A5 - -', 0.9);
      },
      clockStop(out, at) {
        rhythm(tick, out, at, 0.09, 'Xx', 0.8);
        slide(out, at, 'A4 A3', 0.22, 0.7);
      },
      clockChanged: (out, at) => rhythm(tick, out, at, 0.04, 'xxXxX', 1.3),
      tick(out, at) {
        tick(out, at, 1.2);
        bell(out, at, 'A5', 0, 0.55);
      },
      test: (out, at) => melody(bell, out, at, 0.18, 'C4 G4 C5 E5 G5+C6 - -', 0.7),
      ...buzzes,
      ...ceremonyScore.effects,
    },
    music: { lobby, ...ceremonyScore.music },
    names: {
      music: { lobby: msg('Lobby and holding screens'), ...ceremonyScore.names.music },
      effects: {
        ...buzzNames,
        joined: msg('Someone joins'),
        scores: msg('The night’s scores'),
        placeRevealed: msg('A place in the standings is revealed'),
        winnerRevealed: msg('The top of the standings is revealed'),
        titleCard: msg('A round’s title card'),
        slide: msg('A slide'),
        joker: msg('A joker is played'),
        holding: msg('A holding screen goes up'),
        resumed: msg('Back to the show'),
        gameEnded: msg('Back to the lobby'),
        tick: msg('Each of a clock’s last seconds'),
        clockStart: msg('A clock starts'),
        clockStop: msg('A clock stops'),
        clockChanged: msg('Time is added or taken away'),
        changed: msg('Any other change, such as a correction'),
        undo: msg('Undo or redo'),
        rollUndone: msg('A roll is taken back'),
        ...ceremonyScore.names.effects,
        test: msg('Test sound'),
      },
    },
    waits: { rollUndone: 0.4 },
  };
