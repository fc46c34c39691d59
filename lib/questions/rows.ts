import type { Problem, Question } from './question';

export const MAX_QUESTIONS_PER_FILE = 50_000;
/** A reader may stop here: the file is over the limit, whatever titles and headers it has. */
export const TOO_MANY_ROWS = MAX_QUESTIONS_PER_FILE * 2;

/** A row that is not blank, whatever kind of file it came from. */
export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  /** Untrimmed: a leading space can betray a comma that should have been quoted. */
  cells: string[];
  /** Why the row could not be split into cells. */
  fault?: string;
}

export interface Reading {
  questions: Question[];
  problems: Omit<Problem, 'file'>[];
}

export function refuseFile(message: string): Reading {
  return { questions: [], problems: [{ row: null, message }] };
}

/** One line of visible text. Joiners stay, because emoji and some scripts need them. */
export function tidy(cell = ''): string {
  return cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** Equal for two cells that a reader would call the same. Not NFKC, which would make 10² equal 102. */
export function fold(text: string): string {
  return text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

/** The number of cells up to the last that holds something. */
export function filledWidth(row: Row): number {
  return row.cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}

/** A cell as a message shows it. */
export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

export function most<T>(items: T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}
