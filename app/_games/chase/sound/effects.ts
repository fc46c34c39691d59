import { bass, bell, brass, buzzer, pluck, slide, strings } from '@/app/_client/sound/instruments';
import { melody, rhythm } from '@/app/_client/sound/notation';
import { cymbal, hat, impact, kick, riser, snare, tick, timpani } from '@/app/_client/sound/percussion';
import type { Effect, OwnCue } from '@/app/_client/sound/score';
import type { ChaseCue } from '@/lib/games/chase/cues';
import type { fanfares } from './fanfares';

export const effects: Record<Exclude<OwnCue<ChaseCue>, keyof typeof fanfares>, Effect> = {
  timeUp(out, at) {
    impact(out, at, 1.6, 0.7);
    cymbal(out, at, 1.8, 0.6);
    melody(buzzer, out, at, 0.13, 'A3+D4+G4 A3+D4+G4 A3+D4+G4 - - - - - -', 0.85);
  },

  // These come every few seconds while the host is reading, so they are over in a syllable or two.
  cash(out, at) {
    hat(out, at, 0.8);
    melody(bell, out, at, 0.06, 'A5 D6+A6', 0.85);
  },
  cashRemoved(out, at) {
    melody(bell, out, at, 0.08, 'D5 Ab4', 0.75);
  },
  pass(out, at) {
    riser(out, at, 0.09, 0.35);
    pluck(out, at, 'A3 D4', 0.12, 1);
  },
  teamStep(out, at) {
    kick(out, at, 0.5);
    pluck(out, at, 'D5 A5', 0.05, 0.8);
    bell(out, at + 0.04, 'A5', 0.02, 0.6);
  },
  chaserStep(out, at) {
    kick(out, at, 0.7);
    snare(out, at, 0.3);
    brass(out, at, 'D3 A3 D4', 0.12, 1);
  },

  offers(out, at) {
    // Low, middle and high, as on the board, left hanging on a question.
    melody(bell, out, at, 0.2, 'D5 - A5 - E6 - - - - -', 0.7);
    timpani(out, at, 'D2', 0.8, 0.6);
    strings(out, at, 'D3 A3 F4 B4', 1, 0.6);
  },
  offerTaken(out, at) {
    melody(brass, out, at, 0.13, 'G3+C4+E4 A3+D4+A4 - -', 0.8);
    melody(timpani, out, at, 0.13, 'A2 D2 - -', 0.6);
    cymbal(out, at + 0.13, 1, 0.4);
  },
  question(out, at) {
    riser(out, at, 0.18, 0.5);
    timpani(out, at + 0.18, 'A2', 0.3, 0.5);
    bell(out, at + 0.18, 'A4 E5', 0.6, 0.8);
  },
  answers(out, at) {
    melody(pluck, out, at, 0.13, 'D4+A4 E4+B4 G4+D5', 0.95);
  },
  contestantLocked(out, at) {
    rhythm(tick, out, at, 0.05, 'xX', 0.7);
    brass(out, at + 0.05, 'A4 E5', 0.16, 0.95);
  },
  chaserLocked(out, at) {
    rhythm(snare, out, at, 0.05, 'xX', 0.5);
    buzzer(out, at + 0.05, 'D3 Ab3', 0.16, 0.85);
  },
  forfeit(out, at) {
    melody(buzzer, out, at, 0.18, 'Bb2+Bb3+B3 Bb2+Bb3+B3 -', 0.7);
  },
  contestantAnswer(out, at) {
    // A bare fourth gives nothing away.
    kick(out, at, 0.5);
    pluck(out, at, 'E4 A4', 0.3, 0.9);
    strings(out, at, 'A3 E4 A4', 0.4, 0.5);
  },
  contestantRight(out, at) {
    melody(bell, out, at, 0.06, 'D5 F#5 A5 D6 - - - -', 0.6);
    brass(out, at, 'D4 F#4 A4', 0.35, 0.7);
    timpani(out, at, 'D2', 0.3, 0.5);
  },
  contestantWrong(out, at) {
    melody(brass, out, at, 0.2, 'F3+B3+E4 D3+Ab3+C#4 - -', 0.8);
    melody(bass, out, at, 0.2, 'G2 E2 - -', 0.5);
  },
  chaserRight(out, at) {
    impact(out, at, 1, 0.7);
    melody(brass, out, at, 0.12, 'Eb2+Eb3+Bb3 D2+D3+A3+F4 - - -', 0.9);
  },
  chaserWrong(out, at) {
    // The Chaser deflates, and the team's bell has the last word.
    slide(out, at, 'D4 C#4 D3', 0.4, 0.9);
    melody(bell, out, at + 0.4, 0.09, 'F#5 B5 - -', 0.65);
  },

  chaserMiss(out, at) {
    snare(out, at, 0.6);
    melody(buzzer, out, at, 0.09, 'D4+Ab4 B3+F4 Ab3+D4 - -', 0.8);
  },
  pushback(out, at) {
    slide(out, at, 'D3 D5', 0.18, 0.7);
    impact(out, at + 0.18, 0.7, 0.6);
    brass(out, at + 0.18, 'G3 D4 G4 B4', 0.25, 0.9);
    cymbal(out, at + 0.18, 0.9, 0.5);
  },
};
