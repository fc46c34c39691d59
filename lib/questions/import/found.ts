import type { Words } from '../../language/words';
import type { Question } from '../question';
import { tidy, type RowProblem } from './rows';

// What a row comes to: a question or a problem. `sheet` is given where several sheets were read.

/** Of a file's questions, and of its problems, the most that a page is sent. */
export const PREVIEWED = 1000;

const TEXT_SHOWN = 400;

export interface FoundRow {
  row: number;
  sheet?: string;
  /** Only when reading rounds. */
  round?: string;
  question: Question;
  /** The names in its Picture and Audio columns. A question has room for the first. */
  files?: string[];
}

export interface FoundProblem<Text = Words> extends RowProblem<Text> {
  sheet?: string;
  /** The row's cells, cut short. */
  text?: string;
  /** As much as was understood of it, to be mended. */
  draft?: Question;
  files?: string[];
}

export function textOf(cells: string[]): string {
  const text = cells
    .map((cell) => tidy(cell.slice(0, TEXT_SHOWN)))
    .filter(Boolean)
    .join(' | ');
  return text.length > TEXT_SHOWN ? `${text.slice(0, TEXT_SHOWN)}…` : text;
}
