import { msg, type Words } from '../language/words';
import type { Instant } from '../timing/time';

export const MAX_QUESTION_LENGTH = 500;
export const MAX_ANSWER_LENGTH = 1000;
/** Several have to share a small phone. */
export const MAX_OPTION_LENGTH = 300;
/** The most that a phone can type, and that the back row can be sure to read. */
export const SHORT_ANSWER_LENGTH = 120;
export const MAX_CATEGORY_LENGTH = 120;
export const MAX_NOTE_LENGTH = 1000;
export const LONGEST_PACK_NAME = 80;

/** The most that a phone lists. */
export const MAX_PHONE_OPTIONS = 6;
export const MAX_ACCEPTED = 20;
export const POINTS = { min: 0, max: 1000 };
export const SECONDS = { min: 3, max: 600 };

/** Kinds that need an answer from everyone, and so are of no use to a game that is judged right or wrong aloud. */
export const NAMED_KINDS = ['several', 'number', 'order', 'poll'] as const;

export type Kind = 'choice' | 'typed' | (typeof NAMED_KINDS)[number];

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MEDIA_KINDS = ['picture', 'sound', 'video'] as const;
export const MEDIA_ID = /^[\w-]{1,64}$/;

/** A reference: the bytes are kept elsewhere. */
export interface Media {
  kind: (typeof MEDIA_KINDS)[number];
  id: string;
  /** Of a clip, in seconds from its beginning. */
  start?: number;
  end?: number;
}

/** A sound or a video. */
export const isClip = (media: Media | null | undefined): boolean => Boolean(media && media.kind !== 'picture');

export interface Question {
  text: string;
  /** Left out, one with options is a choice, and one without is typed. */
  kind?: (typeof NAMED_KINDS)[number];
  /** Of a choice, exactly one of its options. Empty for several, an order and a poll. */
  answer: string;
  /** Two or more. An order has them in the right order. */
  options?: string[];
  /** Of several. */
  rightOptions?: string[];
  /** Of a typed question: other answers that are right. */
  accepted?: string[];
  /** Of a number: every guess this close scores. Left out, the nearest does. */
  margin?: number;
  /** In place of its round's. */
  points?: number;
  seconds?: number;
  /** For the room, with the answer. */
  explanation?: string;
  category?: string;
  difficulty?: Difficulty;
  /** For the operator alone. */
  note?: string;
  media?: Media;
}

export const kindOf = ({ kind, options }: Question): Kind => kind ?? (options ? 'choice' : 'typed');

/** A choice or a typed question, which any game can ask. */
export const isPlain = ({ kind }: Question): boolean => kind === undefined;

/** A choice of two, such as true or false, is short enough to be read out as part of the question. */
export const isMultipleChoice = ({ kind, options = [] }: Question): boolean => !kind && options.length > 2;

/** The answer of any kind, in one line. Empty for a poll. */
export function answerOf({ kind, answer, options = [], rightOptions = [] }: Question): string {
  return kind === 'order' ? options.join(' → ') : kind === 'several' ? rightOptions.join(' & ') : answer;
}

export interface Problem<Text = Words> {
  file: Text;
  /** As a spreadsheet numbers it, from 1. Null when the whole file is at fault. */
  row: number | null;
  message: Text;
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
  let key = keys.get(question);
  if (!key) keys.set(question, (key = `${question.text}\n${answerOf(question)}`.normalize('NFKC').toLowerCase()));
  return key;
}

export function describeProblem({ file, row, message }: Problem): Words {
  return row === null
    ? msg('{name}: {message}', { name: file, message })
    : msg('{file}, row {row}: {message}', { file, row, message });
}
