import { type Phrase } from '../../language/words';
import type { Question } from '../question';
import type { Role } from './corrections';
import type { Row } from './rows';

// What each step of reading a sheet hands to the next: its tables, a table's columns, and a row's candidate.

export interface Table {
  header: Row | null;
  roles: Role[];
  rows: Row[];
  /** A row of instructions under the header, which is passed over. */
  helpRow?: number;
  /** The host chose the roles. */
  confirmed?: boolean;
  /** No heading was recognised, but the row does not look like a question either. */
  headerInDoubt?: boolean;
  /** The questions are in what seemed the answer column, and the roles say so. */
  swapped?: boolean;
}

/** Where each part of a question is, as indexes into a row's cells. -1 for a part that the table lacks. */
export interface Columns extends Record<'question' | 'answer' | 'category' | 'difficulty' | 'note', number> {
  media: number[];
  /** In the order A, B, C and onwards. */
  options: number[];
  /** For each option, 0 if its heading calls it A. Leaving a column out must not change what "C" means. */
  places: number[];
  /** The number in the first option's heading, where they have numbers. */
  numberedFrom?: 0 | 1;
  wrong: number[];
  /** Where one cell holds all the options or wrong answers: how to part them, and how many there can be. */
  packed?: { split: (cell: string) => string[]; most: number };
  /** Further columns that name right options. */
  moreAnswers: number[];
}

/** What a row says, before anyone has decided what its answer means. */
export interface Candidate extends Question {
  row: number;
  /** As the file has them. */
  cells: string[];
  /** Empty when every option cell is. Beside columns of wrong answers, the answer and then those. */
  options: string[];
  /** The places of the options that the file marks as right. */
  marked?: number[];
  /** The names of the pictures and clips that it wants. */
  files?: string[];
  fault?: Phrase;
}
