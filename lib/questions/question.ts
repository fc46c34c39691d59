export const MAX_QUESTION_LENGTH = 500;
export const MAX_ANSWER_LENGTH = 120;
export const MAX_NOTE_LENGTH = 1000;

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MEDIA_KINDS = ['picture', 'sound'] as const;
export const MEDIA_ID = /^[\w-]{1,64}$/;

/** A reference: the bytes are kept elsewhere. */
export interface Media {
  kind: (typeof MEDIA_KINDS)[number];
  id: string;
}

export interface Question {
  text: string;
  /** With options, exactly one of them. */
  answer: string;
  /** Two or more. */
  options?: string[];
  category?: string;
  difficulty?: Difficulty;
  /** For the operator alone. */
  note?: string;
  media?: Media;
}

export interface Problem {
  file: string;
  /** As a spreadsheet numbers it, from 1. Null when the whole file is at fault. */
  row: number | null;
  message: string;
}

/** Everything that the server read from its question files. */
export interface Library {
  questions: Question[];
  problems: Problem[];
}

/** The same question in two packs, or typed twice, has one key. */
export function questionKey({ text, answer }: Question): string {
  return `${text}\n${answer}`.normalize('NFKC').toLowerCase();
}

export function describeProblem({ file, row, message }: Problem): string {
  return `${file}${row === null ? '' : `, row ${row}`}: ${message}`;
}
