import type { Action, ActionSpec } from '../../engine/action';
import type { Cast, GameContext, REPLAY_CLIP } from '../../engine/game';
import type { WithSheets } from '../../engine/sheets';
import type { Side } from '../../engine/sides';
import type { Language } from '../../language/languages';
import type { Question } from '../../questions/question';
import type { Lineup } from '../../room/teams/state';
import type { Countdown } from '../../timing/countdown';
import type { Duration, Instant } from '../../timing/time';
import type { Settings } from './settings';

/** What was typed, or the places of the options as they were shown. */
export type Answer = string | number[];

export interface Given {
  answer: Answer;
  /** Whom it was for. It stays theirs if its sender changes teams. */
  side: Side;
  /** How many answers that side has given to the question. The last one counts. */
  nth: number;
  at: Instant;
  /** How far into the clock it was touched. */
  took: Duration;
}

/** One person's answers, by the id of the question. */
export interface Sheet {
  answers: Record<string, Given>;
  /** The questions during which they left the page. */
  away: string[];
}

export const MARKS = ['right', 'half', 'wrong'] as const;

export type Mark = (typeof MARKS)[number];

export interface Asked {
  question: Question;
  /** An order's items, as the room gets them. */
  shuffled: string[] | null;
  /** Given as it is shown, and never twice, so that the answers to a question that was undone count no more. */
  id: string | null;
  /** The room's when it was first shown. Its answers are read in that for good, so that no mark changes with the room's. */
  language: Language;
  /** The length of its clock. */
  allowed: Duration | null;
  /** The answers that the host gave for others. */
  entered: Given[];
  /** The host's, each for the group that this answer is in. */
  marks: { answer: string; mark: Mark }[];
  /** The typed answers that the host has picked for the display. */
  picked: string[];
  voided: boolean;
}

export const PHASES = ['lineUp', 'reading', 'open', 'marking', 'closed', 'revealed', 'standings', 'over'] as const;

export type Phase = (typeof PHASES)[number];

export interface Quiz extends Lineup, WithSheets<Sheet> {
  phase: Phase;
  settings: Settings;
  /** All are drawn at the start, so that they can be printed. */
  asked: Asked[];
  /** The place of the question in hand. */
  at: number;
  /** How many have had their answers revealed. */
  revealed: number;
  /** What that was at each of the last two showings of the standings, the latest last. */
  rankedAfter: [number, number];
  /** The time to answer while answers are open, and otherwise the countdown to the next step. */
  clock: Countdown | null;
  /** When answers closed, while one that was touched before then may still be on its way. */
  closedAt: Instant | null;
  /** Since the last step, another question was asked for and the packs had none. */
  ranDry: boolean;
  /** Goes up with every step. */
  serial: number;
}

export type QuizCue = 'begin' | 'question' | 'open' | 'close' | 'timeUp' | 'reveal' | 'standings' | 'win';

export type QuizMusic = 'lineUp' | 'thinking' | 'marking' | 'standings';

export interface QuizContext extends Omit<GameContext, 'cue'> {
  cue: (name: QuizCue | typeof REPLAY_CLIP) => void;
}

export function quizAction<Params = object>(
  spec: { scenes?: readonly Phase[] } & ActionSpec<Quiz, Params, Cast, QuizContext>,
): Action<Quiz, Cast, GameContext> {
  return spec;
}
