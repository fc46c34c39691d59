import { z } from 'zod';
import { BOT_PACES } from '@/lib/engine/bot-levels';

// What a stored room has to look like. They are loose, so that a new field with a default needs no line here.

const count = z.int().nonnegative();
const texts = z.array(z.string());
const anything = z.looseObject({});
const byName = (value: z.ZodType) => z.record(z.string(), value);

const play = z
  .looseObject({
    serial: count,
    log: z.looseObject({ from: count, to: count }),
    game: z.string(),
    version: count,
    seats: byName(texts),
    state: anything,
  })
  .nullable();

const step = z.looseObject({ serial: count, label: z.string(), play });

const SHAPES = {
  format: z.looseObject({ format: count }),
  head: z.looseObject({
    headcount: count,
    moment: count,
    bots: z.looseObject({ since: z.number() }),
    lobby: z.looseObject({ seats: byName(byName(texts)), options: byName(anything) }),
    play,
  }),
  person: z.looseObject({ id: z.string(), name: z.string(), phone: z.string().nullable(), removed: z.boolean() }),
  past: step,
  future: step,
  log: z.looseObject({ serial: count }),
  night: z.looseObject({ results: z.array(z.looseObject({ points: byName(z.number()) })), edits: byName(z.number()) }),
  asked: z.string(),
  rehearsed: z.string(),
  questions: z.array(z.looseObject({ text: z.string(), answer: z.string() })),
  preferences: z.looseObject({
    botPace: z.enum(Object.keys(BOT_PACES)),
    bindings: z.looseObject({
      keys: byName(texts),
      chains: z.array(z.looseObject({ key: z.string(), controls: texts })),
    }),
  }),
  receipt: texts,
};

export type Kind = keyof typeof SHAPES;

/** Its message reaches any screen, so the detail, which may quote an answer, is left in its cause for the log. */
export const damaged = (what: string, cause?: unknown) =>
  new Error(`Its saved data is damaged (${what}). Other rooms are not affected.`, { cause });

export function readPart<T>(kind: Kind, json: string): T {
  try {
    const value: unknown = JSON.parse(json);
    SHAPES[kind].parse(value);
    return value as T;
  } catch (fault) {
    throw damaged(kind === 'format' ? 'head' : kind, fault);
  }
}

/** For reading across rooms, where a damaged one is passed over. It is reported when it is opened. */
export function ifSound<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}
