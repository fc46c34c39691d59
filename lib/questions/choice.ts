import { z } from 'zod';
import { DIFFICULTIES, MAX_CATEGORY_LENGTH, questionKey, type Pack, type Question } from './question';

// Which of the library's questions a game is played with.

const MOST_CHOSEN = 500;

/** Null stands for the question files' packs, every category or every difficulty. */
export const choiceSchema = z.strictObject({
  packs: z.array(z.string().max(300)).max(MOST_CHOSEN).nullable(),
  order: z.enum(['shuffled', 'file']),
  categories: z
    .array(z.string().max(2 * MAX_CATEGORY_LENGTH))
    .max(MOST_CHOSEN)
    .nullable(),
  difficulties: z.array(z.enum(DIFFICULTIES)).max(DIFFICULTIES.length).nullable(),
});

export type QuestionChoice = z.infer<typeof choiceSchema>;

export const USUAL_CHOICE: QuestionChoice = { packs: null, order: 'shuffled', categories: null, difficulties: null };

/** In the order that they were chosen. One that has since been deleted drops out. */
export function chosenPacks(packs: readonly Pack[], choice: QuestionChoice): Pack[] {
  return (
    choice.packs?.flatMap((id) => packs.filter((pack) => pack.id === id)) ?? packs.filter(({ fromFile }) => fromFile)
  );
}

/** "Science" and "science" are one category. A question without any is under the empty string. */
export const categoryKey = (category = ''): string => category.toLowerCase();

/** The chosen questions, each once, in file order. */
export function chosenQuestions(packs: readonly Pack[], choice: QuestionChoice, asked: readonly string[]): Question[] {
  const categories = choice.categories && new Set(choice.categories.map(categoryKey));
  const seen = new Set(asked);
  return chosenPacks(packs, choice).flatMap(({ questions }) =>
    questions.filter((question) => {
      if (categories?.has(categoryKey(question.category)) === false) return false;
      if (choice.difficulties?.some((level) => level === question.difficulty) === false) return false;
      return !seen.has(questionKey(question)) && seen.add(questionKey(question));
    }),
  );
}
