import { z } from 'zod';

// Answers are described loosely: a program can count on these fields, and has to expect others.
export const text = z.string();
export const whole = z.int().min(0);
export const anObject = z.looseObject({});
export const objects = z.array(anObject);
export const mediaShape = z.looseObject({ kind: text, id: text });

export const packShape = z.looseObject({
  id: text,
  name: text,
  fromFile: z.boolean(),
  quickFire: whole,
  threeOption: whole,
});

export const displayShape = z.looseObject({
  revision: whole,
  players: z.array(z.looseObject({ id: text, name: text })),
  game: z.looseObject({ id: text, finished: z.boolean() }).nullable(),
});

export const operatorShape = displayShape.extend({
  hint: text,
  actions: z.array(
    z.looseObject({
      id: text,
      label: text,
      keys: z.array(text),
      suggested: z.boolean(),
      repeats: z.boolean().optional(),
      kind: z.enum(['advance', 'judge']).optional(),
      params: anObject.optional(),
    }),
  ),
});
