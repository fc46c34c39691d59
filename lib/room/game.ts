import type { z } from 'zod';
import type { Instant } from '../clock/time';
import type { QuestionKind, QuestionSet } from '../questions/draw';
import type { Question } from '../questions/question';
import type { Action, Occasion, PersonId } from './action';

/** The roster as a game sees it. State holds ids alone, so renaming someone or handing over a seat changes no game. */
export interface Cast {
  name: (id: PersonId) => string;
  hasPhone: (id: PersonId) => boolean;
}

export interface GameContext extends Occasion {
  /** A question that this room has never had, or null when there is none left. */
  draw: (kind: QuestionKind, set?: QuestionSet) => Question | null;
}

export interface SeatRole {
  id: string;
  label: string;
  min: number;
  max: number;
}

/** Who holds the seats of each role, in playing order. */
export type Seating = Record<string, PersonId[]>;

/** Upgrades a state saved in one format version to the next. */
export type Migration = (state: unknown) => unknown;

/** All that the room knows of a game. `State` is plain JSON. */
export interface Game<State = unknown, Options = unknown> {
  id: string;
  title: string;
  /** Entry n upgrades version n + 1, so the current version is one more than their number. */
  migrations: Migration[];
  seats: SeatRole[];
  /** Gives the defaults when parsing `{}`. */
  options: z.ZodType<Options>;
  /** `name` reads as in "That belongs to …". `round` is the heading that the scene's keys are listed under. */
  scenes: Record<string, { name: string; round: string }>;
  actions: Action<State, Cast, GameContext>[];

  begin(seats: Seating, options: Options, context: GameContext): State;
  scene(state: State): string;
  finished(state: State): boolean;
  /** Names the current question or turn. When it changes, presses made before are stale. */
  moment(state: State): string;
  deadline(state: State): Instant | null;
  /** Called once presses made before the deadline have had time to arrive. `context.now` is the deadline. */
  wake(state: State, context: GameContext): State;
  /** Leaves no deadline: for undo, and for coming back from a crash. */
  pause(state: State, at: Instant): State;

  /** Like labels, it is shown even while secrets are hidden. */
  hint(state: State, cast: Cast): string;
  /** For displays and every phone. `music` names a track of the game's score. */
  publicView(state: State, cast: Cast): { music: string | null };
  /** What one seated player's phone gets on top of the public view. */
  seatView(state: State, player: PersonId): object;
  /** What the console gets on top of the public view. */
  operatorView(state: State, cast: Cast): object;
}

export const versionOf = (game: Game): number => game.migrations.length + 1;
