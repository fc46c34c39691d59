import type { PersonId } from '../../engine/action';
import type { Money } from '../../money';
import type { EntrantId } from '../teams/state';

/** How a round adds to the night: by its own scores, by places, or not at all. */
export const COUNTINGS = ['scores', 'places', 'none'] as const;

export type Counting = (typeof COUNTINGS)[number];

/** How one entrant finished a round. */
export interface Result {
  id: EntrantId;
  score: number;
  /** For a game whose order does not follow its scores. Lower is better. */
  tier?: number;
  money?: Money;
  /** Of a team, as the round finished. */
  members?: PersonId[];
  /** The member whose result the team got. */
  sent?: PersonId;
  joker?: true;
  /** Rooms stored in format 1 kept nothing but these. */
  points?: number;
}

export interface Prize {
  pot: Money;
  currency: string;
}

/** What a finished round leaves. */
export interface RoundRecord {
  results: Result[];
  prize?: Prize;
}

export interface Night {
  /** What the operator has added or taken away. */
  edits: Record<EntrantId, number>;
  /** The room's moment when the scores were last cleared. A round that had finished by then never counts again. */
  clearedAt: number;
}

/** How much of the standings the display has on it. */
export interface Showing {
  /** From 0. */
  page: number;
  /** How many of the top rows have yet to be revealed. */
  hidden: number;
}

export const ROWS_A_PAGE = 10;

export const MAX_POINTS = 99_999;
