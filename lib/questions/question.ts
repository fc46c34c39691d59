import type { Instant } from '../timing/time';

export const MAX_QUESTION_LENGTH = 500;
export const MAX_ANSWER_LENGTH = 120;
export const MAX_NOTE_LENGTH = 1000;
export const LONGEST_PACK_NAME = 80;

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

/** A choice of two, such as true or false, is short enough to be read out as part of the question. */
export const isMultipleChoice = ({ options = [] }: Question): boolean => options.length > 2;

export interface Problem {
  file: string;
  /** As a spreadsheet numbers it, from 1. Null when the whole file is at fault. */
  row: number | null;
  message: string;
}

export interface Pack {
  id: string;
  name: string;
  /** Read from the question files at start-up, and so not for editing. */
  fromFile: boolean;
  questions: readonly Question[];
}

/** Every question that the server has. `packs` is replaced, never changed, so a game's copy is safe from edits. */
export interface Library {
  packs: readonly Pack[];
  /** In the question files. */
  problems: Problem[];
  /** When each question was last asked in any room, by its key. */
  lastAsked: ReadonlyMap<string, Instant>;
}

// Normalising a large pack's text on every draw would hold up the show.
const keys = new WeakMap<Question, string>();

/** The same question in two packs, or typed twice, has one key. */
export function questionKey(question: Question): string {
  const key = keys.get(question) ?? `${question.text}\n${question.answer}`.normalize('NFKC').toLowerCase();
  keys.set(question, key);
  return key;
}

export function describeProblem({ file, row, message }: Problem): string {
  return `${file}${row === null ? '' : `, row ${row}`}: ${message}`;
}
