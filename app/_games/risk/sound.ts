import { msg } from '@/lib/language/words';
import { bass, bell, brass, buzzer, pluck, slide, strings } from '@/app/_client/sound/instruments';
import { cycle, figure, melody, rhythm } from '@/app/_client/sound/notation';
import { cymbal, impact, kick, shaker, snare, tick, timpani } from '@/app/_client/sound/percussion';
import type { Score, Track } from '@/app/_client/sound/score';
import { TUMBLE, type RiskCue, type RiskMusic } from '@/lib/games/risk/cues';

/** A slow march in C minor: the bass note, then the chord. It is long, because a game lasts an evening. */
const CHANGES = [
  ['C2', 'G3 C4 Eb4'],
  ['C2', 'G3 C4 D4'],
  ['Ab1', 'Ab3 C4 Eb4'],
  ['Bb1', 'F3 Bb3 D4'],
  ['F2', 'F3 Ab3 C4'],
  ['Eb2', 'G3 Bb3 Eb4'],
  ['Db2', 'F3 Ab3 Db4'],
  ['G1', 'G3 B3 D4'],
  ['Ab1', 'Eb3 Ab3 C4'],
  ['Eb2', 'Eb3 G3 Bb3'],
  ['F2', 'F3 Ab3 D4'],
  ['G1', 'F3 G3 B3'],
] as const;

const BAR = 2.8;

const march = (fighting: boolean): Track => ({
  barLength: BAR,
  trim: 1.5,
  playBar(out, at, bar) {
    const [root, chord] = cycle(CHANGES, bar);
    strings(out, at, chord, BAR, 0.4);
    rhythm(shaker, out, at, BAR / 16, 'X..xX.x.X..xX.x.', 0.55);
    melody(bass, out, at, BAR / 8, figure(fighting ? '0 . 0 0 0 . 0 .' : '0 - - - . . 0 .', root), 0.5);
    if (fighting) rhythm(snare, out, at, BAR / 16, 'X.xxX...X.xxX.x.', 0.28);
    else if (bar % 5 > 2) melody(pluck, out, at, BAR / 8, figure('. . 0 . 1 2 . 1', chord), 0.35);
  },
});

export const riskScore: Score<RiskCue, RiskMusic> = {
  effects: {
    begin(out, at) {
      rhythm(snare, out, at, 0.09, 'xxxxX...X', 0.5);
      melody(brass, out, at, 0.18, 'G3 G3 C4 - G3+Eb4+G4 - - -', 0.6);
    },
    turn: (out, at) => melody(brass, out, at + 0.2, 0.13, 'G3 C4 - -', 0.45),
    lastRound(out, at) {
      melody(bell, out, at + 0.2, 0.4, 'G4 G4 G4 -', 0.6);
      melody(brass, out, at + 1, 0.13, 'G3 C4+G4 - - -', 0.45);
    },
    place(out, at) {
      tick(out, at, 1.3);
      kick(out, at, 0.6);
    },
    challenge: (out, at) => melody(brass, out, at, 0.11, 'C3+G3 C3+G3 Db3+Ab3 - -', 0.65),
    trade: (out, at) => melody(bell, out, at, 0.08, 'C5 Eb5 G5 C6', 0.7),
    roll: (out, at) => [0, 0.14, 0.36, 0.5, 0.7, 0.86].forEach((part) => tick(out, at + part * TUMBLE, 1.3 - part / 2)),
    hit: (out, at) => impact(out, at + TUMBLE, 0.5, 0.55),
    repelled: (out, at) => melody(timpani, out, at + TUMBLE, 0.16, 'C2 G1 - -', 0.6),
    capture(out, at) {
      impact(out, at + TUMBLE, 0.6, 0.45);
      melody(brass, out, at + TUMBLE, 0.1, 'C4 G3+Eb4+G4 - -', 0.45);
    },
    continent: (out, at) => melody(brass, out, at + TUMBLE + 0.5, 0.13, 'Ab3+Eb4 Bb3+F4 C4+E4+G4 - - -', 0.5),
    eliminated(out, at) {
      slide(out, at + TUMBLE + 0.3, 'C4 C2', 1, 0.4);
      melody(bell, out, at + TUMBLE + 0.3, 0.25, 'C4 G3 C3', 0.5);
    },
    march: (out, at) => rhythm(snare, out, at, 0.08, 'Xxx.X', 0.75),
    timeUp: (out, at) => buzzer(out, at, 'C3 F#3', 0.35, 0.55),
    win(out, at) {
      const start = at + TUMBLE + 1.4;
      melody(brass, out, start, 0.17, 'Ab3+C4+Eb4 - Ab3+C4+Eb4 Bb3+D4+F4 - Bb3+D4+F4 C4+E4+G4 - - - - - - -', 0.6);
      melody(timpani, out, start, 0.17, 'Ab1 . . Bb1 . . C2 - - -', 0.45);
      cymbal(out, start + 1.02, 2, 0.45);
    },
  },
  music: { council: march(false), battle: march(true) },
  waits: {
    hit: TUMBLE,
    repelled: TUMBLE,
    capture: TUMBLE,
    continent: TUMBLE + 0.5,
    eliminated: TUMBLE + 0.3,
    win: TUMBLE + 1.4,
  },
  names: {
    music: { council: msg('Between battles'), battle: msg('In battle') },
    effects: {
      begin: msg('The game begins'),
      turn: msg('A turn begins'),
      lastRound: msg('The last round begins'),
      place: msg('Armies are placed'),
      trade: msg('Cards are turned in'),
      challenge: msg('The defender has to choose'),
      roll: msg('The dice are thrown'),
      hit: msg('The attack gains'),
      repelled: msg('The attack is beaten back'),
      capture: msg('A territory falls'),
      continent: msg('A continent is taken'),
      eliminated: msg('A player is eliminated'),
      march: msg('sound|Armies move'),
      timeUp: msg('Time is up'),
      win: msg('The win'),
    },
  },
};
