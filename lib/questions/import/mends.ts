import { z } from 'zod';
import { asIssue } from '../../params';
import { isPhrase, type Words } from '../../language/words';
import { checkQuestion } from '../check';
import type { Question } from '../question';
import { draftSchema, mediaSchema } from '../schema';
import type { FoundProblem, FoundRow } from './found';
import type { Preview } from './preview';

const checked = draftSchema.transform((draft, context): Question => {
  const question = checkQuestion(draft);
  if (!isPhrase(question)) return question;
  context.addIssue(asIssue(question));
  return z.NEVER;
});

/** What the host did to a preview. Rows go by the keys that `keyed` gives them. */
export const mendsSchema = z.strictObject({
  /** In place of what a row gave, whether that was a question or a problem. */
  rows: z.record(z.string(), checked).default({}),
  unticked: z.array(z.string()).default([]),
  /** What has been uploaded for each name in the Picture and Audio columns. */
  files: z.record(z.string(), mediaSchema).default({}),
});

export type Mends = z.infer<typeof mendsSchema>;

export const NO_MENDS: Mends = { rows: {}, unticked: [], files: {} };

/** A key is the row's place in the file, so it outlasts a correction. One line of cards can hold several questions. */
export function keyed<T extends FoundRow | FoundProblem>(items: T[]): (T & { key: string })[] {
  const counts = new Map<string, number>();
  return items.map((item) => {
    const place = `${'question' in item ? 'question' : 'problem'}:${item.sheet ?? ''}:${item.row}`;
    const nth = counts.get(place) ?? 0;
    counts.set(place, nth + 1);
    return { ...item, key: `${place}:${nth}` };
  });
}

/** Every row that is a question by now, ticked or not, in the file's order, and the problems that are left. */
export function mendedRows<Text extends Words>(
  preview: Pick<Preview<Text>, 'questions' | 'problems' | 'sheets'>,
  { rows }: Mends,
) {
  const problems = keyed(preview.problems);
  const solved = problems.flatMap(({ key, row, sheet, files }) => {
    const question = rows[key];
    return question && row !== null ? { key, row, sheet, files, question } : [];
  });
  const order = ({ sheet = '' }: FoundRow) => preview.sheets.indexOf(sheet);
  const questions = [
    ...keyed(preview.questions).map((one) => ({ ...one, question: rows[one.key] ?? one.question })),
    ...solved,
  ];
  return {
    questions: solved.length > 0 ? questions.sort((a, b) => order(a) - order(b) || a.row - b.row) : questions,
    problems: problems.filter(({ key }) => !rows[key]),
  };
}

/** The file that a row still wants. One that was chosen in the editor comes first. */
export const fileWanted = ({ question, files }: FoundRow): string | undefined =>
  question.media ? undefined : files?.[0];

/** The preview as it is to be saved. */
export function mended(preview: Preview, mends: Mends): Preview {
  const { questions, problems } = mendedRows(preview, mends);
  const [unticked, uploaded] = [new Set(mends.unticked), new Map(Object.entries(mends.files))];
  const withFile = (one: FoundRow): FoundRow => {
    const media = uploaded.get(fileWanted(one) ?? '');
    return media ? { ...one, question: { ...one.question, media } } : one;
  };
  return { ...preview, problems, questions: questions.filter(({ key }) => !unticked.has(key)).map(withFile) };
}
