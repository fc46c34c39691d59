import { msg, type Words } from '../../language/words';
import type { PersonId } from '../../engine/action';
import type { Seating } from '../../engine/game';
import type { QuestionChoice } from '../../questions/choice';
import type { Media, Question } from '../../questions/question';
import type { Counting, RoundRecord } from '../scores/state';
import type { EntrantId, TeamId } from '../teams/state';
import { type EnglishHighlight, type Highlight } from '../ceremony/state';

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

export interface Slide {
  title: string;
  text: string;
  /** A picture or a video. */
  media?: Media;
}

/** What a slide is called until the host names it. The audience is never told it. */
// eslint-disable-next-line showcaller/prose -- It is stored, and `titleOf` gives what is shown.
export const UNTITLED_SLIDE = 'Slide';

/** For the host. */
export const titleOf = ({ kind, title }: Pick<Item, 'kind' | 'title'>): Words =>
  kind === 'slide' && title === UNTITLED_SLIDE ? msg('Slide') : title;

export type Item =
  | Round
  | (Listed & { kind: 'interval'; minutes: number; message: string })
  | (Listed & Slide & { kind: 'slide' })
  | (Listed & { kind: 'standings'; reveal: boolean });

/** From one serial up to, but not including, another. */
export interface LogSpan {
  from: number;
  to: number;
}

/** Who was there as a game finished. Its result goes by this, whoever leaves or changes teams afterwards. */
export interface Final {
  /** The room's moment. */
  at: number;
  gone: PersonId[];
  teamOf: Record<PersonId, TeamId>;
  /** It was an evening of teams. */
  inTeams: boolean;
}

/** A round as it is being played. An undo step keeps one. */
export interface Play {
  /** Tells this game from every other that the room has played. */
  serial: number;
  item: ItemId;
  /** The serial of its questions. */
  deck: number | null;
  log: LogSpan;
  game: string;
  version: number;
  seats: Seating;
  /** Its sides, in order. Empty when people play alone. */
  teams: TeamId[];
  /** Its seats are of the kind that the whole room takes. */
  crowd: boolean;
  /** It is for those whom the host picked, or for the top of the standings. */
  limited: boolean;
  /** Names the question or turn in hand: the room's moment when that began. */
  turn: number;
  /** Null until it is finished. */
  final: Final | null;
  /** Read it through `stateOf`, which adds the teams and what phones have sent. */
  state: unknown;
}

export interface Outcome {
  record?: RoundRecord | null;
  /** The finished game, where it can be looked at again. */
  kept?: Play | null;
  /** Scores that the host has put right since. */
  corrections?: Record<EntrantId, number>;
  /** What its game offers the credits. */
  highlights?: (Highlight | EnglishHighlight)[];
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

/** The item as it was before it was played. */
export function withoutOutcome<Played extends Outcome>(played: Played): Played {
  const { record: _record, kept: _kept, corrections: _corrections, highlights: _highlights, ...item } = played;
  return item as Played;
}
