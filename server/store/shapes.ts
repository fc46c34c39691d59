import { z } from 'zod';
import { msg } from '@/lib/language/words';
import { BOT_PACES } from '@/lib/engine/bot-levels';
import { Explained } from '../faults';

// What a stored room has to look like. They are loose, so that a new field with a default needs no line here.

const count = z.int().nonnegative();
const texts = z.array(z.string());
const anything = z.looseObject({});
const byName = (value: z.ZodType) => z.record(z.string(), value);

const game = {
  serial: count,
  log: z.looseObject({ from: count, to: count }),
  game: z.string(),
  version: count,
  seats: byName(z.union([texts, z.string().regex(/^\d{1,6}-\d{1,6}(,\d{1,6}-\d{1,6})*$/)])),
  state: anything,
};
const oldPlay = z.looseObject(game).nullable();
const final = z.looseObject({ at: count, gone: texts, teamOf: byName(z.string()) }).nullable();
const play = z.looseObject({ ...game, item: z.string(), teams: texts, turn: z.int(), final }).nullable();

const step = z.looseObject({ serial: count, label: z.string().optional(), action: z.string().optional(), play });
const item = z.looseObject({ id: z.string(), kind: z.string(), title: z.string() });
const questions = z.array(z.looseObject({ text: z.string(), answer: z.string() }));
const switches = { moment: count, bots: z.looseObject({ since: z.number() }) };

const SHAPES = {
  format: z.looseObject({ format: count }),
  head: z.looseObject({
    ...switches,
    summary: z.looseObject({ title: z.string(), winners: z.array(z.union([z.string(), count])), people: count }),
  }),
  play,
  lobby: z.looseObject({ drafts: byName(anything), questions: anything }),
  upcoming: z.array(item),
  played: item.extend({
    kept: play.optional(),
    record: z.looseObject({ results: z.array(z.looseObject({ id: z.string(), score: z.number() })) }).nullish(),
  }),
  deck: z.looseObject({ serial: count, choice: anything, questions }),
  team: z.looseObject({ id: z.string(), number: count, name: z.string().nullable(), removed: z.boolean() }),
  submitted: z.looseObject({ serial: count, sent: z.array(z.looseObject({ turn: z.int() })) }),
  sheet: z.looseObject({ serial: count, play: count, person: count, answers: anything }),
  person: z.looseObject({ id: z.string(), name: z.string(), phone: z.string().nullable(), removed: z.boolean() }),
  held: z.looseObject({ serial: count, id: z.string(), kind: z.string(), value: z.string() }),
  photo: z.looseObject({ serial: count, id: z.string(), data: z.string() }),
  admission: z.looseObject({ names: z.string(), list: texts, keptOut: z.array(anything) }),
  past: step,
  future: step,
  log: z.looseObject({ serial: count }),
  night: z.looseObject({ edits: byName(z.number()), clearedAt: count }),
  asked: z.string(),
  rehearsed: z.string(),
  preferences: z.looseObject({
    botPace: z.enum(Object.keys(BOT_PACES)),
    bindings: z.looseObject({
      keys: byName(texts),
      chains: z.array(z.looseObject({ key: z.string(), controls: texts })),
    }),
  }),
  receipt: texts,

  // As format 1 had them.
  'head 1': z.looseObject({
    ...switches,
    lobby: z.looseObject({ seats: byName(byName(texts)), options: byName(anything) }),
    play: oldPlay,
  }),
  'step 1': step.extend({ play: oldPlay }),
  'night 1': z.looseObject({
    results: z.array(z.looseObject({ points: byName(z.number()) })),
    edits: byName(z.number()),
  }),
  questions,
};

export type Kind = keyof typeof SHAPES;

/** Its message reaches any screen, so the detail, which may quote an answer, is left in its cause for the log. */
export const damaged = (what: string, cause?: unknown) =>
  new Explained(msg('Its saved data is damaged ({what}). Other rooms are not affected.', { what }), { cause });

export function readPart<T>(kind: Kind, json: string): T {
  try {
    const value: unknown = JSON.parse(json);
    SHAPES[kind].parse(value);
    return value as T;
  } catch (fault) {
    throw damaged(kind === 'format' ? 'head' : kind.replace(' 1', ''), fault);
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
