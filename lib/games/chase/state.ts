import type { Race } from '../../timing/race';
import type { Countdown } from '../../timing/countdown';
import type { Money } from '../../money';
import type { QuestionSet } from './questions/piles';
import type { Question } from '../../questions/question';
import type { PersonId } from '../../engine/action';
import type { Letter, Offer, Side } from './board';
import type { Settings } from './settings';

/** The quick-fire question being read, and the one after. Null once the pack has run out. */
export interface QuickFire {
  current: Question | null;
  next: Question | null;
}

interface CashBuilder {
  phase: 'cashBuilder';
  contestant: PersonId;
  clock: Countdown;
  answers: number;
  questions: QuickFire;
}

interface Offers {
  phase: 'offers';
  contestant: PersonId;
  offers: Record<Offer, Money>;
  /** Until then the higher and lower offers are only the console's proposal. */
  shown: boolean;
}

/** A phone gives its letter at once. Someone buzzed in by the operator says theirs at the reveal. */
export type Answer =
  | { by: 'phone'; letter: Letter }
  | { by: 'operator'; letter: Letter | null }
  /** `off` letters on from the right one, which for the operator's own question may not be named yet. */
  | { by: 'computer'; off: number }
  | { by: 'forfeit' };

export type Reveal = Side | 'correct';

/** With no question left, the operator reads their own and names the right letter. */
interface Asked {
  question: Question | null;
  correct: Letter | null;
}

export type Turn = Asked &
  (
    | { stage: 'waiting' }
    | { stage: 'question' }
    | { stage: 'locking'; answers: Record<Side, Answer | null>; clock: Countdown }
    | { stage: 'revealing'; answers: Record<Side, Answer>; revealed: Reveal[] }
  );

/** The audience's answers to one question. */
export interface Poll {
  /** A character for each place in the roster, put together from what phones have submitted. */
  votes: string;
  closed: boolean;
}

/** How playing along has gone. `right` and `from` go by place in the roster. */
export interface Audience {
  right: number[];
  /** The question, from 1, that they first voted on. 0 if they never have. */
  from: number[];
  /** The Chaser's right answers so far, after each question. */
  chaser: number[];
}

export interface HeadToHead {
  phase: 'headToHead';
  contestant: PersonId;
  offers: Record<Offer, Money>;
  amount: Money;
  steps: Record<Side, number>;
  turn: Turn;
  poll: Poll;
  /** The sides that this question has moved a step, which dropping it takes back. */
  earned: Side[];
  /** As the round began, for starting it again. */
  audienceBefore: Audience;
}

export interface Final {
  /** Empty until a team that was all caught names one. */
  finalists: PersonId[];
  /** Everyone was caught, so one plays for all. */
  lastChance: boolean;
  pot: Money;
  headStart: number;
  teamSteps: number;
  chaserSteps: number;
}

interface FinalSetup extends Final {
  phase: 'finalSetup';
}

interface FinalTeam extends Final {
  phase: 'finalTeam';
  teamSet: QuestionSet;
  clock: Countdown;
  questions: QuickFire;
  race: Race;
}

interface ChaserRound extends Final {
  teamSet: QuestionSet;
  clock: Countdown;
  questions: QuickFire;
  /** The Chaser missed this question, and the team may have it. */
  offered: boolean;
  /** What a computer Chaser has just got right, while the room reads it. */
  answered: { question: Question | null } | null;
  /** Steps that the team gained from pushbacks, which a reset takes away again. */
  gained: number;
  skipped: boolean;
}

/** The end keeps all of the Chaser's round, because a correction can reopen it. */
type FinalChaser = ChaserRound & ({ phase: 'finalChaser' } | { phase: 'result'; winner: 'team' | 'chaser' });

export type ChaseRound = CashBuilder | Offers | HeadToHead | FinalSetup | FinalTeam | FinalChaser;

export type Phase = ChaseRound['phase'];

type RoundIn<P extends Phase> = Extract<ChaseRound, { phase: P }>;

export interface Contestant {
  id: PersonId;
  /** How their Head to Head ended. */
  result: { home: boolean; amount: Money } | null;
}

export interface Chase<R extends ChaseRound = ChaseRound> {
  settings: Settings;
  chaser: PersonId;
  contestants: Contestant[];
  round: R;
  audience: Audience;
  /** From 0 to 1: how long a computer Chaser takes over its next move. It says nothing of whether it is right. */
  dither: number;
  /** Goes up with each new question or round. */
  serial: number;
}

export type ChaseIn<P extends Phase> = Chase<RoundIn<P>>;

export const isIn = <P extends Phase>(state: Chase, ...phases: P[]): state is ChaseIn<P> =>
  phases.some((phase) => phase === state.round.phase);

export const amend = <R extends ChaseRound>(state: Chase<R>, change: Partial<NoInfer<R>>): Chase<R> => ({
  ...state,
  round: { ...state.round, ...change },
});

/** Moves to another question or round. */
export const moveOn = <R extends ChaseRound>(state: Omit<Chase, 'round'>, round: R): Chase<R> => ({
  ...state,
  round,
  serial: state.serial + 1,
});
