import { z } from 'zod';
import { MAX_ANSWER_LENGTH, MAX_QUESTION_LENGTH, type Question } from './question';

// The limits count characters, and one of those can be two units of a string.
const answer = z
  .string()
  .min(1)
  .max(2 * MAX_ANSWER_LENGTH);

export const questionSchema: z.ZodType<Question> = z
  .strictObject({
    text: z
      .string()
      .min(1)
      .max(2 * MAX_QUESTION_LENGTH),
    answer,
    options: z.tuple([answer, answer, answer]).optional(),
  })
  .refine(({ answer, options }) => options?.includes(answer) ?? true, 'The answer is not one of the options.');
