import { msg, type Phrase, type Words } from '../../language/words';
import type { Problem, Question } from '../question';

export const MAX_QUESTIONS_PER_FILE = 50_000;
/** A reader may stop here: the file is over the limit, whatever titles and headers it has. */
export const TOO_MANY_ROWS = MAX_QUESTIONS_PER_FILE * 2;
export const TOO_MANY = msg(
  'The file has more than {most, plural, one {# question} other {# questions}}. Split it into smaller files.',
  { most: MAX_QUESTIONS_PER_FILE },
);
/** Cells further right are not read. */
export const MAX_COLUMNS = 256;
/** Enough to tell a table's layout. */
export const SAMPLE_ROWS = 200;

/** A row that is not blank, whatever kind of file it came from. */
export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  /** Untrimmed: a leading space can betray a comma that should have been quoted. */
  cells: string[];
  /** Why the row could not be split into cells. */
  fault?: Phrase;
}

/** A workbook has several. Any other file is one sheet with no name. */
export interface Sheet {
  name: string;
  rows: Row[];
  /** What the cells were split at, if they were: only then can one have been split by mistake. */
  delimiter?: string;
}

export type RowProblem<Text = Words> = Omit<Problem<Text>, 'file'>;

export interface Reading {
  questions: Question[];
  problems: RowProblem[];
  /** As in a preview, if there are any. */
  swapped?: number;
}

export function refuseFile(message: Words): Reading {
  return { questions: [], problems: [{ row: null, message }] };
}

export const swapNotice = (count: number): Words =>
  msg(
    '{count, plural, one {# question seemed} other {# questions seemed}} to be in the answer column, so question and answer were swapped.',
    { count },
  );

export const inSheet = (sheet: string, message: Words): Words => msg('Sheet "{sheet}": {message}', { sheet, message });

/** One line of visible text. Joiners stay, because emoji and some scripts need them. */
export function tidy(cell = ''): string {
  if (!/[^ -~]| {2}/.test(cell)) return cell.trim();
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

/** "A" for 0 and "AA" for 26, as a spreadsheet names its columns. */
export function letterFor(place: number): string {
  return (place < 26 ? '' : letterFor(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));
}

/** 0 for "A" or "a". */
export const placeOfLetter = (letter: string): number => letter.toUpperCase().charCodeAt(0) - 65;
