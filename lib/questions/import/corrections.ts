import { z } from 'zod';
import type { Words } from '../../language/words';
import { MAX_COLUMNS } from './rows';

/** An "option" may be the right one, and the answer column says which. A "wrong" column never is. */
const ROLES = [
  'question',
  'answer',
  'option',
  'wrong',
  'category',
  'difficulty',
  'note',
  'media',
  'kind',
  'accepted',
  'margin',
  'points',
  'seconds',
  'explanation',
  'ignore',
] as const;
export type Role = (typeof ROLES)[number];

/** What the answer column holds. */
const MEANINGS = ['text', 'letter', 'textOrLetter', 'numberFrom1', 'numberFrom0', 'oneIsTrue'] as const;
export type Meaning = (typeof MEANINGS)[number];

/** What the host says about a file. Whatever is left out is worked out. */
export const correctionsSchema = z.strictObject({
  /** An index into the preview's sheets. With "all", only `swap` applies beside it. */
  sheet: z.union([z.int().min(0), z.literal('all')]).optional(),
  /** Null for a table with no header. */
  headerRow: z.int().min(0).nullable().optional(),
  /** One for each column, from the left. */
  roles: z.array(z.enum(ROLES)).max(MAX_COLUMNS).optional(),
  /** Whether each table's question and answer columns change places. `roles` overrides it. */
  swap: z.boolean().optional(),
  answerMeaning: z.enum(MEANINGS).optional(),
  /** The right answer is among the options, though the rows do not show it. */
  amongOptions: z.literal(true).optional(),
  /** "keepFirst" drops a question's other right options, and names them in its note. */
  severalRight: z.enum(['leaveOut', 'keepFirst']).optional(),
});

export type Corrections = z.infer<typeof correctionsSchema>;

/** A question for the host. */
export interface Query<Text = Words> {
  text: Text;
  choices: { label: Text; corrections: Corrections }[];
}

/** Why a table cannot be read as it stands. The problem says how to mend the file, for where nobody can be asked. */
export interface Doubt {
  problem: Words;
  query?: Query;
}
