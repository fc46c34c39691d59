import { z } from 'zod';
import { asIssue } from '../params';
import { msg } from '../language/words';
import {
  DIFFICULTIES,
  MAX_ACCEPTED,
  MAX_ANSWER_LENGTH,
  MAX_CATEGORY_LENGTH,
  MAX_NOTE_LENGTH,
  MAX_OPTION_LENGTH,
  MAX_QUESTION_LENGTH,
  MEDIA_ID,
  MEDIA_KINDS,
  NAMED_KINDS,
  type Question,
} from './question';
import { findKindFlaw } from './kinds';

// The limits count characters, and one of those can be two units of a string.
const upTo = (limit: number) =>
  z
    .string()
    .min(1)
    .max(2 * limit);

/** In seconds: up to a day, and to the millisecond. */
const point = z
  .number()
  .min(0)
  .max(86_400)
  .overwrite((seconds) => Number(seconds.toFixed(3)))
  .optional();

export const mediaSchema = z
  .strictObject({ kind: z.enum(MEDIA_KINDS), id: z.string().regex(MEDIA_ID), start: point, end: point })
  .refine(
    ({ kind, start, end }) => kind !== 'picture' || (start ?? end) === undefined,
    asIssue(msg('A picture has no start or end.')),
  )
  .refine(({ start = 0, end = Infinity }) => start < end, asIssue(msg('A clip has to end after it starts.')));

/** As many as a file can name by letter. */
const MAX_OPTIONS = 26;

const alike = {
  kind: z.enum(NAMED_KINDS).optional(),
  margin: z.number().optional(),
  points: z.number().optional(),
  seconds: z.number().optional(),
  difficulty: z.enum(DIFFICULTIES).optional(),
  media: mediaSchema.optional(),
};

/** Only the shape of a typed question. `checkQuestion` says what is wrong with its words. */
export const draftSchema: z.ZodType<Question> = z.strictObject({
  text: z.string(),
  answer: z.string().default(''),
  options: z.array(z.string()).max(MAX_OPTIONS).optional(),
  rightOptions: z.array(z.string()).max(MAX_OPTIONS).optional(),
  accepted: z.array(z.string()).max(MAX_ACCEPTED).optional(),
  explanation: z.string().optional(),
  category: z.string().optional(),
  note: z.string().optional(),
  ...alike,
});

export const questionSchema: z.ZodType<Question> = z
  .strictObject({
    text: upTo(MAX_QUESTION_LENGTH),
    answer: z.string().max(2 * MAX_ANSWER_LENGTH),
    options: z.array(upTo(MAX_OPTION_LENGTH)).min(2).optional(),
    rightOptions: z.array(upTo(MAX_OPTION_LENGTH)).optional(),
    accepted: z.array(upTo(MAX_ANSWER_LENGTH)).optional(),
    explanation: upTo(MAX_QUESTION_LENGTH).optional(),
    category: upTo(MAX_CATEGORY_LENGTH).optional(),
    note: upTo(MAX_NOTE_LENGTH).optional(),
    ...alike,
  })
  .superRefine((question, context) => {
    const flaw = findKindFlaw(question);
    if (flaw) context.addIssue(asIssue(flaw));
  });
