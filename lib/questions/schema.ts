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

export const questionSchema: z.ZodType<Question> = z
  .strictObject({
    text: upTo(MAX_QUESTION_LENGTH),
    answer: upTo(MAX_ANSWER_LENGTH),
    options: z.array(upTo(MAX_ANSWER_LENGTH)).min(2).optional(),
    category: upTo(MAX_ANSWER_LENGTH).optional(),
    difficulty: z.enum(DIFFICULTIES).optional(),
    note: upTo(MAX_NOTE_LENGTH).optional(),
    media: z.strictObject({ kind: z.enum(MEDIA_KINDS), id: z.string().regex(MEDIA_ID) }).optional(),
  })
  .refine(({ answer, options }) => options?.includes(answer) ?? true, 'The answer is not one of the options.');
