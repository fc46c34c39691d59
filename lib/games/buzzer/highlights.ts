import { z } from 'zod';
import { msg } from '../../language/words';
import type { PersonId } from '../../engine/action';
import { whoIs, type Side } from '../../engine/sides';
import { type Highlight, type Mention } from '../../room/ceremony/state';
import { floorOf } from './race';
import { sideSchema } from './sides';
import type { Asking, Buzzer } from './state';

/** The history has one for each right answer. `took` is from the opening of the buzzers to the touch. */
export const entrySchema = z.strictObject({ side: sideSchema, took: z.number().min(0) });

type Entry = z.infer<typeof entrySchema>;

export function entryOf(state: Asking): Entry | null {
  const [press, { openedAt }] = [floorOf(state), state.race];
  return press && openedAt !== null ? { side: press.side, took: Math.max(0, press.at - openedAt) } : null;
}

export function highlights(state: Buzzer, history: unknown[]): Highlight<PersonId | Side>[] {
  // A buzz that the operator gave someone took no time, and is no feat.
  const timed = (history as Entry[]).filter(({ took }) => took > 0);
  return timed.map(({ side, took }) => ({
    kind: 'quickest',
    who: whoIs(state, side),
    figure: took,
    merit: -took,
  }));
}

export const mentions: Record<string, Mention> = {
  quickest: {
    title: msg('Quickest buzz'),
    detail: ({ figure }) => msg('{seconds, number, ::.00} s', { seconds: figure / 1000 }),
  },
};
