export const MAX_QUESTION_LENGTH = 500;
export const MAX_ANSWER_LENGTH = 120;

/** With options it is a three-option question, and `answer` is exactly one of them. Without, it is quick-fire. */
export interface Question {
  text: string;
  answer: string;
  options?: [string, string, string];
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
