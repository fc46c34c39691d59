import { z } from 'zod';
import {
  DIFFICULTIES,
  MAX_ANSWER_LENGTH,
  MAX_NOTE_LENGTH,
  MAX_QUESTION_LENGTH,
  MEDIA_ID,
  MEDIA_KINDS,
  type Question,
} from './question';

// The limits count characters, and one of those can be two units of a string.
const upTo = (limit: number) =>
  z
    .string()
    .min(1)
    .max(2 * limit);

const media = z.strictObject({ kind: z.enum(MEDIA_KINDS), id: z.string().regex(MEDIA_ID) });

/** As many as a file can name by letter. */
const MAX_OPTIONS = 26;

/** Only the shape of a typed question. `checkQuestion` says what is wrong with its words. */
export const draftSchema: z.ZodType<Question> = z.strictObject({
  text: z.string(),
  answer: z.string(),
  options: z.array(z.string()).max(MAX_OPTIONS).optional(),
  category: z.string().optional(),
  difficulty: z.enum(DIFFICULTIES).optional(),
  note: z.string().optional(),
  media: media.optional(),
});

export const questionSchema: z.ZodType<Question> = z
  .strictObject({
    text: upTo(MAX_QUESTION_LENGTH),
    answer: upTo(MAX_ANSWER_LENGTH),
    options: z.array(upTo(MAX_ANSWER_LENGTH)).min(2).optional(),
    category: upTo(MAX_ANSWER_LENGTH).optional(),
    difficulty: z.enum(DIFFICULTIES).optional(),
    note: upTo(MAX_NOTE_LENGTH).optional(),
    media: media.optional(),
  })
  .refine(({ answer, options }) => options?.includes(answer) ?? true, 'The answer is not one of the options.');
