import type { Seating } from '../../engine/game';
import type { QuestionChoice } from '../../questions/choice';
import type { Question } from '../../questions/question';
import type { Counting, RoundRecord } from '../scores/state';
import type { EntrantId } from '../teams/state';

export type ItemId = string;

interface Listed {
  id: ItemId;
  title: string;
  /** It stays in the running order, and is passed over. */
  skipped?: boolean;
}

/** `top` goes by the standings as the round starts. */
type Entrants = { who: 'everyone' | 'picked' } | { who: 'top'; count: number };

export interface Round extends Listed {
  kind: 'round';
  game: string;
  options: Record<string, unknown>;
  /** Null takes whatever the lobby has chosen when it starts. */
  questions: QuestionChoice | null;
  entrants: Entrants;
  /** As the host has picked them. Null leaves them to `entrants`. */
  seats: Seating | null;
  /** How many people had joined when the host last picked one. In a round for everyone, later ones take free seats. */
  pickedAmong?: number;
  /** Whom the host has let through a tie at the cut. */
  admitted: EntrantId[];
  counts: Counting;
  multiplier: number;
  /** It was started off the cuff, so undoing its start leaves nothing in the running order. */
  unplanned?: true;
}

export type Item =
  | Round
  | (Listed & { kind: 'interval'; minutes: number; message: string })
  | (Listed & { kind: 'slide'; text: string })
  | (Listed & { kind: 'standings'; reveal: boolean });

export interface Outcome {
  record?: RoundRecord | null;
  /** Scores that the host has put right since. */
  corrections?: Record<EntrantId, number>;
}

/** An item that has begun. */
export type Played = Item & Outcome;

export type PlayedRound = Round & Outcome;

/** The rounds that the lobby would start off the cuff. */
export interface Lobby {
  game: string | null;
  /** What the operator has set up for each game. */
  drafts: Record<string, Partial<Pick<Round, 'options' | 'seats' | 'pickedAmong' | 'questions'>>>;
  /** The latest choice, for every round that has none of its own. */
  questions: QuestionChoice;
}

/** The questions that one round took with it, which no edit to a pack can change. */
export interface Deck {
  serial: number;
  /** Where more come from, should it run dry. */
  choice: QuestionChoice;
  questions: Question[];
}
