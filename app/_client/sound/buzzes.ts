import { msg, type Words } from '@/lib/language/words';
import { bass, bell, brass, buzzer, keys, pluck, slide } from './instruments';
import { melody } from './notation';
import { kick, timpani } from './percussion';
import type { Effect } from './score';

/** Each differs in instrument, register and rhythm, so that a room can tell who it was without looking. */
export const buzzes = {
  buzz1(out, at) {
    buzzer(out, at, 'E4 B4', 0.24, 0.85);
    bell(out, at, 'E6', 0.1, 0.4);
  },
  buzz2: (out, at) => melody(bell, out, at, 0.15, 'E6 C6 -', 1),
  buzz3: (out, at) => melody(brass, out, at, 0.13, 'F3+A3 F3+A3 -', 1.1),
  buzz4: (out, at) => slide(out, at, 'G4 G6', 0.3, 0.9),
  buzz5: (out, at) => melody(pluck, out, at, 0.06, 'C5 E5 G5 C6+G5 - -', 1.1),
  buzz6(out, at) {
    timpani(out, at, 'G2', 0.2, 0.6);
    bass(out, at, 'G2', 0.35, 0.8);
  },
  buzz7: (out, at) => melody(keys, out, at, 0.05, 'F#5 A5 F#5 A5 F#5 A5', 0.55),
  buzz8(out, at) {
    kick(out, at, 0.5);
    slide(out, at, 'D6 D5 A5 A3', 0.4, 0.85);
  },
} satisfies Record<string, Effect>;

type Buzz = keyof typeof buzzes;

export const buzzNames: Record<Buzz, Words> = {
  buzz1: msg('Buzz 1: buzzer'),
  buzz2: msg('Buzz 2: doorbell'),
  buzz3: msg('Buzz 3: car horn'),
  buzz4: msg('Buzz 4: whoop'),
  buzz5: msg('Buzz 5: harp'),
  buzz6: msg('Buzz 6: foghorn'),
  buzz7: msg('Buzz 7: telephone'),
  buzz8: msg('Buzz 8: laser'),
};

/** Voices count from 0, and the ninth starts again. */
export const buzzOf = (voice: number): string => `buzz${(voice % Object.keys(buzzes).length) + 1}`;
